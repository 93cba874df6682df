//! Keeps a frame of a great many large triangles from filling the memory with spans.

use super::views::Numbers;
use crate::{DepthSpan, Painter, Visibility, ZBuffer};
use ch00_canvas::Frame;

/// 400 MB of them.
const MOST_SPANS: usize = 1 << 24;

/// Drops what is hidden so far, whenever there are too many spans. The picture stays the same.
#[derive(Clone, Copy)]
pub(super) struct Thinner {
    /// The last span on a pixel wins it, and not the nearest.
    is_painter: bool,
    most: usize,
    triangles: usize,
}

impl Thinner {
    pub(super) fn new(is_painter: bool) -> Self {
        Self { is_painter, most: MOST_SPANS, triangles: 0 }
    }

    #[inline]
    pub(super) fn after_triangle(&mut self, bands: &mut [Vec<DepthSpan>], width: usize) {
        let count = |bands: &[Vec<_>]| bands.iter().map(Vec::len).sum::<usize>();
        self.triangles += 1;
        if self.triangles.is_multiple_of(256) && count(bands) > self.most {
            bands.iter_mut().for_each(|band| self.thin(band, width));
            self.most = self.most.max(2 * count(bands));
        }
    }

    fn thin(&self, band: &mut Vec<DepthSpan>, width: usize) {
        let lines = || band.iter().map(|span| span.line);
        let Some((top, bottom)) = lines().min().zip(lines().max()) else { return };
        let mut frame = Frame::new(width, (bottom - top + 1) as usize);
        let numbered = (0..).zip(&*band);
        let numbered =
            numbered.map(|(surface, it)| DepthSpan { line: it.line - top, surface, ..*it });
        match self.is_painter {
            true => Painter.draw(numbered, &Numbers, &mut frame),
            false => ZBuffer::default().draw(numbered, &Numbers, &mut frame),
        };
        let mut kept = Vec::new();
        for row in frame.pixels().chunks(width) {
            let mut start = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let pixels = start..start + run.len() as i32;
                start = pixels.end;
                kept.extend(run[0].checked_sub(1).map(|index| band[index as usize].part(pixels)));
            }
        }
        band.clear();
        band.extend(kept);
    }
}
