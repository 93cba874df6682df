//! Some of a mesh's triangles, made ready and filed by band. Each batch is one thread's work.

use crate::Subject;
use crate::corner::{Corner, extent};
use ch01_projection::{Cull, DVec3, Shot, Vertex, brightness, clip_polygon, lit};
use ch03_zbuffer::Mapping;
use std::ops::Range;

/// A surface below this is a colour. Above it is the number of a batch, and then of its textured triangle.
pub(crate) const TEXTURED: u32 = 1 << 24;
pub(crate) const MOST_BATCHES: usize = 128;

/// So many triangles are culled, and then filed while they are still in the cache.
const BLOCK: usize = 256;

/// A texture as it lies on one triangle.
#[derive(Clone, Debug)]
pub(crate) struct TexturedTriangle {
    pub(crate) mapping: Mapping,
    pub(crate) texture: usize,
    pub(crate) light: u32,
}

// ANCHOR: batch
/// A triangle, as a band is told of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) corners: [Corner; 3],
    /// Its colour, or the number of its textured triangle.
    pub(crate) surface: u32,
}

// ANCHOR_END: batch

#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    /// One for each band.
    pub(crate) bins: Vec<Vec<Entry>>,
    pub(crate) textured: Vec<TexturedTriangle>,
    polygon: Vec<Vertex>,
    /// How many entries the bins should have, and how many they may.
    filed: usize,
    room: usize,
}

/// What all the batches of a frame share.
pub(crate) struct Setting<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) shot: &'a Shot,
    pub(crate) to_lamp: Option<DVec3>,
    pub(crate) corners: &'a [Corner],
    pub(crate) codes: &'a [u8],
    pub(crate) height: i32,
    /// A line, shifted right by this, is its band.
    pub(crate) shift: u32,
    /// The entries that a batch may file, beyond two for each of its triangles.
    pub(crate) spare: usize,
}

impl Setting<'_> {
    #[inline(always)]
    fn faces_eye(&self, source: usize) -> bool {
        let Subject { mesh, normals, .. } = self.subject;
        let corner = mesh.positions[mesh.triangles[source][0] as usize];
        normals[source].dot(self.shot.camera.eye() - corner) > 0.0
    }

    #[inline(always)]
    fn light(&self, source: usize) -> u32 {
        let is_front = self.shot.cull == Cull::Back || self.faces_eye(source);
        let normal = self.subject.normals[source] * if is_front { 1.0 } else { -1.0 };
        match self.to_lamp {
            Some(to_lamp) => brightness(normal, to_lamp),
            None => 256,
        }
    }
}

impl Batch {
    #[inline(always)]
    pub(crate) fn set_up(&mut self, number: usize, sources: Range<usize>, setting: &Setting) {
        self.bins.resize_with(((setting.height as usize) >> setting.shift) + 1, Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        self.textured.clear();
        self.filed = 0;
        self.room = setting.spare.saturating_add(2 * sources.len());

        let (Setting { subject, corners, codes, .. }, mut survivors) = (setting, [0; BLOCK]);
        for first in sources.clone().step_by(BLOCK) {
            for &source in cull(first..sources.end.min(first + BLOCK), setting, &mut survivors) {
                let ([a, b, c], paint) = (subject.mesh.triangles[source], subject.paints[source]);
                let (a, b, c) = (a as usize, b as usize, c as usize);
                if codes[a] | codes[b] | codes[c] == 0 && paint.texture().is_none() {
                    let surface = lit(paint.color(), setting.light(source));
                    self.file(
                        Entry { corners: [corners[a], corners[b], corners[c]], surface },
                        setting,
                    );
                } else {
                    self.add_with_care(number, source, setting);
                }
            }
        }
    }

    // ANCHOR: file
    #[inline(always)]
    fn file(&mut self, entry: Entry, setting: &Setting) {
        let lines = extent(&entry.corners, 1, setting.height);
        if lines.is_empty() {
            return;
        }
        let bands = lines.start >> setting.shift..((lines.end - 1) >> setting.shift) + 1;
        self.filed += bands.len();
        if self.filed <= self.room {
            for band in bands {
                self.bins[band as usize].push(entry);
            }
        }
    }
    // ANCHOR_END: file

    /// How many times over its room the batch was filled, rounded up.
    pub(crate) fn crowding(&self) -> usize {
        self.filed.div_ceil(self.room.max(1))
    }

    /// A triangle that is textured, or has to be clipped.
    fn add_with_care(&mut self, number: usize, source: usize, setting: &Setting) {
        let (Setting { subject, shot: Shot { camera, lens, .. }, .. }, light) =
            (setting, setting.light(source));
        let uvs = subject.mesh.uvs.get(source).copied().unwrap_or_default();
        let positions = subject.mesh.corners(source).map(|it| camera.to_camera_space(it));
        self.polygon.clear();
        self.polygon
            .extend(positions.into_iter().zip(uvs).map(|(position, uv)| Vertex { position, uv }));
        if subject.mesh.triangles[source].iter().any(|&n| setting.codes[n as usize] != 0) {
            clip_polygon(lens, &mut self.polygon);
        }
        for last in 2..self.polygon.len() {
            let part = [0, last - 1, last].map(|n| self.polygon[n]);
            let surface = match subject.paints[source].texture() {
                None => lit(subject.paints[source].color(), light),
                Some(texture) => {
                    let mapping = Mapping::new(
                        part.map(|it| Vertex { position: lens.project(it.position), ..it }),
                    );
                    self.textured.push(TexturedTriangle {
                        mapping,
                        texture: texture as usize,
                        light,
                    });
                    (number as u32 + 1) * TEXTURED + self.textured.len() as u32 - 1
                }
            };
            let corners = part.map(|it| Corner::new(lens, it.position));
            self.file(Entry { corners, surface }, setting);
        }
    }
}

// ANCHOR: cull
/// The triangles that may show.
#[inline(always)]
fn cull<'a>(sources: Range<usize>, setting: &Setting, list: &'a mut [usize]) -> &'a [usize] {
    let (mut count, takes_both_sides) = (0, setting.shot.cull == Cull::None);
    for source in sources {
        let [a, b, c] = setting.subject.mesh.triangles[source];
        let code = |corner: u32| setting.codes[corner as usize];
        let is_in_view = code(a) & code(b) & code(c) == 0;
        // Every triangle is written down. One that fails is overwritten by the next.
        list[count] = source;
        count += usize::from(is_in_view & (takes_both_sides | setting.faces_eye(source)));
    }
    &list[..count]
}
// ANCHOR_END: cull
