//! Where eight triangles lie in a band, and how near, without finding their spans.

use crate::band::Band;
use crate::lanes::{rounded, widened};
use crate::ready::{Edges, Ready};
use crate::tile::LANES;
use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i32x8};
use std::ops::Range;

/// Some columns of a band, and a limit for a triangle's depth in each of their stacks of tiles.
pub(crate) struct Extent {
    pub(crate) columns: Range<i32>,
    /// The limit in the frame's first stack, and what it gains with each.
    at_left: f64,
    leap: f64,
    /// It is never greater than this.
    most: f64,
}

impl Extent {
    #[inline(always)]
    pub(crate) fn limit(&self, stack: usize) -> f64 {
        let limit = self.at_left + self.leap * f64::from(stack as i32);
        if limit < self.most { limit } else { self.most }
    }
}

/// One in each lane.
#[derive(Default)]
pub(crate) struct Extents {
    left: [i32; 8],
    right: [i32; 8],
    at_left: [f64; 8],
    leap: [f64; 8],
    most: [f64; 8],
}

impl Extents {
    #[inline(always)]
    pub(crate) fn get(&self, n: usize) -> Extent {
        let columns = self.left[n]..self.right[n];
        Extent { columns, at_left: self.at_left[n], leap: self.leap[n], most: self.most[n] }
    }

    /// All the columns that each may touch, and a depth that it is surely behind.
    #[inline(always)]
    pub(crate) fn outer<S: Simd>(simd: S, ready: &Ready, band: &Band) -> Self {
        let [first, last] = lines(simd, ready);
        let bend = f64x8::load_array(simd, ready.lower.y).max(first).min(last);
        let [mut left, mut right] = ends(simd, ready, first);
        for line in [bend, last] {
            let [start, end] = ends(simd, ready, line);
            (left, right) = (left.min(start), right.max(end));
        }
        Self::new(simd, ready, band, [left, right], 1.0)
    }

    /// The columns that each covers on every line of the band, and a depth that it is surely in
    /// front of.
    #[inline(always)]
    pub(crate) fn inner<S: Simd>(simd: S, ready: &Ready, band: &Band) -> Self {
        let [first, last] = lines(simd, ready);
        let ([a, b], [c, d]) = (ends(simd, ready, first), ends(simd, ready, last));
        let has_every_line = (last - first).simd_eq(band.lines.len() as f64 - 1.0);
        let right = has_every_line.select(b.min(d), f64x8::splat(simd, 0.0));
        Self::new(simd, ready, band, [a.max(c), right], -1.0)
    }

    /// `side` is 1 for the nearest depth in a stack, and -1 for the farthest.
    #[inline(always)]
    fn new<S: Simd>(
        simd: S,
        ready: &Ready,
        band: &Band,
        [left, right]: [f64x8<S>; 2],
        side: f64,
    ) -> Self {
        let left = rounded(left).max(band.columns.start).min(band.columns.end);
        let right = rounded(right).max(left).min(band.columns.end);

        let [a, b, c] = ready.corner_depths.map(|depths| f64x8::load_array(simd, depths));
        let (near, far) = (a.max(b).max(c), a.min(b).min(c));
        // A rounded step drifts by half a bit a pixel, and a sliver's steep slope loses more.
        let margin = (near - far) * (1.0 / 64.0) + f64::from(band.width);
        let [at_origin, across, down] =
            [ready.depths.first, ready.depths.across, ready.depths.down]
                .map(|lanes| f64x8::load_array(simd, lanes));
        let ([first, last], half) = (lines(simd, ready), (LANES - 1) as f64 / 2.0);
        let in_middle = at_origin + down * (first + last) * 0.5 + across * half;
        let spread = down.abs() * (last - first) * 0.5 + across.abs() * half + margin;
        Self {
            left: left.to_array(),
            right: right.to_array(),
            at_left: (in_middle + spread * side).to_array(),
            leap: (across * LANES as f64).to_array(),
            most: (near + margin).to_array(),
        }
    }
}

/// The first and the last that each has in the band.
#[inline(always)]
fn lines<S: Simd>(simd: S, ready: &Ready) -> [f64x8<S>; 2] {
    let (first, end) = (i32x8::load_array(simd, ready.first), i32x8::load_array(simd, ready.end));
    [widened(first.to_float()), widened((end - 1).to_float())]
}

/// Where each starts and ends, on a line of its own.
#[inline(always)]
fn ends<S: Simd>(simd: S, ready: &Ready, lines: f64x8<S>) -> [f64x8<S>; 2] {
    let mut crossings = [lines; 3];
    for (crossing, &Edges { x, y, slope }) in
        crossings.iter_mut().zip([&ready.upper, &ready.lower, &ready.long])
    {
        *crossing = (lines - f64x8::load_array(simd, y)) * f64x8::load_array(simd, slope)
            + f64x8::load_array(simd, x);
    }
    let [upper, lower, long] = crossings;
    let short = lines.simd_lt(f64x8::load_array(simd, ready.lower.y)).select(upper, lower);
    [short.min(long), short.max(long)]
}
