//! The new ways of reading an image, as samplers for chapter 10's shader.

use crate::{Level, Mipmap};
use ch00_canvas::Image;
use ch10_light::{Encoding, Fragment, Nearest, Sampler, blend, weights};
use glam::{DVec2, DVec3};

// ANCHOR: footprint
/// How far uv moves from this pixel to the next one across, and to the next one down.
#[inline]
pub fn footprint(fragment: &Fragment) -> [DVec2; 2] {
    let (x, line) = fragment.pixel;
    let uv_at = |x, line| blend(fragment.triangle.uvs, weights(fragment.mapping, x, line));
    let here = uv_at(x, line);
    [uv_at(x + 1, line) - here, uv_at(x, line + 1) - here]
}
// ANCHOR_END: footprint

// ANCHOR: samplers
impl Sampler for Level {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        self.bilinear(fragment.uv(), fragment.triangle.material.wrap)
    }
}

impl Sampler for Mipmap {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        let level = self.level_for(footprint(fragment));
        self.trilinear(fragment.uv(), level, fragment.triangle.material.wrap)
    }
}
// ANCHOR_END: samplers

/// How many texels go into a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// One.
    Nearest,
    /// Four.
    Bilinear,
    /// Four from each of two levels of a [`Mipmap`].
    Trilinear,
}

impl Filter {
    /// Reads an image whose bytes are in this encoding.
    pub fn sampler(self, image: &Image, encoding: Encoding) -> Box<dyn Sampler> {
        match self {
            Self::Nearest => Nearest::sampler(image, encoding),
            Self::Bilinear => Box::new(Level::new(image, encoding)),
            Self::Trilinear => Box::new(Mipmap::new(image, encoding)),
        }
    }
}
