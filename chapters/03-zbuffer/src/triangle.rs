//! Chapter 2's spans, with depth.

use crate::gradient::Gradient;
use crate::{Depth, DepthSpan};
use ch02_fixed_math::{Point, Span, spans};

// ANCHOR: depth_spans
/// The spans of a triangle whose corners have these depths, each `near / z` and so from 0 to 1.
#[inline]
pub fn depth_spans(
    corners: [Point; 3],
    depths: [f64; 3],
    surface: u32,
    size: (usize, usize),
) -> impl Iterator<Item = DepthSpan> {
    const ONE: f64 = Depth::ONE.to_bits() as f64;
    // Rounding in the clipper can leave a corner on the wrong side of the near plane.
    let bits = Gradient::through(corners, depths.map(|depth| depth.clamp(0.0, 1.0) * ONE));
    // Only a sliver can be steeper than the format allows, and its spans are one pixel long.
    let step = round_depth(bits.slope.x.clamp(-ONE, ONE));

    spans(corners, size).map(move |Span { line, start, end }| {
        // The rounded step drifts. Be exact in the middle, and it has half as far to drift.
        let half = (end - start) >> 1;
        let middle = round_depth(bits.at(start + half, line));
        DepthSpan { line, start, end, depth: middle - step * half, step, surface }
    })
}

/// `bits.round() as i32`, but faster. Floats as large as the one added here are 1 apart, so the
/// addition itself rounds, and leaves the whole number in the low bits of the sum.
#[inline]
pub fn round_depth(bits: f64) -> Depth {
    Depth::from_bits((bits + (3u64 << 51) as f64).to_bits() as i32)
}
// ANCHOR_END: depth_spans
