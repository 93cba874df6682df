//! A few lines of the frame, and the triangles that reach into them.

use crate::Subject;
use crate::batch::{Bin, Entry};
use crate::bins::Bins;
use crate::corner::{Corner, ONE};
use crate::tile::LANES;
use ch01_projection::{DVec2, DVec3, Vertex};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, f64x8, u64x8};
use std::ops::Range;

/// What filling a frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Triangles, counted once for each band that they reach into.
    pub visits: usize,
    /// Those of them that were skipped as hidden.
    pub rejected: usize,
    /// The lines of the others, once for each stretch of columns that was not skipped.
    pub spans: usize,
}

/// The first, second and third corners of eight triangles.
#[derive(Clone, Copy, Debug)]
pub struct Corners<S: Simd> {
    /// In pixels, and snapped.
    pub x: [f32x8<S>; 3],
    /// Likewise.
    pub y: [f32x8<S>; 3],
    /// In the bits of a `Depth`.
    pub depths: [f64x8<S>; 3],
}

/// One thread's job.
#[derive(Clone, Debug)]
pub struct Band<'a> {
    pub(crate) bins: &'a Bins,
    pub(crate) subject: &'a Subject,
    pub(crate) number: usize,
    /// Its lines of the frame.
    pub lines: Range<i32>,
    /// No triangle has a pixel outside these.
    pub columns: Range<i32>,
    /// The frame's.
    pub width: i32,
    pub(crate) sources: Range<u32>,
}

impl<'a> Band<'a> {
    /// The same band, with only those of the mesh's triangles. They keep their numbers.
    pub fn only(&self, sources: Range<u32>) -> Self {
        Self { sources, ..self.clone() }
    }

    /// Its triangles, up to eight at a time, with the number that the first of each has in the
    /// band. They are in the order of the mesh, so that a tie goes as it did in chapter 3.
    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = (u32, &'a [Entry])> {
        self.groups_of(|bin| &bin.entries)
    }

    /// The same for its large triangles alone, whose numbers then mean nothing.
    #[inline(always)]
    pub(crate) fn large_groups(&self) -> impl Iterator<Item = (u32, &'a [Entry])> {
        self.groups_of(|bin| &bin.large)
    }

    #[inline(always)]
    fn groups_of(&self, pick: fn(&Bin) -> &[Entry]) -> impl Iterator<Item = (u32, &'a [Entry])> {
        let mut before = 0;
        self.bins.batches.iter().flat_map(move |batch| {
            let all = pick(&batch.bins[self.number]);
            // Mostly the whole bin is wanted, and then a search would only wait for memory.
            let before_source = |source: u32| match all {
                [first, ..] if first.source >= source => 0,
                [.., last] if last.source < source => all.len(),
                _ => all.partition_point(|entry| entry.source < source),
            };
            let (start, end) = (before_source(self.sources.start), before_source(self.sources.end));
            let first = (before + start) as u32;
            before += all.len();
            (first..).step_by(8).zip(all[start..end].chunks(8))
        })
    }

    /// The instructions to draw it with.
    pub fn level(&self) -> fearless_simd::Level {
        self.bins.tuning.simd.level()
    }

    /// The tiles in one of its lines, and so its stacks of them.
    #[inline(always)]
    pub(crate) fn stacks(&self) -> usize {
        self.width as usize / LANES + 1
    }

    /// How many numbers its triangles have.
    pub(crate) fn count(&self) -> usize {
        self.bins.batches.iter().map(|batch| batch.bins[self.number].entries.len()).sum()
    }

    #[inline(always)]
    pub(crate) fn corner(&self, entry: &Entry, which: usize) -> Corner {
        match self.bins.corners.as_flattened().get(entry.corners[which] as usize) {
            Some(corner) => *corner,
            None => self.clipped(entry, which).0,
        }
    }

    /// Those of a group, in lanes. Lanes that it does not fill repeat its last triangle.
    #[inline(always)]
    pub fn corners<S: Simd>(&self, simd: S, group: &[Entry]) -> Corners<S> {
        let (mut places, mut depths) = ([[0; 8]; 3], [[0.0; 8]; 3]);
        for lane in 0..8 {
            for which in 0..3 {
                let Corner { x, y, depth } = self.corner(&group[lane.min(group.len() - 1)], which);
                places[which][lane] = u64::from(x.to_bits()) | u64::from(y.to_bits()) << 32;
                depths[which][lane] = depth;
            }
        }
        let [mut x, mut y] = [[f32x8::splat(simd, 0.0); 3]; 2];
        for which in 0..3 {
            let (low, high) = u64x8::load_array(simd, places[which]).bitcast::<f32x16<S>>().split();
            (x[which], y[which]) = low.deinterleave(high);
        }
        Corners { x, y, depths: depths.map(|depths| f64x8::load_array(simd, depths)) }
    }

    #[inline(always)]
    fn clipped(&self, entry: &Entry, which: usize) -> &(Corner, Vertex) {
        let batch = &self.bins.batches[entry.source as usize / self.bins.batch];
        &batch.clipped[entry.corners[which] as usize - 8 * self.bins.corners.len()]
    }

    /// A triangle's corners, for a mesh whose uv is (0, 0), (1, 0), (0, 1) everywhere. In the place
    /// of z is `near / z`, or in a parallel view 1.
    #[inline(always)]
    pub fn weights(&self, entry: &Entry) -> [Vertex; 3] {
        let mut vertices =
            [DVec2::ZERO, DVec2::X, DVec2::Y].map(|uv| Vertex { uv, ..Vertex::default() });
        for (which, vertex) in vertices.iter_mut().enumerate() {
            let Corner { x, y, depth } = self.corner(entry, which);
            let depth = if self.bins.shot.is_some() { depth / ONE } else { 1.0 };
            vertex.position = DVec3::new(x.into(), y.into(), depth);
            if entry.corners[which] as usize >= 8 * self.bins.corners.len() {
                vertex.uv = self.clipped(entry, which).1.uv;
            }
        }
        vertices
    }

    /// A triangle's corners as chapter 1 gives them, but snapped.
    #[inline(always)]
    pub(crate) fn vertices(&self, entry: &Entry) -> [Vertex; 3] {
        let mesh = &self.subject.mesh;
        let uvs = mesh.uvs.get(entry.source as usize).copied().unwrap_or_default();
        let mut vertices = [Vertex::default(); 3];
        for (which, vertex) in vertices.iter_mut().enumerate() {
            let (z, uv) = match (&self.bins.shot, mesh.positions.get(entry.corners[which] as usize))
            {
                (Some(shot), Some(&position)) => {
                    (shot.camera.to_camera_space(position).z, uvs[which])
                }
                _ => (self.clipped(entry, which).1.position.z, self.clipped(entry, which).1.uv),
            };
            let Corner { x, y, .. } = self.corner(entry, which);
            *vertex = Vertex { position: DVec3::new(x.into(), y.into(), z), uv };
        }
        vertices
    }
}
