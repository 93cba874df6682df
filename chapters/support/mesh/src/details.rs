//! What a file says of a surface beyond its colour. No chapter up to 9 draws any of it.

use ch00_canvas::Image;
use glam::{Vec3, Vec4};

/// Like `Mesh::uvs`, each list has an entry a triangle, and ends with the last that has any.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Details {
    /// Each corner's normal, of length 1, or zero where the file has none.
    pub normals: Vec<[Vec3; 3]>,
    /// Each corner's tangent, likewise. Its bitangent is normal x tangent, times the fourth number.
    pub tangents: Vec<[Vec4; 3]>,
    /// Each triangle's index into `materials`. If both are empty, all have the default.
    pub material_of: Vec<u32>,
    /// What triangles share.
    pub materials: Vec<Material>,
    /// The images that hold no colours.
    pub maps: Vec<Image>,
    /// A warning for each of those that could not be read.
    pub missing_maps: Vec<String>,
    /// What each material covers, such as "the mast". Only a built-in model says.
    pub names: Vec<String>,
}

/// What the triangles of one material share.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// From 0 to 1. It multiplies the texture's alpha.
    pub opacity: f32,
    /// An index into the maps, of an image that multiplies that too.
    pub opacity_map: Option<u32>,
    /// What the product means.
    pub alpha: Alpha,
    /// An index into the maps. It is in tangent space, with green up the image.
    pub normal_map: Option<u32>,
    /// What its x and y are multiplied by.
    pub normal_scale: f32,
    /// As the file has it, across and down. The mesh is already cut and the images are already
    /// mirrored so that repeating the nearest texel is right; only a filter needs to know.
    pub wrap: [Wrap; 2],
}

impl Default for Material {
    fn default() -> Self {
        Self {
            opacity: 1.0,
            opacity_map: None,
            alpha: Alpha::Opaque,
            normal_map: None,
            normal_scale: 1.0,
            wrap: [Wrap::Repeat; 2],
        }
    }
}

/// What a surface's alpha means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    /// Nothing.
    Opaque,
    /// The surface is there wherever its alpha is at least this.
    CutOff(f32),
    /// How much of what is behind it is hidden.
    Blend,
}

/// What lies beyond the edge of a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    /// The texture again.
    Repeat,
    /// Its mirror image.
    Mirror,
    /// Its last texel.
    Clamp,
}
