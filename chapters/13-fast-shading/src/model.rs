//! A model, with all that is the same in every frame worked out beforehand.

use crate::texture::{Texture, pack};
use ch00_canvas::{Color, Image};
use ch01_projection::{Mesh, Model};
use ch09_speed::{Paint, Subject};
use ch10_light::{Alpha, Attributes, Encoding, LitModel, Nearest, Wrap};
use ch12_glass::{alpha_of, opacity_of, premultiplied, rank};
use glam::{DVec2, DVec3};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Chapter 10's `Attributes`, cut down to one piece of the cache.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Triangle {
    /// For each corner: u and v, and the normal.
    pub(crate) corners: [[f32; 5]; 3],
    /// An index into the materials.
    pub(crate) material: u32,
}

/// All that must be the same for fragments to share a queue. Each `usize` is an index into the
/// textures.
#[derive(Clone, Debug)]
pub(crate) struct Material {
    pub(crate) albedo: Option<usize>,
    /// The alpha that the albedo has been multiplied by.
    pub(crate) albedo_alpha: Option<usize>,
    pub(crate) opacity_map: Option<usize>,
    pub(crate) normal_map: Option<usize>,
    pub(crate) normal_scale: f32,
    pub(crate) opacity: f32,
    pub(crate) alpha: Alpha,
    /// That of its first texture, if it has any.
    pub(crate) aspect: Option<f32>,
}

/// Something to light.
#[derive(Clone, Debug)]
pub struct FastModel {
    /// Whether its textures are read trilinearly, as they are at first, or only bilinearly.
    pub uses_mipmaps: bool,
    /// The colours behind it, at the top of the frame and at the bottom.
    pub sky: [Color; 2],
    pub(crate) subject: Subject,
    pub(crate) triangles: Vec<Triangle>,
    /// For each triangle its albedo, packed, which counts if it has no texture.
    pub(crate) colors: Vec<i32>,
    /// Empty, unless there is a normal map.
    pub(crate) tangents: Vec<[[f32; 8]; 3]>,
    pub(crate) materials: Vec<Material>,
    pub(crate) textures: Vec<Texture>,
    /// The triangles come in this order.
    pub(crate) solid: Range<u32>,
    pub(crate) cut_outs: Range<u32>,
    pub(crate) glass: Range<u32>,
    /// One for each triangle of glass.
    pub(crate) ranks: Vec<u64>,
    /// A mesh that names each position just once, to fit the sun's view round.
    pub(crate) outline: Mesh,
    /// A few of its triangles, to stand for them all.
    pub(crate) sample: Vec<[DVec3; 3]>,
}

/// What a texture is made from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Albedo(u32),
    Premultiplied(u32),
    AlphaOf(u32),
    Opacity(u32),
    Normals(u32),
}

impl FastModel {
    /// Makes its normals, its tangents and its mipmaps.
    pub fn new(model: &Model) -> Self {
        let blank = Image { width: 1, height: 1, pixels: vec![0] };
        let lit = LitModel::new(model, |_, encoding| Nearest::sampler(&blank, encoding));
        let kind = |n: usize| match lit.triangles[n].material.alpha {
            Alpha::Opaque => 0,
            Alpha::CutOff(_) => 1,
            Alpha::Blend => 2,
        };
        let mut order = Vec::from_iter(0..lit.triangles.len());
        order.sort_by_key(|&n| kind(n));
        let [cut_outs, glass, end] =
            [1, 2, 3].map(|it| order.partition_point(|&n| kind(n) < it) as u32);

        let mut cache = TextureCache { model, textures: Vec::new(), known: HashMap::new() };
        let (mut materials, mut numbers) = (Vec::new(), HashMap::new());
        let triangles = Vec::from_iter(order.iter().map(|&n| {
            let it = &lit.triangles[n];
            let key = (it.image, model.details.material_of.get(n));
            let material = *numbers.entry(key).or_insert_with(|| {
                materials.push(cache.material(it));
                materials.len() as u32 - 1
            });
            Triangle { corners: corners(it), material }
        }));
        let tangents = |&n: &usize| {
            let lanes = |[x, y, z, w]: [f32; 4]| [x, y, z, w, 0.0, 0.0, 0.0, 0.0];
            lit.triangles[n].tangents.map(|tangent| lanes(tangent.as_vec4().to_array()))
        };
        let has_maps = materials.iter().any(|material| material.normal_map.is_some());
        let sorted = order.iter().map(|&n| lit.mesh.triangles[n]).collect();
        Self {
            uses_mipmaps: true,
            sky: lit.sky,
            triangles,
            colors: order.iter().map(|&n| pack(lit.triangles[n].color)).collect(),
            tangents: if has_maps { order.iter().map(tangents).collect() } else { Vec::new() },
            materials,
            textures: cache.textures,
            solid: 0..cut_outs,
            cut_outs: cut_outs..glass,
            glass: glass..end,
            ranks: order[glass as usize..].iter().map(|&n| rank(&lit.triangles[n])).collect(),
            outline: outline(&lit.mesh),
            sample: sample(&lit.mesh),
            subject: Subject::new(
                Mesh { triangles: sorted, ..lit.mesh },
                |_| Paint::textured(0),
                Vec::new(),
            ),
        }
    }
}

