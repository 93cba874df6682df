//! Light that fades with depth.

use ch00_canvas::Color;
use ch01_projection::lit;
use ch03_zbuffer::Texel;

// ANCHOR: fog
/// Air that swallows the light of distant things, and puts its own colour in their place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    /// The colour of things too far away to see. Black makes it darkness.
    pub color: Color,
    /// The depth from which half of the light gets through.
    pub half_depth: f64,
}

impl Fog {
    /// Air that hides nothing.
    pub const CLEAR: Self = Self { color: 0, half_depth: f64::INFINITY };

    /// What becomes of texels at depth `z` with this `brightness`, from 0 to 1. Alpha is kept.
    #[inline]
    pub fn at(self, z: f64, brightness: f64) -> impl Fn(Texel) -> Texel {
        let through = 256.0 * libm::exp2(-z / self.half_depth).min(1.0);
        let light = (through * brightness.min(1.0)) as u32;
        // The two weights add up to 256 at most, so no channel carries into the next.
        let haze = lit(self.color, 256 - through as u32);
        move |texel| (texel & 0xff00_0000) | (lit(texel, light) + haze)
    }
}
// ANCHOR_END: fog
