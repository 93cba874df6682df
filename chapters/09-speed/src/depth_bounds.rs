//! Telling where a triangle is hidden in a band, without finding its spans.

use crate::band::Band;
use crate::extents::{Extent, Extents};
use crate::ready::Ready;
use crate::tile::{LANES, Tile, tiles_of};
use ch03_zbuffer::{DepthSpan, FARTHEST};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x16};
use std::ops::Range;

/// A triangle with fewer lines is drawn sooner than it is asked about.
const FEWEST_LINES: f32 = 32.0;

/// A bit for each of these triangles that is worth asking about.
#[inline(always)]
pub(crate) fn worth_asking<S: Simd>(simd: S, ready: &Ready, band: &Band) -> u64 {
    let is_tall = f32x8::load_array(simd, ready.heights).simd_ge(FEWEST_LINES);
    if band.bins.tuning.rejects_early { is_tall.to_bitmask() } else { 0 }
}

/// What lies of a span in these columns. If nothing does, its end is not after its start.
#[inline(always)]
pub(crate) fn within(span: DepthSpan, columns: &Range<i32>) -> DepthSpan {
    span.part(span.start.max(columns.start)..span.end.min(columns.end))
}

// ANCHOR: bounds
/// For each stack of tiles in a band: a depth that no pixel will be behind in the end.
#[derive(Clone, Debug, Default)]
pub(crate) struct DepthBounds {
    depths: Vec<f64>,
    /// Whether something has been drawn there since we last looked.
    is_stale: Vec<bool>,
}

impl DepthBounds {
    /// Takes from `stacks` the next few, side by side, in which a triangle may show. Returns their
    /// columns, which are empty if there are no more.
    #[inline(always)]
    pub(crate) fn next_open<S: Simd>(
        &mut self,
        simd: S,
        outer: &Extent,
        stacks: &mut Range<usize>,
        tiles: &[Tile],
    ) -> Range<i32> {
        while stacks.start < stacks.end && self.hides(simd, stacks.start, outer, tiles) {
            stacks.start += 1;
        }
        let first = stacks.start;
        while stacks.start < stacks.end && !self.hides(simd, stacks.start, outer, tiles) {
            self.is_stale[stacks.start] = true;
            stacks.start += 1;
        }
        (first * LANES) as i32..(stacks.start * LANES) as i32
    }

    #[inline(always)]
    fn hides<S: Simd>(&mut self, simd: S, stack: usize, outer: &Extent, tiles: &[Tile]) -> bool {
        let nearest = outer.limit(stack);
        if self.depths[stack] < nearest && std::mem::take(&mut self.is_stale[stack]) {
            let seen = farthest(simd, &tiles[stack..], self.depths.len());
            self.depths[stack] = self.depths[stack].max(seen.into());
        }
        self.depths[stack] >= nearest
    }
    // ANCHOR_END: bounds

    /// A triangle's columns, less those at both ends that the promises hide. An S-buffer has no
    /// tiles to look at, and pays by the span, so it would lose by cutting one in two.
    #[inline(always)]
    pub(crate) fn narrow_as_promised(&self, outer: &Extent) -> Range<i32> {
        let is_open = |&stack: &usize| self.depths[stack] < outer.limit(stack);
        let mut stacks = tiles_of(&outer.columns);
        let Some(first) = stacks.find(is_open) else { return 0..0 };
        let last = stacks.rfind(is_open).unwrap_or(first);
        (first * LANES) as i32..((last + 1) * LANES) as i32
    }

    // ANCHOR: promise
    /// Raises the bounds of the stacks that a triangle will cover whole, before it is drawn.
    #[inline(always)]
    fn promise(&mut self, inner: &Extent) {
        let start = (inner.columns.start as usize).div_ceil(LANES);
        let end = start.max(inner.columns.end as usize / LANES);
        for (stack, bound) in (start..end).zip(&mut self.depths[start..end]) {
            *bound = bound.max(inner.limit(stack));
        }
    }
    // ANCHOR_END: promise

    /// Starts a band afresh, with the promises of its large triangles.
    #[inline(always)]
    pub(crate) fn reset<S: Simd>(&mut self, simd: S, band: &Band) {
        self.depths.clear();
        self.depths.resize(band.stacks(), FARTHEST.to_bits().into());
        self.is_stale.clear();
        self.is_stale.resize(band.stacks(), false);
        if !band.bins.tuning.rejects_early {
            return;
        }
        for (number, group) in band.large_groups() {
            let inner = Extents::inner(simd, &Ready::new(simd, band, (number, group)), band);
            for n in 0..group.len().min(8) {
                self.promise(&inner.get(n));
            }
        }
    }
}

#[inline(always)]
fn farthest<S: Simd>(simd: S, tiles: &[Tile], stride: usize) -> i32 {
    let (mut least, mut index) = (i32x16::splat(simd, i32::MAX), 0);
    while let Some(tile) = tiles.get(index) {
        least = least.min(i32x16::load_array_ref(simd, &tile.depths));
        index += stride;
    }
    least.reduce_min()
}
