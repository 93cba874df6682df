//! What an image says at a fragment.

use crate::{Encoding, Fragment};
use ch00_canvas::Image;
use ch03_zbuffer::Texture;
use glam::DVec3;

// ANCHOR: sampler
/// An image, and a way of reading it.
pub trait Sampler {
    /// Its three channels, decoded.
    fn sample(&self, fragment: &Fragment) -> DVec3;
}

/// Chapter 3's way: the texel that the pixel's centre falls into.
#[derive(Clone, Debug)]
pub struct Nearest {
    texture: Texture,
    encoding: Encoding,
}

impl Sampler for Nearest {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        let uv = fragment.uv();
        self.encoding.decode(self.texture.sample(uv.x, uv.y))
    }
}
// ANCHOR_END: sampler

impl Nearest {
    /// For an image whose bytes are in this encoding.
    pub fn sampler(image: &Image, encoding: Encoding) -> Box<dyn Sampler> {
        Box::new(Self { texture: image.clone().into(), encoding })
    }
}
