//! Where a pixel is sampled, and which pixels lie between two edges.

use std::ops::Range;

// ANCHOR: pixel
/// An edge that should pass exactly through a pixel's centre may be rounded to either side of it.
/// Sampling this much further on settles all such ties as the top-left rule does.
const NUDGE: f64 = 1e-9;

/// The point at which pixel number `pixel` is sampled.
#[inline]
pub fn centre(pixel: i32) -> f64 {
    f64::from(pixel) + 0.5 + NUDGE
}

/// The pixels, out of `count`, whose centres lie in `from..to`.
#[inline]
pub(crate) fn between(from: f64, to: f64, count: usize) -> Range<i32> {
    first_after(from, count)..first_after(to, count)
}

/// The first pixel whose centre is not before `edge`, kept within `0..=count`.
#[inline]
pub fn first_after(edge: f64, count: usize) -> i32 {
    (edge - centre(0)).ceil().clamp(0.0, count as f64) as i32
}
// ANCHOR_END: pixel
