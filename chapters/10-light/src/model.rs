//! A model, made ready to be lit.

use crate::{CORNER_WEIGHTS, CREASE_DEGREES, Encoding, Material, Sampler};
use crate::{corner_normals, corner_tangents};
use ch00_canvas::{Color, Image};
use ch01_projection::{Mesh, Model};
use glam::{DVec2, DVec3, DVec4, Vec3, Vec4};

// ANCHOR: attributes
/// All that a shader wants to know of a triangle. None of it has to go through the pipeline.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attributes {
    /// Its corners in the world.
    pub positions: [DVec3; 3],
    /// The same on a texture.
    pub uvs: [DVec2; 3],
    /// The way that each of them faces.
    pub normals: [DVec3; 3],
    /// The way that a normal map lies at each.
    pub tangents: [DVec4; 3],
    /// Its texture, as an index into the images.
    pub image: Option<u32>,
    /// Its albedo, if it has no texture.
    pub color: DVec3,
    /// Its normal map, and how much it lets through.
    pub material: Material,
}
// ANCHOR_END: attributes

/// What can be worked out before the first frame.
#[non_exhaustive]
pub struct LitModel {
    /// The model's mesh, with [`CORNER_WEIGHTS`] for the uv of every triangle.
    pub mesh: Mesh,
    /// One for each triangle of the mesh.
    pub triangles: Vec<Attributes>,
    /// The textures.
    pub images: Vec<Box<dyn Sampler>>,
    /// The images that hold numbers, and no colours.
    pub maps: Vec<Box<dyn Sampler>>,
    /// The colours behind it, at the top of the frame and at the bottom.
    pub sky: [Color; 2],
}

impl LitModel {
    /// `sampler` decides how the images are read: try [`Nearest::sampler`](crate::Nearest::sampler).
    pub fn new(model: &Model, sampler: impl Fn(&Image, Encoding) -> Box<dyn Sampler>) -> Self {
        let uvs = vec![CORNER_WEIGHTS; model.mesh.triangles.len()];
        Self {
            mesh: Mesh { uvs, ..model.mesh.clone() },
            triangles: attributes(model),
            images: model.images.iter().map(|it| sampler(it, Encoding::Srgb)).collect(),
            maps: model.details.maps.iter().map(|it| sampler(it, Encoding::Linear)).collect(),
            sky: [model.sky(0, 1), model.sky(1, 1)],
        }
    }
}

/// What the file says comes first. Where it is silent, we work it out.
fn attributes(model: &Model) -> Vec<Attributes> {
    let Model { mesh, skins, details, .. } = model;
    let mut normals = corner_normals(mesh, CREASE_DEGREES);
    let given = details.normals.iter().flatten();
    for (ours, theirs) in normals.iter_mut().flatten().zip(given) {
        if *theirs != Vec3::ZERO {
            *ours = theirs.as_dvec3();
        }
    }

    let has_maps = details.materials.iter().any(|material| material.normal_map.is_some());
    let mut tangents = if has_maps { corner_tangents(mesh, &normals) } else { Vec::new() };
    let given = details.tangents.iter().flatten();
    for (ours, theirs) in tangents.iter_mut().flatten().zip(given) {
        if *theirs != Vec4::ZERO {
            *ours = theirs.as_dvec4();
        }
    }

    let material = |index: &u32| details.materials[*index as usize];
    let triangle = |i: usize| Attributes {
        positions: mesh.corners(i),
        uvs: mesh.uvs.get(i).copied().unwrap_or_default(),
        normals: normals[i],
        tangents: tangents.get(i).copied().unwrap_or_default(),
        image: skins[i].image,
        color: Encoding::Srgb.decode(skins[i].color),
        material: details.material_of.get(i).map(material).unwrap_or_default(),
    };
    (0..mesh.triangles.len()).map(triangle).collect()
}
