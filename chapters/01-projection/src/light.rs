//! Which way a triangle faces, and how much light it catches.

use crate::Camera;
use ch00_canvas::Color;
use ch00_canvas::color::{channels, rgb};
use glam::{DVec3, dvec3};

// ANCHOR: normal
/// A vector that stands straight out of the front of a triangle.
#[inline]
pub(crate) fn normal([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}
// ANCHOR_END: normal

// ANCHOR: light
/// What a surface gets from the sky and its surroundings, even with its back to the lamp.
const AMBIENT: f64 = 0.5;

/// The light on a surface, from 0 (none) to 256 (all). `to_lamp` has length 1.
#[inline]
pub fn brightness(normal: DVec3, to_lamp: DVec3) -> u32 {
    let facing = (normal.dot(to_lamp) / normal.length_squared().sqrt()).max(0.0);
    ((AMBIENT + (1.0 - AMBIENT) * facing.min(1.0)) * 256.0 + 0.5) as u32
}

/// A colour as it looks under that much light.
#[inline]
pub fn lit(color: Color, brightness: u32) -> Color {
    let dim = |channel: u8| (u32::from(channel) * brightness / 256) as u8;
    let [red, green, blue] = channels(color);
    rgb(dim(red), dim(green), dim(blue))
}
// ANCHOR_END: light

// ANCHOR: lamp
impl Camera {
    /// The direction of a lamp over the left shoulder, which lights whatever side is looked at.
    #[inline]
    pub fn to_lamp(&self) -> DVec3 {
        self.to_world_direction(dvec3(-0.48, 0.64, -0.6))
    }
}
// ANCHOR_END: lamp
