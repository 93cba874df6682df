//! The S-buffer of one band.

use crate::band::{Band, Tally};
use crate::batch::TEXTURED;
use crate::heap::Heap;
use crate::ready::Ready;
use ch00_canvas::Color;
use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::{BACKGROUND, SBuffer};
use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use std::ops::Range;

/// A band with more than a triangle for every so many columns has short spans.
const CROWDED: usize = 16;

/// One thread has one of these, and uses it for band after band.
#[derive(Clone, Debug, Default)]
pub(crate) struct SBand {
    sorted: SBuffer,
    heaps: Vec<Heap>,
    lost: Vec<Range<i32>>,
}

impl SBand {
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(
        &mut self,
        simd: S,
        band: &Band,
        pixels: &mut [Color],
        tally: &mut Tally,
    ) {
        let (Self { sorted, heaps, lost }, width) = (self, band.width as usize);
        let rows = band.lines.clone().zip(pixels.chunks_mut(width));
        if band.entries().count() * CROWDED <= width {
            sorted.reset(width, band.tuning.band.min(band.background.len()));
            spans(
                simd,
                band,
                tally,
                #[inline(always)]
                |span| sorted.insert(&span),
            );
            for (index, (line, pixels)) in rows.enumerate() {
                paint(simd, sorted.line(index), band, line, pixels);
            }
        } else {
            heaps.resize_with(band.lines.len().max(heaps.len()), Heap::default);
            heaps.iter_mut().for_each(|heap| heap.reset(width));
            spans(
                simd,
                band,
                tally,
                #[inline(always)]
                |span| heaps[span.line as usize].insert(simd, &span, lost),
            );
            for (heap, (line, pixels)) in heaps.iter().zip(rows) {
                pixels.fill(band.background[line as usize]);
                paint(simd, heap.spans(), band, line, pixels);
            }
        }
    }
}

/// Those that are not empty, with their lines counted from the band's first.
#[inline(always)]
fn spans<S: Simd>(simd: S, band: &Band, tally: &mut Tally, mut emit: impl FnMut(DepthSpan)) {
    for entry in band.entries() {
        let lines = band.lines_of(&entry.corners);
        (tally.visits, tally.spans) = (tally.visits + 1, tally.spans + lines.len());
        Ready::new(entry.corners, entry.surface).spans(
            simd,
            lines,
            band.width,
            #[inline(always)]
            |span| {
                if span.start < span.end {
                    emit(DepthSpan { line: span.line - band.lines.start, ..span });
                }
            },
        );
    }
}

#[inline(always)]
fn paint<S: Simd>(simd: S, spans: &[DepthSpan], band: &Band, line: i32, pixels: &mut [Color]) {
    for span in spans {
        let color =
            if span.surface == BACKGROUND { band.background[line as usize] } else { span.surface };
        let (rest, length) = (&mut pixels[span.start as usize..], span.pixels().len());
        match rest.first_chunk_mut::<8>() {
            _ if color >= TEXTURED => band.shade(color, line, span.start, &mut rest[..length]),
            // One masked store takes a short span, and has no loop whose length could be misjudged.
            Some(eight) if length <= 8 => {
                let is_inside = u32x8::from_fn(simd, |lane| lane as u32).simd_lt(length as u32);
                let old = u32x8::load_array_ref(simd, eight);
                is_inside.select(u32x8::splat(simd, color), old).store_array(eight);
            }
            _ => rest[..length].fill(color),
        }
    }
}
