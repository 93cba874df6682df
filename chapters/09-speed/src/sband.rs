//! The S-buffer of one band.

use crate::band::{Band, Tally};
use crate::chain::Chain;
use crate::depth_bounds::{DepthBounds, within, worth_asking};
use crate::extents::Extents;
use crate::heap::Heap;
use crate::queue::SpanQueue;
use crate::ready::Ready;
use crate::runs::Runs;
use crate::subject::TEXTURED;
use crate::texturing;
use ch00_canvas::Color;
use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::BACKGROUND;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};
use std::ops::Range;

/// A band with more than a triangle for every so many columns has short spans.
const CROWDED: usize = 16;

/// One thread has one of these, and uses it for band after band.
#[derive(Clone, Debug, Default)]
pub struct SBand {
    chains: Vec<Chain>,
    heaps: Vec<Heap>,
    lost: Vec<Range<i32>>,
    bounds: DepthBounds,
    queue: SpanQueue,
}

impl SBand {
    /// Paints the `background` of each line and the flat triangles, and leaves the others in
    /// `runs`.
    pub fn draw(
        &mut self,
        band: &Band,
        background: &[Color],
        pixels: &mut [Color],
        runs: &mut Runs,
        tally: &mut Tally,
    ) {
        let (Self { chains, heaps, lost, bounds, queue }, width) = (self, band.width as usize);
        let rows = band.lines.clone().zip(pixels.chunks_mut(width));
        runs.reset(band);
        if band.count() * CROWDED <= width {
            chains.resize_with(band.lines.len().max(chains.len()), Chain::default);
            chains.iter_mut().for_each(|chain| chain.reset(width));
            dispatch!(band.level(), simd => {
                spans(simd, band, bounds, queue, tally, #[inline(always)] |span| {
                    chains[span.line as usize].insert(&span);
                });
                for (chain, (line, pixels)) in chains.iter().zip(rows) {
                    paint(simd, chain.spans(), line, background[line as usize], pixels, runs);
                }
            });
        } else {
            heaps.resize_with(band.lines.len().max(heaps.len()), Heap::default);
            heaps.iter_mut().for_each(|heap| heap.reset(width));
            dispatch!(band.level(), simd => {
                spans(simd, band, bounds, queue, tally, #[inline(always)] |span| {
                    heaps[span.line as usize].insert(simd, &span, lost);
                });
                for (heap, (line, pixels)) in heaps.iter().zip(rows) {
                    pixels.fill(background[line as usize]);
                    paint(simd, heap.spans(), line, background[line as usize], pixels, runs);
                }
            });
        }
        runs.close(band);
    }
}

/// Those that are neither empty nor surely hidden, with their lines counted from the band's first.
#[inline(always)]
fn spans<S: Simd>(
    simd: S,
    band: &Band,
    bounds: &mut DepthBounds,
    queue: &mut SpanQueue,
    tally: &mut Tally,
    mut emit: impl FnMut(DepthSpan),
) {
    bounds.reset(simd, band);
    let mut outer = Extents::default();
    for (number, group) in band.groups() {
        let mut ready = Ready::new(simd, band, (number, group));
        let mut n = 0;
        let asked = worth_asking(simd, &ready, band);
        if asked != 0 {
            outer = Extents::outer(simd, &ready, band);
        }
        tally.visits += group.len();
        while n < group.len() {
            let mut open = 0..band.width;
            if asked >> n & 1 == 1 {
                open = bounds.narrow_as_promised(&outer.get(n));
                tally.rejected += usize::from(open.is_empty());
                n += usize::from(open.is_empty() || ready.spans(simd, n, band.width, queue));
            } else {
                while n < group.len()
                    && asked >> n & 1 == 0
                    && ready.spans(simd, n, band.width, queue)
                {
                    n += 1;
                }
            }
            let spans = queue.drain();
            tally.spans += spans.len();
            for span in spans {
                let span = within(span, &open);
                if span.start < span.end {
                    emit(DepthSpan { line: span.line - band.lines.start, ..span });
                }
            }
        }
    }
}

#[inline(always)]
fn paint<'a, S: Simd>(
    simd: S,
    spans: impl IntoIterator<Item = &'a DepthSpan>,
    line: i32,
    background: Color,
    pixels: &mut [Color],
    runs: &mut Runs,
) {
    for span in spans {
        let color = if span.surface == BACKGROUND { background } else { span.surface };
        let (rest, length) = (&mut pixels[span.start as usize..], span.pixels().len());
        if color >= TEXTURED {
            runs.add(color, line, span.start, span.end);
        } else if length <= 8 {
            texturing::paint(simd, u32x8::splat(simd, color), length as u32, rest);
        } else {
            rest[..length].fill(color);
        }
    }
}
