//! How much of each corner a pixel has.

use crate::Attributes;
use ch03_zbuffer::Mapping;
use glam::{DVec2, DVec3, dvec2, dvec3};
use std::ops::{Add, Mul};

// ANCHOR: weights
/// With these as a triangle's uv, u is the weight of its second corner and v that of its third.
pub const CORNER_WEIGHTS: [DVec2; 3] = [dvec2(0.0, 0.0), dvec2(1.0, 0.0), dvec2(0.0, 1.0)];

/// The weight of each corner at the centre of a pixel. They add up to 1.
#[inline]
pub fn weights(mapping: &Mapping, x: i32, line: i32) -> DVec3 {
    let uv = mapping.uv(x, line);
    dvec3(1.0 - uv.x - uv.y, uv.x, uv.y)
}

/// What lies between three values of any kind.
#[inline]
pub fn blend<T: Mul<f64, Output = T> + Add<Output = T>>([a, b, c]: [T; 3], weights: DVec3) -> T {
    a * weights.x + b * weights.y + c * weights.z
}
// ANCHOR_END: weights

// ANCHOR: fragment
/// One pixel of one triangle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fragment<'a> {
    /// What the triangle has at its corners.
    pub triangle: &'a Attributes,
    /// How much of each is here.
    pub weights: DVec3,
    /// 1 if the eye sees its front, and -1 if its back.
    pub side: f64,
    /// It gives the weights at any other pixel.
    pub mapping: &'a Mapping,
    /// Its x and its line.
    pub pixel: (i32, i32),
}
// ANCHOR_END: fragment

impl<'a> Fragment<'a> {
    /// The mapping is that of the triangle's corners on the screen, with [`CORNER_WEIGHTS`].
    #[inline]
    pub fn new(
        triangle: &'a Attributes,
        mapping: &'a Mapping,
        side: f64,
        pixel: (i32, i32),
    ) -> Self {
        let weights = inside(weights(mapping, pixel.0, pixel.1));
        Self { triangle, weights, side, mapping, pixel }
    }

    // ANCHOR: blends
    /// Where it is in the world.
    #[inline]
    pub fn position(&self) -> DVec3 {
        blend(self.triangle.positions, self.weights)
    }

    /// Where it is on a texture.
    #[inline]
    pub fn uv(&self) -> DVec2 {
        blend(self.triangle.uvs, self.weights)
    }

    /// Which way the triangle's front faces here, at length 1.
    #[inline]
    pub fn normal(&self) -> DVec3 {
        blend(self.triangle.normals, self.weights).normalize_or_zero()
    }
    // ANCHOR_END: blends
}

// ANCHOR: inside
/// A triangle may touch a pixel and miss its centre. Then take a point on the triangle's rim.
#[inline]
fn inside(weights: DVec3) -> DVec3 {
    if weights.cmpge(DVec3::ZERO).all() {
        return weights;
    }
    let kept = weights.map(|weight| if weight > 0.0 { weight.min(1.0) } else { 0.0 });
    // A triangle with no area has no weights at all.
    if kept == DVec3::ZERO { DVec3::splat(1.0 / 3.0) } else { kept / kept.element_sum() }
}
// ANCHOR_END: inside
