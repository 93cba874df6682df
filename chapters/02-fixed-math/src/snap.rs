//! The border between floats and exact arithmetic.

use ch01_projection::DVec2;
use fixed::types::I24F8;

// ANCHOR: snap
/// A position on the screen, in 256ths of a pixel.
pub type Subpixel = I24F8;

/// No corner lies more pixels than this from the origin, so that no edge's slope can overflow.
const REACH: f64 = 16_000.0;

/// A corner of a triangle, on the sub-pixel grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub(crate) x: Subpixel,
    pub(crate) y: Subpixel,
}

impl Point {
    /// The grid point nearest to a position in pixels.
    #[inline]
    pub fn snap(position: DVec2) -> Self {
        let snap =
            |pixels: f64| Subpixel::from_bits((pixels.clamp(-REACH, REACH) * 256.0).round() as i32);
        Self { x: snap(position.x), y: snap(position.y) }
    }
    // ANCHOR_END: snap

    /// Its x and y.
    #[inline]
    pub fn coordinates(self) -> [Subpixel; 2] {
        [self.x, self.y]
    }

    /// Its exact position in pixels.
    #[inline]
    pub fn position(self) -> DVec2 {
        DVec2::new(f64::from(self.x.to_bits()), f64::from(self.y.to_bits())) / 256.0
    }
}
