//! How near a pixel is, and a span that knows it for each of its pixels.

use fixed::types::I2F30;
use std::ops::Range;

// ANCHOR: depth
/// `near / z`: 1 on the near plane, falling towards 0 with distance. Larger is nearer.
pub type Depth = I2F30;

/// Behind everything, even a pixel so distant that rounding has pushed it just under zero.
pub const FARTHEST: Depth = Depth::NEG_ONE;
// ANCHOR_END: depth

// ANCHOR: span
/// A run of pixels on one line, all of one surface, whose depth changes by a constant step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthSpan {
    /// The line that it lies on.
    pub line: i32,
    /// Its first pixel.
    pub start: i32,
    /// One past its last pixel.
    pub end: i32,
    /// The depth at its first pixel.
    pub depth: Depth,
    /// What the depth gains from one pixel to the next.
    pub step: Depth,
    /// Which surface it belongs to. Only the shader knows what the number means.
    pub surface: u32,
}
// ANCHOR_END: span

impl DepthSpan {
    // ANCHOR: depth_at
    /// The depth at pixel `x`: exactly what adding the step again and again arrives at.
    #[inline]
    pub fn depth_at(&self, x: i32) -> Depth {
        self.depth.wrapping_add(self.step.wrapping_mul_int(x - self.start))
    }

    /// The part of this span that covers `pixels`. Each of them keeps its depth.
    #[inline]
    pub fn part(&self, pixels: Range<i32>) -> Self {
        Self { start: pixels.start, end: pixels.end, depth: self.depth_at(pixels.start), ..*self }
    }
    // ANCHOR_END: depth_at

    /// Its pixels, as indices into its line.
    #[inline]
    pub fn pixels(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}