fn corners(triangle: &Attributes) -> [[f32; 5]; 3] {
    // An `f32` has no digits to waste on whole repeats of a texture.
    let repeats = triangle.uvs[0].min(triangle.uvs[1]).min(triangle.uvs[2]).floor();
    let [across, down] = triangle.material.wrap.map(|wrap| f64::from(wrap != Wrap::Clamp));
    [0, 1, 2].map(|n| {
        let uv = (triangle.uvs[n] - repeats * DVec2::new(across, down)).as_vec2();
        let normal = triangle.normals[n].as_vec3();
        [uv.x, uv.y, normal.x, normal.y, normal.z]
    })
}

fn outline(mesh: &Mesh) -> Mesh {
    let mut seen = HashSet::new();
    let used = mesh.triangles.as_flattened().iter().map(|&n| mesh.positions[n as usize]);
    let positions = Vec::from_iter(used.filter(|it| seen.insert(it.to_array().map(f64::to_bits))));
    let count = positions.len() as u32;
    let triangles = (0..count).step_by(3).map(|n| [n, n + 1, n + 2].map(|n| n % count)).collect();
    Mesh { positions, triangles, uvs: Vec::new() }
}

fn sample(mesh: &Mesh) -> Vec<[DVec3; 3]> {
    let count = mesh.triangles.len();
    // An odd step does not keep to one half of every quad.
    (0..count).step_by((count / 256) | 1).map(|n| mesh.corners(n)).collect()
}

/// Makes each texture when it is first asked for.
struct TextureCache<'a> {
    model: &'a Model,
    textures: Vec<Texture>,
    known: HashMap<(Source, [Wrap; 2]), usize>,
}

impl TextureCache<'_> {
    fn material(&mut self, &Attributes { image, material, .. }: &Attributes) -> Material {
        let is_opaque = material.alpha == Alpha::Opaque;
        let [albedo, albedo_alpha, opacity_map, normal_map] = [
            image.map(if is_opaque { Source::Albedo } else { Source::Premultiplied }),
            image.filter(|_| !is_opaque).map(Source::AlphaOf),
            material.opacity_map.filter(|_| !is_opaque).map(Source::Opacity),
            material.normal_map.map(Source::Normals),
        ]
        .map(|source| source.map(|source| self.texture(source, material.wrap)));
        Material {
            albedo,
            albedo_alpha,
            opacity_map,
            normal_map,
            normal_scale: material.normal_scale,
            opacity: material.opacity.clamp(0.0, 1.0),
            alpha: material.alpha,
            aspect: albedo.or(normal_map).or(opacity_map).map(|n| self.textures[n].aspect()),
        }
    }

    fn texture(&mut self, source: Source, wrap: [Wrap; 2]) -> usize {
        let image = |n: u32| &self.model.images[n as usize];
        let map = |n: u32| &self.model.details.maps[n as usize];
        *self.known.entry((source, wrap)).or_insert_with(|| {
            self.textures.push(match source {
                Source::Albedo(n) => Texture::new(image(n), Encoding::Srgb, wrap),
                Source::Premultiplied(n) => {
                    Texture::new(&premultiplied(image(n)), Encoding::Srgb, wrap)
                }
                Source::AlphaOf(n) => Texture::new(&alpha_of(image(n)), Encoding::Linear, wrap),
                Source::Opacity(n) => Texture::new(&opacity_of(map(n)), Encoding::Linear, wrap),
                Source::Normals(n) => Texture::new(map(n), Encoding::Linear, wrap),
            });
            self.textures.len() - 1
        })
    }
}
