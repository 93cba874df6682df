//! A few lines of the frame, the triangles that reach into them, and their last step: colour.

use crate::Tuning;
use crate::batch::{Batch, Entry, TEXTURED, TexturedTriangle};
use crate::corner::{Corner, extent};
use ch00_canvas::Color;
use ch01_projection::{DVec2, lit};
use ch03_zbuffer::Texture;
use std::ops::Range;

/// What filling a frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Triangles, counted once for each band that they reach into.
    pub visits: usize,
    /// Those of them that were skipped as hidden.
    pub rejected: usize,
    /// The lines of the others.
    pub spans: usize,
}

pub(crate) struct Band<'a> {
    pub(crate) number: usize,
    pub(crate) lines: Range<i32>,
    pub(crate) width: i32,
    pub(crate) tuning: Tuning,
    pub(crate) batches: &'a [Batch],
    pub(crate) textures: &'a [Texture],
    pub(crate) background: &'a [Color],
}

impl Band<'_> {
    /// In the order of the mesh, so that a tie goes as it did in chapter 3.
    #[inline(always)]
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.batches.iter().flat_map(|batch| &batch.bins[self.number])
    }

    /// Those of a triangle's lines that are in the band.
    #[inline(always)]
    pub(crate) fn lines_of(&self, corners: &[Corner; 3]) -> Range<i32> {
        let lines = extent(corners, 1, self.lines.end);
        lines.start.max(self.lines.start)..lines.end
    }

    pub(crate) fn has_textures(&self) -> bool {
        self.batches.iter().any(|batch| !batch.textured.is_empty())
    }

    // ANCHOR: shade
    /// Paints pixels of a line, from column `start` on, with the textured triangle of this number.
    #[inline(always)]
    pub(crate) fn shade(&self, surface: u32, line: i32, start: i32, pixels: &mut [Color]) {
        let batch = &self.batches[(surface / TEXTURED - 1) as usize];
        let TexturedTriangle { mapping, light, texture } =
            &batch.textured[(surface % TEXTURED) as usize];
        let texture = &self.textures[*texture];
        for (start, pixels) in (start..).step_by(16).zip(pixels.chunks_mut(16)) {
            // In a loop of their own, the sixteen divisions can be done together.
            let mut places = [DVec2::ZERO; 16];
            for (lane, place) in places.iter_mut().enumerate() {
                *place = mapping.uv(start + lane as i32, line);
            }
            for (pixel, place) in pixels.iter_mut().zip(&places) {
                *pixel = lit(texture.sample(place.x, place.y), *light);
            }
        }
    }
    // ANCHOR_END: shade
}
