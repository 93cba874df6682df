//! Reading a texture along a straight line, in fixed point.

use ch03_zbuffer::{Texel, Texture};
use glam::DVec2;

// ANCHOR: stepper
/// The texels met by taking equal steps across a texture that tiles. It never ends.
#[derive(Clone, Debug)]
pub(crate) struct Stepper<'a> {
    texture: &'a Texture,
    /// Fractions of the texture's width and height, with 64 bits after the point and none before.
    place: [u64; 2],
    step: [u64; 2],
}

impl Iterator for Stepper<'_> {
    type Item = Texel;

    #[inline]
    fn next(&mut self) -> Option<Texel> {
        let cell = |fraction: u64, count: usize| (u128::from(fraction) * count as u128) >> 64;
        let [x, y] = self.place;
        let (column, row) = (cell(x, self.texture.width()), cell(y, self.texture.height()));
        // Overflow drops a whole texture, which is just what tiling asks for.
        self.place = [x.wrapping_add(self.step[0]), y.wrapping_add(self.step[1])];
        Some(self.texture.row(row as usize)[column as usize])
    }
}
// ANCHOR_END: stepper

impl<'a> Stepper<'a> {
    /// Starts at `start` and moves by `step` after each texel. Both are measured in texels.
    #[inline]
    pub(crate) fn new(texture: &'a Texture, start: DVec2, step: DVec2) -> Self {
        let size = DVec2::new(texture.width() as f64, texture.height() as f64);
        let fixed = |texels: DVec2| (texels / size).to_array().map(fraction);
        Self { texture, place: fixed(start), step: fixed(step) }
    }
}

/// The fractional part of `number`, times 2⁶⁴. It rounds up, so that steps which should add up to
/// a texel's boundary never stop just short of it.
#[inline]
fn fraction(number: f64) -> u64 {
    const ONE: f64 = (1u128 << 64) as f64;
    ((number - number.floor()) * ONE).ceil() as u64
}
