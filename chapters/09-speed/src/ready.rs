//! Eight triangles, each ready to give the spans of any eight of its lines at once.

use crate::band::{Band, Corners};
use crate::batch::Entry;
use crate::corner::{ONE, first_centres};
use crate::gradients::Gradients;
use crate::lanes::{ROUNDER, low_bits, rounded, widened};
use crate::queue::SpanQueue;
use crate::subject::TEXTURED;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, i32x8, u32x8};

// ANCHOR: edge
/// Less than any edge can miss a pixel's centre by, and more than our sums can be wrong by.
const HAIR: f64 = 1.0 / (1u64 << 33) as f64;

/// One edge of each of eight triangles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edges {
    pub(crate) x: [f64; 8],
    pub(crate) y: [f64; 8],
    pub(crate) slope: [f64; 8],
}

impl Edges {
    #[inline(always)]
    fn new<S: Simd>([x, y]: [f64x8<S>; 2], [bottom_x, bottom_y]: [f64x8<S>; 2]) -> Self {
        let slope = (bottom_x - x) / (bottom_y - y);
        Self { x: (x - HAIR).to_array(), y: (y - 0.5).to_array(), slope: slope.to_array() }
    }

    /// Rounded, these are the first pixels on the nth edge or to its right.
    #[inline(always)]
    fn crossings<S: Simd>(&self, n: usize, lines: f64x8<S>) -> f64x8<S> {
        (lines - self.y[n]) * self.slope[n] + self.x[n]
    }
}
// ANCHOR_END: edge

/// One of a band's [groups](Band::groups), set up.
#[derive(Debug)]
pub struct Ready {
    pub(crate) upper: Edges,
    pub(crate) lower: Edges,
    pub(crate) long: Edges,
    /// In the bits of a `Depth`.
    pub depths: Gradients,
    pub(crate) corner_depths: [[f64; 8]; 3],
    /// What the depth gains with each pixel, rounded.
    steps: [i32; 8],
    /// A colour, or `TEXTURED` plus the triangle's number in the band.
    surfaces: [u32; 8],
    /// The first of its lines in the band, and one past the last.
    pub(crate) first: [i32; 8],
    pub(crate) end: [i32; 8],
    /// In pixels, in the whole frame.
    pub(crate) heights: [f32; 8],
}

// ANCHOR: sort
/// In each lane, the x and y of the top corner, of the middle one and of the bottom one.
#[inline(always)]
pub fn sorted<S: Simd>(x: [f32x8<S>; 3], y: [f32x8<S>; 3]) -> [[f32x8<S>; 2]; 3] {
    let mut corners = [[x[0], y[0]], [x[1], y[1]], [x[2], y[2]]];
    for n in [0, 1, 0] {
        let ([x, y], [next_x, next_y]) = (corners[n], corners[n + 1]);
        let is_higher = y.simd_lt(next_y);
        corners[n] = [is_higher.select(x, next_x), y.min(next_y)];
        corners[n + 1] = [is_higher.select(next_x, x), y.max(next_y)];
    }
    corners
}
// ANCHOR_END: sort

impl Ready {
    /// Lanes that the group does not fill repeat its last triangle.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, band: &Band, (number, group): (u32, &[Entry])) -> Self {
        let Corners { x, y, depths } = band.corners(simd, group);
        let corner_depths = depths.map(|depths| depths.to_array());
        let depths = Gradients::through(
            [widened(x[0]), widened(x[1]), widened(x[2])],
            [widened(y[0]), widened(y[1]), widened(y[2])],
            depths,
        );

        let [top, middle, bottom] = sorted(x, y);
        let first = first_centres(top[1], band.lines.end).max(band.lines.start).to_array();
        let end = first_centres(bottom[1], band.lines.end).to_array();
        let heights = (bottom[1] - top[1]).to_array();
        let top = [widened(top[0]), widened(top[1])];
        let middle = [widened(middle[0]), widened(middle[1])];
        let bottom = [widened(bottom[0]), widened(bottom[1])];

        let surfaces = u32x8::from_fn(simd, |lane| group[lane.min(group.len() - 1)].surface);
        let numbers = u32x8::from_fn(simd, |lane| lane as u32) + (TEXTURED + number);
        Self {
            upper: Edges::new(top, middle),
            lower: Edges::new(middle, bottom),
            long: Edges::new(top, bottom),
            steps: rounded(f64x8::load_array(simd, depths.across).max(-ONE).min(ONE)).to_array(),
            depths,
            surfaces: surfaces.simd_lt(TEXTURED).select(surfaces, numbers).to_array(),
            first,
            end,
            heights,
            corner_depths,
        }
    }

    /// Adds chapter 3's span for each line that the nth triangle has in the band. Some may be
    /// empty. Returns false if the queue is full. Then drain it, and ask again for the rest.
    #[inline(always)]
    pub fn spans<S: Simd>(&mut self, simd: S, n: usize, width: i32, queue: &mut SpanQueue) -> bool {
        while self.first[n] < self.end[n] {
            if queue.is_full() {
                return false;
            }
            queue.push(self.eight(simd, n, width), (self.end[n] - self.first[n]).min(8));
            self.first[n] += 8;
        }
        true
    }

    // ANCHOR: eight
    /// The next eight spans of the nth triangle.
    #[inline(always)]
    fn eight<S: Simd>(&self, simd: S, n: usize, width: i32) -> [i32x8<S>; 6] {
        let Self { upper, lower, long, depths, .. } = self;
        let lines = i32x8::from_fn(simd, |lane| lane as i32) + self.first[n];
        let y = f64x8::from_fn(simd, |lane| lane as f64) + f64::from(self.first[n]);
        let short = y.simd_lt(lower.y[n]).select(upper.crossings(n, y), lower.crossings(n, y));
        let long = long.crossings(n, y);
        let starts = short.min(long).max(0.0).min(f64::from(width)) + ROUNDER;
        let ends = short.max(long).max(0.0).min(f64::from(width)) + ROUNDER;

        // The same sums as in chapter 3, in the same order, and so the same bits.
        let middles = (((starts - ROUNDER) + (ends - ROUNDER)) * 0.5).floor();
        let exact =
            low_bits(y * depths.down[n] + depths.first[n] + middles * depths.across[n] + ROUNDER);
        let (starts, ends) = (low_bits(starts), low_bits(ends));
        let halves = (ends - starts) >> 1;
        let (step, surface) = (i32x8::splat(simd, self.steps[n]), self.surfaces[n] as i32);
        [lines, starts, ends, exact - halves * step, step, i32x8::splat(simd, surface)]
    }
    // ANCHOR_END: eight
}
