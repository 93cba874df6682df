//! Chapter 2's spans, with depth.

use crate::gradient::Gradient;
use crate::{Depth, DepthSpan};
use ch01_projection::{Lens, ScreenTriangle};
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
        let half = (end - start) / 2;
        let middle = round_depth(bits.at(start + half, line));
        DepthSpan { line, start, end, depth: middle - step * half, step, surface }
    })
}

/// The depth with the nearest whole number of bits.
#[inline]
pub fn round_depth(bits: f64) -> Depth {
    Depth::from_bits(bits.round_ties_even() as i32)
}
// ANCHOR_END: depth_spans

// ANCHOR: triangle_spans
/// The spans of one of chapter 1's triangles. Each carries the number `surface`.
#[inline]
pub fn triangle_spans(
    triangle: &ScreenTriangle,
    lens: &Lens,
    surface: u32,
) -> impl Iterator<Item = DepthSpan> + use<> {
    let corners = triangle.outline().map(Point::snap);
    let depths = triangle.corners.map(|corner| lens.near() / corner.position.z);
    depth_spans(corners, depths, surface, lens.size())
}
// ANCHOR_END: triangle_spans
