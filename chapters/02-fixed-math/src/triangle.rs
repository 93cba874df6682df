//! A triangle becomes spans.

use crate::Point;
use crate::edge::{Edge, first_centre};
use std::ops::Range;

// ANCHOR: span
/// A run of pixels on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The line that it lies on.
    pub line: i32,
    /// Its first pixel.
    pub start: i32,
    /// One past its last pixel.
    pub end: i32,
}
// ANCHOR_END: span

impl Span {
    /// Its pixels, as indices into its line.
    #[inline]
    pub fn pixels(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

// ANCHOR: spans
/// The pixels of a frame of this size whose centres lie in the triangle, from the top down.
/// A centre exactly on an edge counts if that is a top edge or a left edge.
#[inline]
pub fn spans(corners: [Point; 3], size: (usize, usize)) -> impl Iterator<Item = Span> {
    let (width, height) = (size.0 as i32, size.1 as i32);
    let [top, middle, bottom] = from_the_top(corners);
    let line_of = |corner: Point| first_centre(corner.y.to_bits().into(), 8).clamp(0, height);
    let [first, bend, last] = [top, middle, bottom].map(line_of);

    // One side is a single long edge. The other side bends at the middle corner.
    let mut long = Edge::new(top, bottom, first);
    let mut short = Edge::new(top, middle, first);
    (first..last).filter_map(move |line| {
        if line == bend {
            short = Edge::new(middle, bottom, line);
        }
        let (a, b) = (long.step(), short.step());
        let (start, end) = (a.min(b).max(0), a.max(b).min(width));
        (start < end).then_some(Span { line, start, end })
    })
}

/// The corners in order of their y.
#[inline]
fn from_the_top(mut corners: [Point; 3]) -> [Point; 3] {
    for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
        if corners[upper].y > corners[lower].y {
            corners.swap(upper, lower);
        }
    }
    corners
}
// ANCHOR_END: spans
