//! A model in the making, which files of either format add to.

use crate::files::Fetch;
use crate::textures::{Textures, Variant};
use crate::{STUDIO, clamp, flat};
use anyhow::{Result, ensure};
use ch00_canvas::Color;
use ch00_canvas::color::channels;
use glam::{DVec2, DVec3, Vec3, Vec4};
use span_mesh::{Material, Model, Skin, Wrap};
use span_obj::MOST;
use std::collections::HashMap;
use std::path::Path;

/// The colour of a face for which the file gives none.
pub(crate) const CLAY: Color = 0xf0dcc0;
/// A colour whose channels are all below this is as good as black.
const DARK: u8 = 48;

pub(crate) struct Assembly<'a> {
    pub(crate) model: Model,
    pub(crate) textures: Textures<'a>,
    /// The image that takes the place of every texture.
    pub(crate) given: Option<u32>,
    pub(crate) fetch: Fetch<'a>,
    pub(crate) warn: &'a dyn Fn(String),
    /// The positions that cutting has made, so that neighbours share them.
    cuts: HashMap<[u64; 3], u32>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Corner {
    pub(crate) position: u32,
    /// With v from the top.
    pub(crate) uv: DVec2,
    pub(crate) normal: Vec3,
    pub(crate) tangent: Vec4,
}

/// How a triangle looks.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    /// If it has an image, this is worked out from that.
    pub(crate) color: Color,
    pub(crate) image: Option<u32>,
    /// Whether its corners' `uv` mean anything.
    pub(crate) is_mapped: bool,
    pub(crate) material: u32,
}

/// For a face that lacks its texture. Beside one, exporters often write black for the colour.
pub(crate) fn stand_in(color: Color) -> Color {
    if channels(color).iter().all(|&channel| channel < DARK) { CLAY } else { color }
}

impl<'a> Assembly<'a> {
    pub(crate) fn new(fetch: Fetch<'a>, warn: &'a dyn Fn(String)) -> Self {
        let textures = Textures::new(warn);
        Self {
            model: Model::under(STUDIO),
            textures,
            given: None,
            fetch,
            warn,
            cuts: HashMap::new(),
        }
    }

    pub(crate) fn give(&mut self, image: &Path) -> Result<()> {
        let source = self.textures.decode(image, &(self.fetch)(image)?, true)?;
        self.given = self.textures.variant(source, Variant::PLAIN);
        Ok(())
    }

    pub(crate) fn last_face(&self) -> u32 {
        self.model.skins.last().map_or(0, |skin| skin.face)
    }

    /// Returns the index of the first. The limits on one file are also those on all together.
    pub(crate) fn add_positions(
        &mut self,
        positions: impl ExactSizeIterator<Item = DVec3>,
        triangles: usize,
    ) -> Result<u32> {
        let mesh = &mut self.model.mesh;
        let first = mesh.positions.len();
        let counts = [
            (mesh.triangles.len() + triangles, "triangles"),
            (first + positions.len(), "vertices"),
        ];
        for (count, what) in counts {
            ensure!(count <= MOST, "with the files before it, over the limit of {MOST} {what}");
        }
        mesh.positions.extend(positions);
        Ok(first as u32)
    }

    pub(crate) fn add_material(&mut self, material: Material) -> u32 {
        self.model.details.materials.push(material);
        self.model.details.materials.len() as u32 - 1
    }

    pub(crate) fn add_triangle(
        &mut self,
        mut corners: [Corner; 3],
        face: u32,
        paint: Paint,
    ) -> Result<()> {
        let wrap = self.model.details.materials[paint.material as usize].wrap;
        if wrap == [Wrap::Repeat; 2] || !paint.is_mapped {
            self.push(corners, face, paint);
            return Ok(());
        }
        // A mirrored image is twice as large.
        let shrink = DVec2::from(wrap.map(|wrap| if wrap == Wrap::Mirror { 0.5 } else { 1.0 }));
        corners.iter_mut().for_each(|corner| corner.uv *= shrink);
        let Self { model, cuts, .. } = self;
        let mut between = |from: u32, to: u32, t: f64| {
            let positions = &mut model.mesh.positions;
            let position = positions[from as usize].lerp(positions[to as usize], t);
            *cuts.entry(position.to_array().map(f64::to_bits)).or_insert_with(|| {
                positions.push(position);
                positions.len() as u32 - 1
            })
        };
        for piece in clamp::cut(corners, wrap.map(|wrap| wrap == Wrap::Clamp), &mut between) {
            self.push(piece, face, paint);
        }
        let count = self.model.mesh.triangles.len();
        ensure!(count <= MOST, "cut where its textures end, over the limit of {MOST} triangles");
        Ok(())
    }

    fn push(&mut self, corners: [Corner; 3], face: u32, paint: Paint) {
        let index = self.model.mesh.triangles.len();
        let details = &mut self.model.details;
        put(&mut details.normals, index, corners.map(|corner| corner.normal));
        put(&mut details.tangents, index, corners.map(|corner| corner.tangent));
        details.material_of.push(paint.material);
        let uvs = paint.is_mapped.then(|| corners.map(|corner| corner.uv));
        let skin = Skin::new(face, paint.color, paint.image);
        self.model.push(corners.map(|corner| corner.position), uvs, skin);
    }

    pub(crate) fn finish(mut self) -> Model {
        self.textures.hand_over(&mut self.model);
        flat::color_faces(&mut self.model);
        self.model
    }
}

fn put<T: Clone + Default + PartialEq>(list: &mut Vec<T>, index: usize, entry: T) {
    if entry != T::default() {
        list.resize(index, T::default());
        list.push(entry);
    }
}
