use std::path::PathBuf;

/// What an OBJ file describes. Every index in it is in range and every number is finite.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// The `v` statements, in order, including any that no face uses.
    pub positions: Vec<[f64; 3]>,
    /// For each position, its red, green and blue from 0 to 1, if the file gives them.
    pub colors: Vec<Option<[f64; 3]>>,
    /// The `vt` statements as they are in the file, where v points up. A broken one that no face
    /// uses is zero.
    pub uvs: Vec<[f64; 2]>,
    /// The `vn` statements, of any length. One that is broken is zero.
    pub normals: Vec<[f64; 3]>,
    /// The faces, split into triangles. There is at least one.
    pub triangles: Vec<Triangle>,
    /// The materials that faces use, in order of first use.
    pub materials: Vec<Material>,
    /// What was missing or left out, each as `file:line: cause`.
    pub warnings: Vec<String>,
}

/// A face or a part of one, wound the same way as the face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Triangle {
    /// Indices into [`Model::positions`] and [`Model::colors`].
    pub positions: [u32; 3],
    /// Indices into [`Model::uvs`], if every corner of the face has one.
    pub uvs: Option<[u32; 3]>,
    /// Indices into [`Model::normals`], if every corner of the face has one that is there.
    pub normals: Option<[u32; 3]>,
    /// The number of its `f` statement, from 1. Faces that gave no triangle count too.
    pub face: u32,
    /// An index into [`Model::materials`], if the face names a material that was found.
    pub material: Option<u32>,
}

/// How a surface looks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The name after `newmtl`.
    pub name: String,
    /// The diffuse colour, `Kd`: red, green and blue from 0 to 1.
    pub color: Option<[f64; 3]>,
    /// The diffuse texture, `map_Kd`, as a path to pass to `fetch`. The file may be missing.
    pub texture: Option<PathBuf>,
    /// The options of that texture.
    pub placement: Placement,
    /// Whether `color` is in linear light, because Blender wrote the file. Otherwise it is sRGB.
    pub is_linear: bool,
    /// From 0 to 1: `d`, or else 1 - `Tr`. Exporters write `Tr 1` for opaque, so that is ignored.
    pub opacity: Option<f64>,
    /// `map_d`, like `texture`.
    pub opacity_map: Option<PathBuf>,
    /// `norm`, or Blender's `map_Bump`, like `texture`.
    pub normal_map: Option<PathBuf>,
}

/// A texture is read at uv * scale + offset.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// `-s`
    pub scale: [f64; 2],
    /// `-o`
    pub offset: [f64; 2],
    /// `-clamp on`: beyond its edges, it does not repeat.
    pub is_clamped: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { scale: [1.0; 2], offset: [0.0; 2], is_clamped: false }
    }
}
