//! The z-buffer of one band.

use crate::Simd as Width;
use crate::band::{Band, Tally};
use crate::batch::{Entry, TEXTURED};
use crate::depth_bounds::DepthBounds;
use crate::ready::Ready;
use ch00_canvas::Color;
use ch03_zbuffer::{DepthSpan, FARTHEST};
use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u32x16};

pub(crate) const LANES: usize = 16;

/// One thread has one of these, and uses it for band after band.
#[derive(Clone, Debug, Default)]
pub(crate) struct ZBand {
    depths: Vec<i32>,
    bounds: DepthBounds,
}

// ANCHOR: draw_span
/// The two slices start at the span's first pixel, and may run on into the next line.
#[inline(always)]
pub(crate) fn draw_span<S: Simd>(
    simd: S,
    span: &DepthSpan,
    depths: &mut [i32],
    pixels: &mut [Color],
) {
    let (lanes, step) = (i32x16::from_fn(simd, |lane| lane as i32), span.step.to_bits());
    let (mut new, mut left) = (lanes * step + span.depth.to_bits(), span.end - span.start);
    let surface = u32x16::splat(simd, span.surface);

    for (depths, pixels) in depths.as_chunks_mut().0.iter_mut().zip(pixels.as_chunks_mut().0) {
        let stored = i32x16::load_array_ref(simd, depths);
        let wins = lanes.simd_lt(left) & stored.simd_lt(new);
        wins.select(new, stored).store_array(depths);
        wins.select(surface, u32x16::load_array_ref(simd, pixels)).store_array(pixels);
        left -= LANES as i32;
        if left <= 0 {
            return;
        }
        new += step.wrapping_mul(LANES as i32);
    }
    // Fewer than sixteen pixels are left of the band.
    let done = (span.end - span.start - left) as usize;
    draw_by_pixel(&span.part(span.end - left..span.end), &mut depths[done..], &mut pixels[done..]);
}
// ANCHOR_END: draw_span

// ANCHOR: by_pixel
#[inline(always)]
fn draw_by_pixel(span: &DepthSpan, depths: &mut [i32], pixels: &mut [Color]) {
    for (x, (stored, pixel)) in (span.start..span.end).zip(depths.iter_mut().zip(pixels)) {
        if *stored < span.depth_at(x).to_bits() {
            (*stored, *pixel) = (span.depth_at(x).to_bits(), span.surface);
        }
    }
}
// ANCHOR_END: by_pixel

impl ZBand {
    // ANCHOR: draw
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(
        &mut self,
        simd: S,
        band: &Band,
        pixels: &mut [Color],
        tally: &mut Tally,
    ) {
        let width = band.width as usize;
        for (line, pixels) in band.lines.clone().zip(pixels.chunks_mut(width)) {
            pixels.fill(band.background[line as usize]);
        }
        if band.entries().next().is_none() {
            return;
        }
        let Self { depths, bounds } = self;
        depths.resize(pixels.len() + LANES, 0);
        depths.fill(FARTHEST.to_bits());
        bounds.reset(width.div_ceil(LANES));

        for &Entry { ref corners, surface } in band.entries() {
            tally.visits += 1;
            if band.tuning.rejects_early && bounds.hide(simd, corners, band, depths) {
                tally.rejected += 1;
                continue;
            }
            let (lines, depths) = (band.lines_of(corners), &mut depths[..pixels.len()]);
            let (first, is_wide) = (band.lines.start, band.tuning.simd != Width::Off);
            tally.spans += lines.len();
            Ready::new(*corners, surface).spans(
                simd,
                lines,
                band.width,
                #[inline(always)]
                |span| {
                    let at = (span.line - first) as usize * width + span.start as usize;
                    match is_wide {
                        true => draw_span(simd, &span, &mut depths[at..], &mut pixels[at..]),
                        false => draw_by_pixel(&span, &mut depths[at..], &mut pixels[at..]),
                    }
                },
            );
        }
        if band.has_textures() {
            shade_textures(band, pixels);
        }
    }
    // ANCHOR_END: draw
}

/// Where a textured triangle has won, the pixel holds its number. Only now is a texel fetched for it.
#[inline(always)]
fn shade_textures(band: &Band, pixels: &mut [Color]) {
    for (line, pixels) in band.lines.clone().zip(pixels.chunks_mut(band.width as usize)) {
        let mut start = 0;
        for run in pixels.chunk_by_mut(|a, b| a == b) {
            if run[0] >= TEXTURED {
                band.shade(run[0], line, start, run);
            }
            start += run.len() as i32;
        }
    }
}
