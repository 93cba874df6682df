//! Walking down one edge of a triangle, a line at a time.

use crate::Point;
use fixed::types::I24F40;

// ANCHOR: first_centre
/// The first pixel whose centre is at or after a position, given as bits with `fraction` of them
/// after the point. This is `ceil(position - 0.5)`, and it is the whole of the top-left rule.
#[inline]
pub(crate) fn first_centre(bits: i64, fraction: u32) -> i32 {
    let half = 1 << (fraction - 1);
    ((bits + half - 1) >> fraction) as i32
}
// ANCHOR_END: first_centre

// ANCHOR: edge
/// Where an edge crosses the centre of the current line, and how far that moves each line.
#[derive(Default)]
pub(crate) struct Edge {
    x: I24F40,
    slope: I24F40,
}

impl Edge {
    /// The edge from `top` down to `bottom`, at the centre of `line`.
    #[inline]
    pub(crate) fn new(top: Point, bottom: Point, line: i32) -> Self {
        let dx = i64::from((bottom.x - top.x).to_bits());
        let dy = i64::from((bottom.y - top.y).to_bits());
        let to_centre = i64::from(line * 256 + 128 - top.y.to_bits());
        if !(0..dy).contains(&to_centre) {
            return Self::default(); // It does not cross this line, so it will not be asked.
        }
        // Both roundings go down: x may fall a hair short of the truth, but never beyond it.
        let slope = (dx << 40).div_euclid(dy);
        let pre_step = I24F40::from_bits((slope * to_centre) >> 8);
        Self { x: I24F40::from(top.x) + pre_step, slope: I24F40::from_bits(slope) }
    }

    /// The first pixel on or to the right of the edge on this line. Moves on to the next line.
    #[inline]
    pub(crate) fn step(&mut self) -> i32 {
        let pixel = first_centre(self.x.to_bits(), 40);
        self.x += self.slope;
        pixel
    }
}
// ANCHOR_END: edge
