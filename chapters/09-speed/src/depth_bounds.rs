//! Telling where a triangle is hidden in a band, without finding its spans.

use crate::extents::Extent;
use crate::tile::{LANES, Tile, tiles_of};
use ch03_zbuffer::FARTHEST;
use fearless_simd::i32x16;
use fearless_simd::prelude::*;
use std::ops::Range;

// ANCHOR: bounds
/// For each stack of tiles in a band: a depth that no pixel will be behind in the end.
#[derive(Clone, Debug, Default)]
pub(crate) struct DepthBounds {
    depths: Vec<f64>,
    /// Whether something has been drawn there since we last looked.
    is_stale: Vec<bool>,
}

impl DepthBounds {
    /// A triangle's columns, less those at both ends in which it is surely hidden.
    #[inline(always)]
    pub(crate) fn narrow<S: Simd>(
        &mut self,
        simd: S,
        outer: &Extent,
        tiles: &[Tile],
    ) -> Range<i32> {
        let Range { mut start, mut end } = tiles_of(&outer.columns);
        while start < end && self.hides(simd, start, outer.limit(start), tiles) {
            start += 1;
        }
        while start + 1 < end && self.hides(simd, end - 1, outer.limit(end - 1), tiles) {
            end -= 1;
        }
        self.is_stale[start..end].fill(true);
        (start * LANES) as i32..(end * LANES) as i32
    }

    #[inline(always)]
    fn hides<S: Simd>(&mut self, simd: S, stack: usize, nearest: f64, tiles: &[Tile]) -> bool {
        if self.depths[stack] < nearest && std::mem::take(&mut self.is_stale[stack]) {
            let seen = farthest(simd, &tiles[stack..], self.depths.len());
            self.depths[stack] = self.depths[stack].max(seen.into());
        }
        self.depths[stack] >= nearest
    }
    // ANCHOR_END: bounds

    // ANCHOR: promise
    /// Raises the bounds of the stacks that a triangle will cover whole, before it is drawn.
    #[inline(always)]
    pub(crate) fn promise(&mut self, inner: &Extent) {
        let start = (inner.columns.start as usize).div_ceil(LANES);
        let end = start.max(inner.columns.end as usize / LANES);
        for (stack, bound) in (start..end).zip(&mut self.depths[start..end]) {
            *bound = if inner.limit(stack) > *bound { inner.limit(stack) } else { *bound };
        }
    }
    // ANCHOR_END: promise

    pub(crate) fn reset(&mut self, stacks: usize) {
        self.depths.clear();
        self.depths.resize(stacks, FARTHEST.to_bits().into());
        self.is_stale.clear();
        self.is_stale.resize(stacks, false);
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
