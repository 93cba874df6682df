//! Filling a convex polygon, the obvious way. Chapter 2 has the exact way.

use ch00_canvas::{Color, Frame};
use glam::DVec2;
use std::ops::Range;

// ANCHOR: polygon
/// Each line that a convex polygon crosses in a frame of this size, and the pixels it touches.
pub fn polygon_rows(
    corners: &[DVec2],
    (width, height): (usize, usize),
) -> impl Iterator<Item = (usize, Range<usize>)> {
    let (top, bottom) = extent(corners.iter().map(|corner| corner.y));
    (top as usize..(bottom.ceil() as usize).min(height)).filter_map(move |line| {
        let y = line as f64 + 0.5;
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| (a.y <= y) != (b.y <= y));
        let (left, right) =
            extent(crossed.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)));
        // A cast to usize turns anything negative into 0.
        let pixels = left as usize..(right.ceil() as usize).min(width);
        (!pixels.is_empty()).then_some((line, pixels))
    })
}

/// Paints a convex polygon in one colour.
pub fn fill_polygon(frame: &mut Frame, corners: &[DVec2], color: Color) {
    for (line, pixels) in polygon_rows(corners, (frame.width(), frame.height())) {
        frame.row_mut(line)[pixels].fill(color);
    }
}
// ANCHOR_END: polygon

/// The smallest and the largest.
fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), v| (low.min(v), high.max(v)))
}
