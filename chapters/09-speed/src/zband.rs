//! The z-buffer of one band.

use crate::Simd as Width;
use crate::band::{Band, Tally};
use crate::depth_bounds::{DepthBounds, within, worth_asking};
use crate::extents::{Extent, Extents};
use crate::queue::SpanQueue;
use crate::ready::Ready;
use crate::tile::{CLEAR, LANES, Tile, draw_by_pixel, draw_span, tiles_of};
use ch00_canvas::Color;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use std::ops::Range;

/// One thread has one of these, and uses it for band after band.
#[derive(Clone, Debug, Default)]
pub struct ZBand {
    /// Line after line. Where a depth is `FARTHEST`, its surface is rubbish.
    tiles: Vec<Tile>,
    /// Whether every depth is.
    is_clear: bool,
    /// The tiles in a line, and the frame's line that is the first here.
    stride: usize,
    first: i32,
    bounds: DepthBounds,
    queue: SpanQueue,
}

impl ZBand {
    /// Finds each pixel's surface: a colour, or `TEXTURED` plus the number of a triangle.
    pub fn draw(&mut self, band: &Band, tally: &mut Tally) {
        (self.stride, self.first) = (band.stacks(), band.lines.start);
        if !std::mem::take(&mut self.is_clear) {
            self.tiles.clear();
        }
        self.tiles.resize(self.tiles.len().max(self.stride * band.lines.len()), CLEAR);
        dispatch!(band.level(), simd => {
            self.bounds.reset(simd, band);
            self.triangles(simd, band, tally);
        });
    }

    /// Writes those surfaces into the band's part of the frame, and each line's `background` where
    /// there is none. While it waits for the frame's memory, it clears the depths for the next
    /// band, unless it `keeps_depths`.
    pub fn copy_out(
        &mut self,
        band: &Band,
        background: &[Color],
        pixels: &mut [Color],
        keeps_depths: bool,
    ) {
        let (tiles, width) = (tiles_of(&band.columns), band.width as usize);
        let rows = pixels.chunks_mut(width).zip(self.tiles.chunks_mut(self.stride));
        dispatch!(band.level(), simd => {
            for (line, (pixels, row)) in band.lines.clone().zip(rows) {
                let (left, rest) = pixels.split_at_mut(tiles.start * LANES);
                let (middle, right) = rest.split_at_mut(rest.len().min(tiles.len() * LANES));
                let background = background[line as usize];
                let (whole, last) = middle.as_chunks_mut();
                let mut row = row[tiles.clone()].iter_mut();
                left.fill(background);
                for (pixels, tile) in whole.iter_mut().zip(&mut row) {
                    *pixels = tile.take(simd, background, keeps_depths);
                }
                if let Some(tile) = row.next() {
                    last.copy_from_slice(&tile.take(simd, background, keeps_depths)[..last.len()]);
                }
                right.fill(background);
            }
        });
        self.is_clear = !keeps_depths;
    }

    /// The bits of a pixel's depth, and its surface. It must lie in the band's columns.
    #[inline(always)]
    pub fn pixel(&mut self, x: i32, line: i32) -> (&mut i32, &mut u32) {
        let tile = &mut self.tiles[(line - self.first) as usize * self.stride + x as usize / LANES];
        (&mut tile.depths[x as usize % LANES], &mut tile.surfaces[x as usize % LANES])
    }

    #[inline(always)]
    fn triangles<S: Simd>(&mut self, simd: S, band: &Band, tally: &mut Tally) {
        let mut outer = Extents::default();
        for (number, group) in band.groups() {
            let mut ready = Ready::new(simd, band, (number, group));
            let asked = worth_asking(simd, &ready, band);
            if asked != 0 {
                outer = Extents::outer(simd, &ready, band);
            }
            tally.visits += group.len();
            for n in 0..group.len().min(8) {
                if asked >> n & 1 == 1 {
                    self.tall_triangle(simd, band, (&mut ready, n), &outer.get(n), tally);
                    continue;
                }
                while !ready.spans(simd, n, band.width, &mut self.queue) {
                    self.empty_queue(simd, band, None, tally);
                }
            }
            self.empty_queue(simd, band, None, tally);
        }
    }

    /// Draws it only where the bounds leave it a chance.
    #[inline(always)]
    fn tall_triangle<S: Simd>(
        &mut self,
        simd: S,
        band: &Band,
        (ready, n): (&mut Ready, usize),
        outer: &Extent,
        tally: &mut Tally,
    ) {
        self.empty_queue(simd, band, None, tally);
        let (mut stacks, first_line) = (tiles_of(&outer.columns), ready.first[n]);
        let mut is_hidden = true;
        loop {
            let tiles = &self.tiles[..self.stride * band.lines.len()];
            let open = self.bounds.next_open(simd, outer, &mut stacks, tiles);
            if open.is_empty() {
                break;
            }
            is_hidden = false;
            ready.first[n] = first_line;
            let mut is_done = false;
            while !is_done {
                is_done = ready.spans(simd, n, band.width, &mut self.queue);
                self.empty_queue(simd, band, Some(open.clone()), tally);
            }
        }
        tally.rejected += usize::from(is_hidden);
    }

    /// Draws the spans, or as much of them as lies in these columns.
    #[inline(always)]
    fn empty_queue<S: Simd>(
        &mut self,
        simd: S,
        band: &Band,
        columns: Option<Range<i32>>,
        tally: &mut Tally,
    ) {
        let (spans, tiles) = (self.queue.drain(), &mut self.tiles[..]);
        let (first, stride) = (self.first, self.stride);
        tally.spans += spans.len();
        if band.bins.tuning.simd == Width::Off {
            return spans.for_each(|span| {
                let span = columns.as_ref().map_or(span, |columns| within(span, columns));
                draw_by_pixel(&span, &mut tiles[(span.line - first) as usize * stride..])
            });
        }
        for mut span in spans {
            if let Some(columns) = &columns {
                span = within(span, columns);
                if span.start >= span.end {
                    continue;
                }
            }
            draw_span(simd, &span, &mut tiles[(span.line - first) as usize * stride..]);
        }
    }
}
