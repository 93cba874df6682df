//! A mesh, with all that is the same in every frame worked out beforehand.

use crate::faces::{Faces, Planes};
use crate::lanes::{Points, transposed};
use ch00_canvas::Color;
use ch01_projection::{Camera, Mesh, Model, Vertex};
use ch03_zbuffer::Texture;
use std::collections::HashMap;

/// A surface below this is a colour, and needs no more shading.
pub const TEXTURED: u32 = 1 << 24;

/// What one triangle looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u32);

impl Paint {
    /// One colour.
    pub fn flat(color: Color) -> Self {
        Self(color & 0xff_ffff)
    }

    /// The subject's texture with this index.
    pub fn textured(texture: u32) -> Self {
        Self(TEXTURED + texture)
    }

    pub(crate) fn bits(self) -> u32 {
        self.0
    }
}

/// A texture's rows, end to end.
#[derive(Clone, Debug)]
pub(crate) struct Texels {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) texels: Vec<u32>,
}

impl From<Texture> for Texels {
    fn from(texture: Texture) -> Self {
        let texels = Vec::from_iter((0..texture.height()).map(|row| texture.row(row))).concat();
        Self { width: texture.width() as u32, height: texture.height() as u32, texels }
    }
}

/// Something to draw.
#[derive(Clone, Debug)]
pub struct Subject {
    pub(crate) mesh: Mesh,
    pub(crate) positions: Vec<Points>,
    pub(crate) faces: Vec<Faces>,
    pub(crate) planes: Vec<Planes>,
    paints: Vec<Paint>,
    pub(crate) textures: Vec<Texels>,
}

impl Subject {
    /// `paint` is asked about each triangle, by index.
    pub fn new(mut mesh: Mesh, paint: impl Fn(usize) -> Paint, textures: Vec<Texture>) -> Self {
        renumber(&mut mesh);
        let paints = Vec::from_iter((0..mesh.triangles.len()).map(paint));
        let eights = mesh.triangles.chunks(8).zip(paints.chunks(8));
        let faces = Vec::from_iter(eights.map(|(triangles, paints)| Faces::new(triangles, paints)));
        Self {
            positions: mesh.positions.chunks(8).map(transposed).collect(),
            planes: faces.iter().map(|faces| Planes::new(&mesh, faces)).collect(),
            faces,
            textures: textures.into_iter().map(Texels::from).collect(),
            paints,
            mesh,
        }
    }

    /// Panics unless that triangle has one.
    #[inline(always)]
    pub(crate) fn texture(&self, triangle: usize) -> &Texels {
        &self.textures[(self.paints[triangle].0 - TEXTURED) as usize]
    }

    /// A triangle in camera space.
    pub(crate) fn vertices(&self, triangle: usize, camera: &Camera) -> [Vertex; 3] {
        let uvs = self.mesh.uvs.get(triangle).copied().unwrap_or_default();
        let positions = self.mesh.corners(triangle);
        [0, 1, 2].map(|n| Vertex { position: camera.to_camera_space(positions[n]), uv: uvs[n] })
    }

    /// A model with one colour a triangle.
    pub fn flat(model: &Model) -> Self {
        Self::new(model.mesh.clone(), |n| Paint::flat(model.skins[n].color), Vec::new())
    }

    /// A model with its textures, where it has any.
    pub fn textured(model: &Model) -> Self {
        let paint = |n: usize| match model.skins[n].image {
            Some(image) => Paint::textured(image),
            None => Paint::flat(model.skins[n].color),
        };
        let textures = model.images.iter().cloned().map(Texture::from).collect();
        Self::new(model.mesh.clone(), paint, textures)
    }
}

// ANCHOR: renumber
/// Keeps each position once, in the order in which the triangles first ask for them.
fn renumber(mesh: &mut Mesh) {
    let (old, mut numbers) = (std::mem::take(&mut mesh.positions), HashMap::new());
    for index in mesh.triangles.as_flattened_mut() {
        let position = old[*index as usize];
        *index = *numbers.entry(position.to_array().map(f64::to_bits)).or_insert_with(|| {
            mesh.positions.push(position);
            mesh.positions.len() as u32 - 1
        });
    }
}
// ANCHOR_END: renumber
