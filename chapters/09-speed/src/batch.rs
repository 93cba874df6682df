//! Some of a mesh's triangles, filed by band. Each batch is one thread's work.

use crate::Subject;
use crate::corner::{Corner, Place};
use ch01_projection::{Cull, DVec3, Shot, Vertex, clip_polygon};
use fearless_simd::mask64x8;
use fearless_simd::prelude::*;
use std::ops::Range;

/// In pixels, both ways.
const LARGE: i32 = 64;

// ANCHOR: batch
/// A triangle, as a band is told of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    /// The numbers of its corners. Those that clipping has made come after the mesh's own.
    pub(crate) corners: [u32; 3],
    /// Its lit colour, or `TEXTURED` plus its brightness.
    pub(crate) surface: u32,
    /// Its index in the mesh.
    pub source: u32,
}
// ANCHOR_END: batch

#[derive(Clone, Debug, Default)]
pub(crate) struct Bin {
    pub(crate) entries: Vec<Entry>,
    /// Once more, those that are large enough to hide a good deal.
    pub(crate) large: Vec<Entry>,
    /// None of them has a pixel outside these.
    pub(crate) columns: Range<i32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    /// One for each band.
    pub(crate) bins: Vec<Bin>,
    /// The corners of clipped triangles, on the screen and in camera space.
    pub(crate) clipped: Vec<(Corner, Vertex)>,
    polygon: Vec<Vertex>,
    /// How many entries the bins should have, and how many they may.
    filed: usize,
    room: usize,
}

/// What all the batches of a frame share.
pub(crate) struct Setting<'a> {
    pub(crate) subject: &'a Subject,
    /// Without one, nothing is culled or clipped.
    pub(crate) shot: Option<&'a Shot>,
    pub(crate) to_lamp: Option<DVec3>,
    pub(crate) places: &'a [Place],
    pub(crate) height: usize,
    /// A line, shifted right by this, is its band.
    pub(crate) shift: u32,
    /// The entries that a batch may file, beyond two for each of its triangles.
    pub(crate) spare: usize,
}

impl Batch {
    /// Takes the subject's `Faces` with these numbers.
    #[inline(always)]
    pub(crate) fn set_up<S: Simd>(&mut self, simd: S, numbers: Range<usize>, setting: &Setting) {
        self.bins.resize_with((setting.height >> setting.shift) + 1, Bin::default);
        for bin in &mut self.bins {
            bin.entries.clear();
            bin.large.clear();
            bin.columns = Range { start: i32::MAX, end: 0 };
        }
        self.clipped.clear();
        self.filed = 0;
        self.room = setting.spare.saturating_add(2 * 8 * numbers.len());
        let culls = setting.shot.is_some_and(|shot| shot.cull == Cull::Back);

        // ANCHOR: cull
        for number in numbers {
            let (faces, planes) = (&setting.subject.faces[number], &setting.subject.planes[number]);
            let facing = match setting.shot {
                Some(shot) if culls || setting.to_lamp.is_some() => {
                    planes.facing(simd, shot.camera.eye())
                }
                _ => mask64x8::splat(simd, true),
            };
            let mut kept = if culls { facing.to_bitmask() } else { 0xff };
            if kept == 0 {
                continue;
            }
            let sighting = faces.sight(simd, setting.places);
            let surfaces = faces.surfaces(simd, planes, facing, setting.to_lamp);
            kept &= sighting.may_show;
            while kept != 0 {
                let lane = kept.trailing_zeros() as usize % 8;
                kept &= kept - 1;
                let [a, b, c] = &faces.corners;
                let (corners, source) = ([a[lane], b[lane], c[lane]], (8 * number + lane) as u32);
                let entry = Entry { corners, surface: surfaces[lane], source };
                match sighting.needs_clipping >> lane & 1 {
                    0 => self.file(entry, sighting.first[lane], sighting.end[lane], setting),
                    _ => self.clip(source, surfaces[lane], setting),
                }
            }
        }
        // ANCHOR_END: cull
    }

    // ANCHOR: file
    /// The two places are the corners of a box round the triangle.
    #[inline(always)]
    fn file(&mut self, entry: Entry, first: Place, end: Place, setting: &Setting) {
        let bands = (first >> 16) >> setting.shift..(((end >> 16) - 1) >> setting.shift) + 1;
        self.filed += bands.len();
        if self.filed <= self.room {
            let (left, right) = (first & 0xffff, end & 0xffff);
            let is_large = (right - left >= LARGE) & ((end >> 16) - (first >> 16) >= LARGE);
            for bin in &mut self.bins[bands.start as usize..bands.end as usize] {
                bin.entries.push(entry);
                bin.columns = bin.columns.start.min(left)..bin.columns.end.max(right);
                if is_large && setting.shot.is_some() {
                    bin.large.push(entry);
                }
            }
        }
    }
    // ANCHOR_END: file

    /// How many times over its room the batch was filled, rounded up.
    pub(crate) fn crowding(&self) -> usize {
        self.filed.div_ceil(self.room.max(1))
    }

    /// Few triangles cross the edge of the view, so chapter 1 may take them one at a time.
    fn clip(&mut self, source: u32, surface: u32, setting: &Setting) {
        let Some(Shot { camera, lens, .. }) = setting.shot else { return };
        self.polygon.clear();
        self.polygon.extend(setting.subject.vertices(source as usize, camera));
        clip_polygon(lens, &mut self.polygon);

        let first = self.clipped.len();
        self.clipped.extend(self.polygon.iter().map(|&vertex| {
            let projected = lens.project(vertex.position);
            (Corner::new(projected.with_z(lens.near() / projected.z)), vertex)
        }));
        for last in first + 2..self.clipped.len() {
            let part = [first, last - 1, last];
            let places = part.map(|n| self.clipped[n].0.place(lens.size()));
            let [columns, lines] = [places.map(|it| it & 0xffff), places.map(|it| it >> 16)];
            let corner = |pick: fn(i32, i32) -> i32| {
                let of = |[a, b, c]: [i32; 3]| pick(pick(a, b), c);
                of(lines) << 16 | of(columns)
            };
            let (start, end) = (corner(i32::min), corner(i32::max));
            if start >> 16 < end >> 16 {
                let corners = part.map(|n| (setting.places.len() + n) as u32);
                self.file(Entry { corners, surface, source }, start, end, setting);
            }
        }
    }
}
