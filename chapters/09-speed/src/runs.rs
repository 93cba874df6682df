//! What each triangle has won of a band.

use crate::band::Band;
use crate::batch::Entry;
use crate::subject::TEXTURED;
use ch00_canvas::Color;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};

/// Pixels next to each other that show one triangle.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The frame's line that it lies on.
    pub line: i32,
    /// Its first pixel.
    pub start: i32,
    /// One past its last.
    pub end: i32,
    /// The triangle's run before this one.
    previous: u32,
}

/// A triangle that has runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seen {
    /// Which it is.
    pub entry: Entry,
    latest: u32,
}

// ANCHOR: runs
/// For each of a band's triangles that is still to be shaded, a chain of its runs.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    all: Vec<Run>,
    /// For each triangle's number, the index of its latest run.
    latest: Vec<u32>,
    seen: Vec<Seen>,
}

const NONE: u32 = u32::MAX;

impl Runs {
    /// A surface that is a colour needs no more work, and is left out.
    #[inline(always)]
    pub(crate) fn add(&mut self, surface: u32, line: i32, start: i32, end: i32) {
        if let Some(latest) = self.latest.get_mut(surface.wrapping_sub(TEXTURED) as usize) {
            let previous = std::mem::replace(latest, self.all.len() as u32);
            self.all.push(Run { line, start, end, previous });
        }
    }
    // ANCHOR_END: runs

    pub(crate) fn reset(&mut self, band: &Band) {
        self.all.clear();
        self.latest.clear();
        self.latest.resize(band.count(), NONE);
    }

    /// Lists the triangles that have any, once all are in.
    pub(crate) fn close(&mut self, band: &Band) {
        self.seen.clear();
        if self.all.is_empty() {
            return;
        }
        self.seen.resize(self.latest.len(), Seen::default());
        let mut count = 0;
        for (first, group) in band.groups() {
            for (&entry, &latest) in group.iter().zip(&self.latest[first as usize..]) {
                self.seen[count] = Seen { entry, latest };
                count += usize::from(latest != NONE);
            }
        }
        self.seen.truncate(count);
    }

    /// In the order of the mesh.
    #[inline(always)]
    pub fn seen(&self) -> &[Seen] {
        &self.seen
    }

    /// Those of one triangle.
    #[inline(always)]
    pub fn of(&self, seen: &Seen) -> impl Iterator<Item = &Run> {
        let latest = self.all.get(seen.latest as usize);
        std::iter::successors(latest, |run| self.all.get(run.previous as usize))
    }

    /// Reads them from the numbers that a z-buffer has left in the band's pixels.
    pub fn find(&mut self, band: &Band, pixels: &[Color]) {
        self.reset(band);
        dispatch!(band.level(), simd => self.scan(simd, band, pixels));
        self.close(band);
    }

    #[inline(always)]
    fn scan<S: Simd>(&mut self, simd: S, band: &Band, pixels: &[Color]) {
        let (left, right) = (band.columns.start, band.columns.end);
        if left == right {
            return;
        }
        for (line, pixels) in band.lines.clone().zip(pixels.chunks(band.width as usize)) {
            let pixels = &pixels[left as usize..right as usize];
            let mut start = 0;
            for first in (1..pixels.len()).step_by(64) {
                let mut changes = changes(simd, &pixels[first - 1..]);
                while changes != 0 {
                    let end = first + changes.trailing_zeros() as usize;
                    changes &= changes - 1;
                    self.add(pixels[start], line, left + start as i32, left + end as i32);
                    start = end;
                }
            }
            self.add(pixels[start], line, left + start as i32, right);
        }
    }
}

/// A bit for each of the first 64 pixels that differs from the next.
#[inline(always)]
fn changes<S: Simd>(simd: S, pixels: &[Color]) -> u64 {
    let mut bits = 0;
    for first in [0, 16, 32, 48] {
        let Some(some) = pixels.get(first..first + 17) else {
            for (n, pair) in pixels.windows(2).enumerate().skip(first) {
                bits |= u64::from(pair[0] != pair[1]) << n;
            }
            break;
        };
        let (these, next) =
            (u32x16::from_slice(simd, &some[..16]), u32x16::from_slice(simd, &some[1..]));
        bits |= these.simd_ne(next).to_bitmask() << first;
    }
    bits
}
