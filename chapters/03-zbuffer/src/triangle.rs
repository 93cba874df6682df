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
    // Rounding in the clipper can leave a corner on the wrong side of the near plane.
    let gradient = Gradient::through(corners, depths.map(|depth| depth.clamp(0.0, 1.0)));
    // Only a sliver can be steeper than the format allows, and its spans are one pixel long.
    let step = nearest(gradient.slope.x);
    spans(corners, size).map(move |Span { line, start, end }| {
        // The rounded step drifts. Be exact in the middle, and it has half as far to drift.
        let half = (end - start) / 2;
        let depth = nearest(gradient.at(start + half, line)) - step * half;
        DepthSpan { line, start, end, depth, step, surface }
    })
}

/// The closest `Depth` to `value` from -1 to 1.
#[inline]
fn nearest(value: f64) -> Depth {
    let bits = value.clamp(-1.0, 1.0) * f64::from(Depth::ONE.to_bits());
    Depth::from_bits((bits + 0.5f64.copysign(bits)) as i32)
}
// ANCHOR_END: depth_spans
