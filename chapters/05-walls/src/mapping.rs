//! How a texture lies on a surface: its scale, its shift and its rotation.

use glam::DVec2;
use std::ops::Range;

// ANCHOR: mapping
/// Turns a place (u, v) on a surface into a place in a texture, measured in texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    origin: DVec2,
    per_u: DVec2,
    per_v: DVec2,
}

impl Mapping {
    /// `tw` texels as u goes from 0 to 1, and `th` as v does. If the texture has fewer, it tiles.
    pub fn new(tw: f64, th: f64) -> Self {
        Self { origin: DVec2::ZERO, per_u: DVec2::X * tw, per_v: DVec2::Y * th }
    }

    /// The place in the texture.
    #[inline]
    pub fn at(&self, place: DVec2) -> DVec2 {
        self.origin + self.change(place)
    }

    /// How far a move on the surface goes in the texture.
    #[inline]
    pub fn change(&self, by: DVec2) -> DVec2 {
        self.per_u * by.x + self.per_v * by.y
    }
    // ANCHOR_END: mapping

    // ANCHOR: shifted
    /// Reads this many texels further right and down, so the picture slides left and up.
    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self { origin: self.origin + DVec2::new(right, down), ..self }
    }

    /// Turns the picture clockwise about the texture's top left corner.
    pub fn rotated(self, degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let turn = |p: DVec2| DVec2::new(cos * p.x + sin * p.y, cos * p.y - sin * p.x);
        Self { origin: turn(self.origin), per_u: turn(self.per_u), per_v: turn(self.per_v) }
    }
    // ANCHOR_END: shifted

    // ANCHOR: cut
    /// The mapping for the piece `u0..u1` of a wall, whose own u runs from 0 to 1 again.
    pub fn cut(self, Range { start: u0, end: u1 }: Range<f64>) -> Self {
        Self { origin: self.origin + self.per_u * u0, per_u: self.per_u * (u1 - u0), ..self }
    }
    // ANCHOR_END: cut
}
