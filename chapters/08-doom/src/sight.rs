//! An eye in a level, and the frame that it looks through.

use crate::World;
use crate::world::place;
use ch01_projection::{Camera, Lens};
use ch05_walls::{Trapezoid, View, Wall};
use ch07_bsp::{Order, Walk};
use glam::{DVec2, dvec2, dvec3};
use std::ops::Range;

/// In the map's units. A player keeps 16 of them away from a wall.
const NEAR: f64 = 0.25;

/// Where a level is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Eye {
    /// On the WAD's own map, whose y is north.
    pub at: [f64; 2],
    /// Measured as floors and ceilings are.
    pub height: f64,
    /// In degrees, anticlockwise from east.
    pub angle: f64,
    /// How much taller than wide a unit is drawn. Doom's art was made for pixels of 1.2.
    pub stretch: f64,
}

/// A world, as one eye sees it in one frame.
pub struct Sight<'a> {
    pub(crate) world: &'a World,
    pub(crate) eye: Eye,
    /// The eye's place, and the direction to its right.
    pub(crate) at: DVec2,
    pub(crate) right: DVec2,
    /// Both have the eye at height 0, where the tree's walls are.
    pub(crate) view: View,
    pub(crate) camera: Camera,
    pub(crate) lens: Lens,
}

impl<'a> Sight<'a> {
    /// A frame shaped like Doom's screen takes in a right angle, and a wider one more.
    pub fn new(world: &'a World, eye: Eye, (width, height): (usize, usize)) -> Self {
        let fov = 2.0 * libm::atan(100.0 / 160.0 * eye.stretch).to_degrees();
        let lens = Lens::new(width, height, fov, NEAR.min(8.0 * height as f64 / width as f64));
        let at = place(eye.at);
        let (sin, cos) = libm::sincos(eye.angle.to_radians());
        let level = dvec3(at.x, 0.0, at.y);
        let view = View::new(level, 90.0 - eye.angle, lens);
        let camera = Camera::look_at(level, level + dvec3(cos, 0.0, -sin));
        Self { world, eye, at, right: dvec2(sin, cos), view, camera, lens }
    }

    /// Starts a walk through the world's tree, from the eye outwards.
    pub fn walk_tree(&self) -> Walk<'a> {
        self.world.tree.walk(self.camera.eye(), Order::NearFirst)
    }

    /// How far above the eye a height of the level is drawn.
    #[inline]
    pub(crate) fn rise(&self, height: f64) -> f64 {
        (height - self.eye.height) * self.eye.stretch
    }

    /// Chapter 5's projection, of a wall between two heights of the level.
    pub(crate) fn project(
        &self,
        ends: [DVec2; 2],
        [bottom, top]: [f64; 2],
    ) -> Option<(Trapezoid, Range<f64>)> {
        Wall { ends, top: self.rise(top), bottom: self.rise(bottom) }.project(&self.view)
    }
}
