//! A mesh, with all that is the same in every frame worked out beforehand.

use ch00_canvas::Color;
use ch01_projection::{DVec3, Mesh, Model};
use ch03_zbuffer::Texture;
use std::collections::HashMap;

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
        Self((1 << 24) + texture)
    }

    #[inline(always)]
    pub(crate) fn color(self) -> Color {
        self.0
    }

    #[inline(always)]
    pub(crate) fn texture(self) -> Option<u32> {
        self.0.checked_sub(1 << 24)
    }
}

/// Something to draw.
#[derive(Clone, Debug)]
pub struct Subject {
    pub(crate) mesh: Mesh,
    pub(crate) normals: Vec<DVec3>,
    pub(crate) paints: Vec<Paint>,
    pub(crate) textures: Vec<Texture>,
}

impl Subject {
    /// `paint` is asked about each triangle, by index.
    pub fn new(mut mesh: Mesh, paint: impl Fn(usize) -> Paint, textures: Vec<Texture>) -> Self {
        renumber(&mut mesh);
        let triangles = 0..mesh.triangles.len();
        let normals =
            triangles.clone().map(|n| mesh.corners(n)).map(|[a, b, c]| (b - a).cross(c - a));
        Self { normals: normals.collect(), paints: triangles.map(paint).collect(), mesh, textures }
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
/// Puts the positions in the order in which the triangles first ask for them.
fn renumber(mesh: &mut Mesh) {
    let (old, mut numbers) = (std::mem::take(&mut mesh.positions), HashMap::new());
    for index in mesh.triangles.as_flattened_mut() {
        *index = *numbers.entry(*index).or_insert_with(|| {
            mesh.positions.push(old[*index as usize]);
            mesh.positions.len() as u32 - 1
        });
    }
}
// ANCHOR_END: renumber
