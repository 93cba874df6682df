//! A pixel's bytes are not amounts of light.

use ch00_canvas::Color;
use ch00_canvas::color::{channels, rgb};
use glam::DVec3;
use libm::pow;
use std::array::from_fn;
use std::sync::LazyLock;

// ANCHOR: curve
/// How much light an sRGB value stands for. Both run from 0 to 1.
pub fn srgb_to_linear(value: f64) -> f64 {
    if value <= 0.04045 { value / 12.92 } else { pow((value + 0.055) / 1.055, 2.4) }
}

/// The sRGB value that stands for so much light.
pub fn linear_to_srgb(light: f64) -> f64 {
    if light <= 0.0031308 { light * 12.92 } else { 1.055 * pow(light, 1.0 / 2.4) - 0.055 }
}
// ANCHOR_END: curve

/// Fine enough for every byte to come back as it went in.
const STEPS: usize = 4096;

static LIGHT_OF: LazyLock<[f64; 256]> =
    LazyLock::new(|| from_fn(|byte| srgb_to_linear(byte as f64 / 255.0)));
static NUMBER_OF: LazyLock<[f64; 256]> = LazyLock::new(|| from_fn(|byte| byte as f64 / 255.0));
static BYTE_OF: LazyLock<[u8; STEPS + 1]> = LazyLock::new(|| {
    from_fn(|step| (linear_to_srgb(step as f64 / STEPS as f64) * 255.0).round() as u8)
});

// ANCHOR: encoding
/// What the three bytes of a pixel or a texel mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// A colour, as screens and painted textures have it.
    Srgb,
    /// Just numbers: 255 is 1, and half of that is a half.
    Linear,
}

impl Encoding {
    /// Three amounts from 0 to 1, which may be added and multiplied.
    #[inline]
    pub fn decode(self, color: Color) -> DVec3 {
        let table = self.table();
        DVec3::from(channels(color).map(|byte| table[usize::from(byte)]))
    }

    /// The way back. More than 1 is shown as 1.
    #[inline]
    pub fn encode(self, amounts: DVec3) -> Color {
        let byte = |amount: f64| match self {
            Self::Srgb => BYTE_OF[(amount.clamp(0.0, 1.0) * STEPS as f64 + 0.5) as usize],
            Self::Linear => (amount * 255.0 + 0.5) as u8,
        };
        rgb(byte(amounts.x), byte(amounts.y), byte(amounts.z))
    }
    // ANCHOR_END: encoding

    /// The amount that each byte stands for.
    #[inline]
    pub fn table(self) -> &'static [f64; 256] {
        match self {
            Self::Srgb => &LIGHT_OF,
            Self::Linear => &NUMBER_OF,
        }
    }
}
