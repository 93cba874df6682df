//! A triangle that gives the spans of any eight of its lines at once.

use crate::corner::Corner;
use ch03_zbuffer::{Depth, DepthSpan, Gradient};
use fearless_simd::f64x8;
use fearless_simd::prelude::*;
use std::ops::Range;

const LINES: usize = 8;

// ANCHOR: edge
/// Floats as large as this are 1 apart. Adding it rounds, and leaves the integer in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// Less than any edge can miss a pixel's centre by, and more than our sums can be wrong by.
const HAIR: f64 = 1.0 / (1u64 << 33) as f64;

#[derive(Clone, Copy, Debug)]
struct Edge {
    x: f64,
    y: f64,
    slope: f64,
}

impl Edge {
    #[inline(always)]
    fn new([x, y]: [f64; 2], [bottom_x, bottom_y]: [f64; 2]) -> Self {
        Self { x: x - HAIR, y: y - 0.5, slope: (bottom_x - x) / (bottom_y - y) }
    }

    /// Rounded, these are the first pixels on it or to its right.
    #[inline(always)]
    fn crossings<S: Simd>(&self, lines: f64x8<S>) -> f64x8<S> {
        (lines - self.y) * self.slope + self.x
    }
}
// ANCHOR_END: edge

pub(crate) struct Ready {
    upper: Edge,
    lower: Edge,
    long: Edge,
    depths: Gradient,
    step: Depth,
    surface: u32,
}

impl Ready {
    #[inline(always)]
    pub(crate) fn new([a, b, c]: [Corner; 3], surface: u32) -> Self {
        // ANCHOR: sort
        // With y in the upper half of one number, corners are sorted by `min` and `max` alone.
        let (one, two, three) = (a.packed(), b.packed(), c.packed());
        let top = unpacked(one.min(two).min(three));
        let middle = unpacked(one.min(two).max(one.max(two).min(three)));
        let bottom = unpacked(one.max(two).max(three));
        // ANCHOR_END: sort
        const ONE: f64 = Depth::ONE.to_bits() as f64;
        let depths = Gradient::through([a.point, b.point, c.point], [a.depth, b.depth, c.depth]);
        Self {
            upper: Edge::new(top, middle),
            lower: Edge::new(middle, bottom),
            long: Edge::new(top, bottom),
            depths,
            step: Depth::from_bits((depths.slope.x.clamp(-ONE, ONE) + ROUNDER).to_bits() as i32),
            surface,
        }
    }

    /// Calls `emit` with chapter 3's span on each of these of its lines. Some may be empty.
    #[inline(always)]
    pub(crate) fn spans<S: Simd>(
        &self,
        simd: S,
        lines: Range<i32>,
        width: i32,
        mut emit: impl FnMut(DepthSpan),
    ) {
        let (mut line, step, surface) = (lines.start, self.step, self.surface);
        while line < lines.end {
            let [starts, ends, depths] = self.eight(simd, line, width.into());
            for lane in 0..LINES.min((lines.end - line) as usize) {
                let low_bits = |numbers: &[f64; LINES]| numbers[lane].to_bits() as i32;
                let (start, end, depth) =
                    (low_bits(&starts), low_bits(&ends), Depth::from_bits(low_bits(&depths)));
                emit(DepthSpan { line, start, end, depth, step, surface });
                line += 1;
            }
        }
    }

    // ANCHOR: eight
    /// The starts, ends and depths of eight lines, each plus `ROUNDER`.
    #[inline(always)]
    fn eight<S: Simd>(&self, simd: S, first: i32, width: f64) -> [[f64; LINES]; 3] {
        let Self { upper, lower, long, depths, .. } = self;
        let lines = f64x8::from_fn(simd, |lane| lane as f64) + f64::from(first);
        let short = lines.simd_lt(lower.y).select(upper.crossings(lines), lower.crossings(lines));
        let long = long.crossings(lines);
        let starts = short.min(long).max(0.0).min(width) + ROUNDER;
        let ends = short.max(long).max(0.0).min(width) + ROUNDER;

        // The same sums as in chapter 3, in the same order, and so the same bits.
        let halves = ((ends - starts) * 0.5 - 0.25 + ROUNDER) - ROUNDER;
        let middles = starts - ROUNDER + halves;
        let exact = lines * depths.slope.y + depths.at(0, 0) + middles * depths.slope.x;
        let at_starts = exact + ROUNDER - halves * f64::from(self.step.to_bits());
        [starts.to_array(), ends.to_array(), at_starts.to_array()]
    }
    // ANCHOR_END: eight
}

#[inline(always)]
fn unpacked(both: i64) -> [f64; 2] {
    [f64::from(both as i32) / 256.0, f64::from((both >> 32) as i32) / 256.0]
}
