//! What a glTF file adds to a model.

use crate::assembly::{Assembly, CLAY, Corner, Paint, stand_in};
use crate::srgb;
use crate::textures::Variant;
use anyhow::Result;
use ch00_canvas::Color;
use glam::DVec3;
use span_gltf::{Document, Primitive};
use span_mesh::{Alpha, Material, Wrap};
use span_obj::MOST;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// A triangle's own colour can tint its texture only by a copy of that. A primitive gets so many
/// pixels of copies, or else one tint for all its triangles.
const MOST_TINTED_PIXELS: usize = 1 << 22;

/// A material of the file's, with its images opened.
#[derive(Clone, Copy)]
struct Look {
    /// In linear light. `None` for a primitive that has no material.
    color: Option<DVec3>,
    names_texture: bool,
    source: Option<usize>,
    material: u32,
}

struct Import<'a, 'm> {
    assembly: &'m mut Assembly<'a>,
    document: &'m Document<'m>,
    path: &'m Path,
    looks: HashMap<Option<u32>, Look>,
    sources: HashMap<u32, Option<usize>>,
    maps: HashMap<(u32, [Wrap; 2]), Option<u32>>,
    has_shared_tint: bool,
}

impl Assembly<'_> {
    pub(crate) fn add_gltf(&mut self, path: &Path) -> Result<()> {
        let warn = self.warn;
        let document = &Document::open(path, self.fetch)?;
        let mut import = Import {
            assembly: self,
            document,
            path,
            looks: HashMap::new(),
            sources: HashMap::new(),
            maps: HashMap::new(),
            has_shared_tint: false,
        };
        if document.primitives(MOST, &mut |primitive| import.add(&primitive))? {
            warn(format!("{}: points and lines are left out", path.display()));
        }
        if import.has_shared_tint {
            warn(format!(
                "{}: vertex colours on a texture are drawn as their average",
                path.display()
            ));
        }
        Ok(())
    }
}

impl Import<'_, '_> {
    fn add(&mut self, primitive: &Primitive) -> Result<()> {
        let Primitive { positions, triangles, uvs, colors, normals, tangents, .. } = primitive;
        let look = self.look(primitive.material)?;
        let first = self.assembly.add_positions(positions.iter().copied(), triangles.len())?;
        let light = |corners: &[u32; 3]| match &colors[..] {
            [] => look.color,
            _ => Some(
                corners.iter().map(|&i| colors[i as usize]).sum::<DVec3>() / 3.0
                    * look.color.unwrap_or(DVec3::ONE),
            ),
        };
        let plain = look.color.map_or(CLAY, srgb::of_light);
        let color =
            |corners| light(corners).filter(|_| !colors.is_empty()).map_or(plain, srgb::of_light);
        let mut tints: Vec<Color> = triangles.iter().map(color).collect();
        let source = look.source.filter(|_| !uvs.is_empty());
        if let Some(source) = source {
            let count = HashSet::<&Color>::from_iter(&tints).len();
            let pixels = self.assembly.textures.pixels_of(source).max(1024);
            if count > 1 && count.saturating_mul(pixels) > MOST_TINTED_PIXELS {
                let mean =
                    triangles.iter().filter_map(light).sum::<DVec3>() / triangles.len() as f64;
                tints.fill(srgb::of_light(mean));
                self.has_shared_tint = true;
            }
        }

        let material = self.assembly.model.details.materials[look.material as usize];
        let given = self.assembly.given.filter(|_| !uvs.is_empty());
        for (corners, tint) in triangles.iter().zip(tints) {
            let corner = |i: u32| Corner {
                position: first + i,
                uv: uvs.get(i as usize).copied().unwrap_or_default(),
                normal: normals.get(i as usize).copied().unwrap_or_default(),
                tangent: tangents.get(i as usize).copied().unwrap_or_default(),
            };
            let variant = Variant::new(tint, material.wrap);
            let image = given.or_else(|| self.assembly.textures.variant(source?, variant));
            let paint = Paint {
                color: if look.names_texture { stand_in(tint) } else { tint },
                image,
                is_mapped: !uvs.is_empty() && image.or(material.normal_map).is_some(),
                material: look.material,
            };
            self.assembly.add_triangle(
                corners.map(corner),
                self.assembly.last_face() + 1,
                paint,
            )?;
        }
        Ok(())
    }

    fn look(&mut self, index: Option<u32>) -> Result<Look> {
        if let Some(&look) = self.looks.get(&index) {
            return Ok(look);
        }
        let written = self.document.material(index)?;
        let own = written.texture.filter(|_| self.assembly.given.is_none());
        let source = own.and_then(|texture| self.source(texture.image));
        let mut material = Material::default();
        if self.assembly.given.is_none() {
            material.wrap = own.or(written.normal_map).map_or(material.wrap, |it| it.wrap);
        }
        material.normal_map = written.normal_map.and_then(|it| self.map(it.image, material.wrap));
        material.normal_scale = written.normal_scale;
        material.opacity = written.color.w as f32;
        // Exporters ask for blending on many a surface that has nothing to blend.
        let is_clear =
            material.opacity < 1.0 || source.is_some_and(|it| self.assembly.textures.is_clear(it));
        material.alpha = if is_clear { written.alpha } else { Alpha::Opaque };
        let look = Look {
            color: index.map(|_| written.color.truncate()),
            names_texture: written.texture.is_some(),
            source,
            material: self.assembly.add_material(material),
        };
        Ok(*self.looks.entry(index).or_insert(look))
    }

    fn source(&mut self, image: u32) -> Option<usize> {
        let Self { assembly, document, path, .. } = self;
        *self.sources.entry(image).or_insert_with(|| {
            let decoded = document
                .image(image)
                .and_then(|(name, bytes)| assembly.textures.decode(&name, &bytes, false));
            let warn = |why| {
                (assembly.warn)(format!(
                    "{}: image {image}: {why:#}; drawn without this texture",
                    path.display()
                ))
            };
            decoded.map_err(warn).ok()
        })
    }

    fn map(&mut self, image: u32, wrap: [Wrap; 2]) -> Option<u32> {
        let Self { assembly, document, path, .. } = self;
        *self.maps.entry((image, wrap)).or_insert_with(|| {
            let place = format!("{}: image {image}", path.display());
            let (name, bytes) =
                document.image(image).map_err(|why| assembly.textures.miss(place, &why)).ok()?;
            assembly.textures.defer(&name, &bytes, wrap, false)
        })
    }
}
