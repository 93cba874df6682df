//! Light with something behind it.

use ch03_zbuffer::Shader;
use ch10_light::Encoding;
use glam::DVec3;

// ANCHOR: layer
/// What a see-through surface does to one pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    /// The light that it adds: its own, already multiplied by alpha.
    pub light: DVec3,
    /// The share that it hides of the light from behind.
    pub alpha: f64,
}

impl Layer {
    /// A surface that would send `light` if it were opaque.
    #[inline]
    pub fn new(light: DVec3, alpha: f64) -> Self {
        Self { light: light * alpha, alpha }
    }

    /// What the eye gets, when this lies in front of `behind`.
    #[inline]
    pub fn over(self, behind: DVec3) -> DVec3 {
        self.light + behind * (1.0 - self.alpha)
    }
}
// ANCHOR_END: layer

// ANCHOR: shader
/// A shader that also knows how much a surface hides.
pub trait LayerShader: Shader {
    /// One pixel of a surface that is glass.
    fn layer(&self, surface: u32, x: i32, line: i32) -> Layer;

    /// Of two surfaces that are exactly as near, the one with the higher rank is in front.
    fn rank(&self, surface: u32) -> u64;

    /// That of the shader's colours.
    fn encoding(&self) -> Encoding {
        Encoding::Srgb
    }
}
// ANCHOR_END: shader
