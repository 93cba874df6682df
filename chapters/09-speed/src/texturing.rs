//! Chapter 3's texels for a band's runs, in short loops that each do one thing.

use crate::band::Band;
use crate::lanes::{ROUNDER, lit};
use crate::mapping::{FastMapping, uvs_one_by_one};
use crate::runs::{Run, Runs};
use crate::subject::{TEXTURED, Texels};
use ch00_canvas::Color;
use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i32x8, u32x8, u32x16};

/// So many pixels stay in the nearest cache between the loops.
const ROOM: usize = 512;
/// So many triangles are set up one after another, so that none waits for its divisions.
const TRIANGLES: usize = 16;

/// Up to eight pixels of a run.
#[derive(Clone, Copy, Debug, Default)]
struct Piece {
    /// The index of the first in the band.
    at: u32,
    count: u16,
    brightness: u16,
}

/// Pixels that wait for their texels, all from one texture.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(crate) struct Texturing {
    /// With 32 fraction bits.
    u: [f64; ROOM],
    v: [f64; ROOM],
    /// First their indices, and then the texels themselves.
    texels: [u32; ROOM],
    pieces: [Piece; ROOM],
}

impl Default for Texturing {
    fn default() -> Self {
        Self { u: [0.0; ROOM], v: [0.0; ROOM], texels: [0; ROOM], pieces: [Piece::default(); ROOM] }
    }
}

impl Texturing {
    #[inline(always)]
    pub(crate) fn shade<S: Simd>(
        &mut self,
        simd: S,
        band: &Band,
        runs: &Runs,
        pixels: &mut [Color],
    ) {
        let (mut waiting, mut count, mut pieces) = (&band.subject.textures[0], 0, 0);
        let mut mappings = [FastMapping::default(); TRIANGLES];
        for some in runs.seen().chunks(TRIANGLES) {
            for (mapping, seen) in mappings.iter_mut().zip(some) {
                *mapping = FastMapping::new(simd, &band.vertices(&seen.entry));
            }
            for (mapping, seen) in mappings.iter().zip(some) {
                let texture = band.subject.texture(seen.entry.source as usize);
                if !std::ptr::eq(texture, waiting) {
                    self.finish(simd, count, pieces, waiting, pixels);
                    (waiting, count, pieces) = (texture, 0, 0);
                }
                let brightness = (seen.entry.surface - TEXTURED) as u16;
                for &Run { line, start, end, .. } in runs.of(seen) {
                    let (row, at_left) =
                        ((line - band.lines.start) * band.width, mapping.on_line(line));
                    let mut x = start;
                    while x < end {
                        if count > ROOM - 8 {
                            self.finish(simd, count, pieces, texture, pixels);
                            (count, pieces) = (0, 0);
                        }
                        let [u, v] = match mapping.is_tame {
                            true => mapping.uvs(simd, at_left, x),
                            false => uvs_one_by_one(simd, band.vertices(&seen.entry), x, line),
                        };
                        u.store_slice(&mut self.u[count..count + 8]);
                        v.store_slice(&mut self.v[count..count + 8]);
                        let piece = Piece {
                            at: (row + x) as u32,
                            count: (end - x).min(8) as u16,
                            brightness,
                        };
                        self.pieces[pieces % ROOM] = piece;
                        (x, count, pieces) = (x + 8, count + usize::from(piece.count), pieces + 1);
                    }
                }
            }
        }
        self.finish(simd, count, pieces, waiting, pixels);
    }

    // ANCHOR: finish
    #[inline(always)]
    fn finish<S: Simd>(
        &mut self,
        simd: S,
        count: usize,
        pieces: usize,
        texture: &Texels,
        pixels: &mut [Color],
    ) {
        let (texels, width, height) = (&texture.texels[..], texture.width, texture.height);
        let waiting = self.texels[..count.next_multiple_of(8)].as_chunks_mut().0;
        let uvs = self.u.as_chunks().0.iter().zip(self.v.as_chunks().0);
        for (indices, (u, v)) in waiting.iter_mut().zip(uvs) {
            *indices = (cells(simd, v, height) * width + cells(simd, u, width)).to_array();
        }
        // Nothing here waits for anything else, so dozens of texels are on their way at once.
        for eight in waiting {
            for index in eight {
                *index = texels[*index as usize];
            }
        }
        let mut first = 0;
        for &Piece { at, count, brightness } in &self.pieces[..pieces] {
            let texels = u32x8::from_slice(simd, &self.texels[first..first + 8]);
            let colors = lit(texels, u32x8::splat(simd, brightness.into()));
            paint(simd, colors, count.into(), &mut pixels[at as usize..]);
            first += usize::from(count);
        }
    }
    // ANCHOR_END: finish
}

/// Chapter 3's `cell`, for numbers that have 32 fraction bits already.
#[inline(always)]
fn cells<S: Simd>(simd: S, numbers: &[f64; 8], count: u32) -> u32x8<S> {
    let fractions =
        (f64x8::load_array_ref(simd, numbers).trunc() + ROUNDER).to_bits() & 0xffff_ffff;
    let (low, high) = (fractions * u64::from(count)).bitcast::<u32x16<S>>().split();
    low.unzip_high(high)
}

/// Writes the first `count` lanes, with no loop whose length could be misjudged.
#[inline(always)]
pub fn paint<S: Simd>(simd: S, colors: u32x8<S>, count: u32, pixels: &mut [Color]) {
    if let Some(eight) = pixels.first_chunk_mut() {
        let is_inside = i32x8::from_fn(simd, |lane| lane as i32).simd_lt(count as i32);
        is_inside.select(colors, u32x8::load_array_ref(simd, eight)).store_array(eight);
    } else {
        pixels
            .iter_mut()
            .zip(colors.to_array())
            .take(count as usize)
            .for_each(|(to, color)| *to = color);
    }
}
