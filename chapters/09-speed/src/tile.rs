//! Sixteen pixels of a z-buffer, and a span against them.

use ch00_canvas::Color;
use ch03_zbuffer::{DepthSpan, FARTHEST};
use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u32x16};
use std::ops::Range;

pub(crate) const LANES: usize = 16;

// ANCHOR: tile
/// The cache deals in 64 bytes, and a write that lies across two such pieces takes twice as long.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Tile {
    pub(crate) depths: [i32; LANES],
    pub(crate) surfaces: [u32; LANES],
}
// ANCHOR_END: tile

pub(crate) const CLEAR: Tile = Tile { depths: [FARTHEST.to_bits(); LANES], surfaces: [0; LANES] };

impl Tile {
    /// Its surfaces, with the `background` where nothing has been drawn.
    #[inline(always)]
    pub(crate) fn take<S: Simd>(
        &mut self,
        simd: S,
        background: Color,
        keeps_depths: bool,
    ) -> [Color; LANES] {
        let is_bare = i32x16::load_array_ref(simd, &self.depths).simd_eq(FARTHEST.to_bits());
        if !keeps_depths {
            self.depths = CLEAR.depths;
        }
        let surfaces = u32x16::load_array_ref(simd, &self.surfaces);
        is_bare.select(u32x16::splat(simd, background), surfaces).to_array()
    }
}

// ANCHOR: draw_span
#[inline(always)]
pub(crate) fn draw_span<S: Simd>(simd: S, span: &DepthSpan, line: &mut [Tile]) {
    let (mut tile, step) = (span.start as usize / LANES, span.step.to_bits());
    // Each lane's place in the span. Before its start, that is below zero, and so very large.
    let mut places = i32x16::from_fn(simd, |lane| lane as i32) - (span.start & 15);
    let mut new = places * step + span.depth.to_bits();
    let (length, surface) = ((span.end - span.start) as u32, u32x16::splat(simd, span.surface));
    loop {
        let Tile { depths, surfaces } = &mut line[tile];
        let stored = i32x16::load_array_ref(simd, depths);
        let wins = places.cast_unsigned().simd_lt(length) & stored.simd_lt(new);
        wins.select(new, stored).store_array(depths);
        wins.select(surface, u32x16::load_array_ref(simd, surfaces)).store_array(surfaces);
        tile += 1;
        if tile * LANES >= span.end as usize {
            return;
        }
        (places, new) = (places + LANES as i32, new + step.wrapping_mul(LANES as i32));
    }
}
// ANCHOR_END: draw_span

// ANCHOR: by_pixel
#[inline(always)]
pub(crate) fn draw_by_pixel(span: &DepthSpan, line: &mut [Tile]) {
    for x in span.start..span.end {
        let (tile, lane) = (&mut line[x as usize / LANES], x as usize % LANES);
        if tile.depths[lane] < span.depth_at(x).to_bits() {
            (tile.depths[lane], tile.surfaces[lane]) = (span.depth_at(x).to_bits(), span.surface);
        }
    }
}
// ANCHOR_END: by_pixel

/// Those of a line that hold any of these columns.
#[inline(always)]
pub(crate) fn tiles_of(columns: &Range<i32>) -> Range<usize> {
    columns.start as usize / LANES..(columns.end as usize).div_ceil(LANES)
}
