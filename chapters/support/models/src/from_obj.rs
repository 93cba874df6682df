//! What an OBJ file adds to a model.

use crate::assembly::{Assembly, CLAY, Corner, Paint, stand_in};
use crate::srgb;
use crate::textures::Variant;
use anyhow::Result;
use ch00_canvas::Color;
use glam::{DVec2, DVec3, Vec4, dvec2};
use span_mesh::{Alpha, Material, Wrap};
use std::collections::HashMap;
use std::path::Path;

/// A material of the file's, with its images opened.
#[derive(Clone, Copy)]
struct Look {
    color: Option<Color>,
    names_texture: bool,
    image: Option<u32>,
    has_maps: bool,
    scale: DVec2,
    offset: DVec2,
    material: u32,
}

/// The files that have been opened: as textures, and as maps.
#[derive(Default)]
struct Opened<'a>(HashMap<&'a Path, Option<u32>>, HashMap<&'a Path, Option<u32>>);

impl Assembly<'_> {
    pub(crate) fn add_obj(&mut self, obj: &span_obj::Model) -> Result<()> {
        let first_face = self.last_face();
        let first =
            self.add_positions(obj.positions.iter().map(|&it| it.into()), obj.triangles.len())?;
        obj.warnings.iter().cloned().for_each(self.warn);
        let mut opened = Opened::default();
        let looks = Vec::from_iter(obj.materials.iter().map(|it| self.look(it, &mut opened)));
        let plain = self.look(&span_obj::Material::default(), &mut Opened::default());

        for triangle in &obj.triangles {
            let look = triangle.material.map_or(plain, |index| looks[index as usize]);
            let corner = |i: usize| {
                let uv = triangle.uvs.map_or(DVec2::ZERO, |it| obj.uvs[it[i] as usize].into());
                let uv = (uv * look.scale + look.offset)
                    .clamp(DVec2::splat(-1e100), DVec2::splat(1e100));
                let normal =
                    triangle.normals.map_or(DVec3::ZERO, |it| obj.normals[it[i] as usize].into());
                Corner {
                    position: first + triangle.positions[i],
                    // The file counts v from the bottom of the image, and we count from the top.
                    uv: dvec2(uv.x, 1.0 - uv.y),
                    normal: normal.normalize_or_zero().as_vec3(),
                    tangent: Vec4::ZERO,
                }
            };
            let of_corners = triangle.positions.iter().map(|&i| obj.colors[i as usize]);
            let of_corners: Option<DVec3> = of_corners.map(|it| Some(DVec3::from(it?) / 3.0)).sum();
            let color = of_corners.map(srgb::packed).or(look.color).unwrap_or(CLAY);
            let paint = Paint {
                color: if look.names_texture { stand_in(color) } else { color },
                image: triangle.uvs.and(look.image),
                is_mapped: triangle.uvs.is_some() && (look.image.is_some() || look.has_maps),
                material: look.material,
            };
            self.add_triangle([0, 1, 2].map(corner), first_face + triangle.face, paint)?;
        }
        Ok(())
    }

    fn look<'m>(&mut self, written: &'m span_obj::Material, opened: &mut Opened<'m>) -> Look {
        let own = written.texture.as_deref().filter(|_| self.given.is_none());
        let image = own
            .map_or(self.given, |path| *opened.0.entry(path).or_insert_with(|| self.texture(path)));
        let mut map = |path: &'m Path| {
            let defer = || {
                let bytes = (self.fetch)(path);
                let bytes = bytes.map_err(|why| self.textures.miss(path.display(), &why.into()));
                self.textures.defer(path, &bytes.ok()?, [Wrap::Repeat; 2], true)
            };
            *opened.1.entry(path).or_insert_with(defer)
        };
        let mut material = Material::default();
        material.normal_map = written.normal_map.as_deref().and_then(&mut map);
        // Blender names the texture again, to mean its alpha.
        let opacity_map =
            written.opacity_map.as_deref().filter(|&it| Some(it) != written.texture.as_deref());
        material.opacity_map = opacity_map.and_then(&mut map);
        material.opacity = written.opacity.unwrap_or(1.0) as f32;
        let is_clear = image.is_some_and(|it| self.textures.is_clear(self.textures.source_of(it)));
        if material.opacity < 1.0 || opacity_map.is_some() || is_clear {
            material.alpha = Alpha::Blend;
        }
        let placement = own.map(|_| written.placement).unwrap_or_default();
        material.wrap = [if placement.is_clamped { Wrap::Clamp } else { Wrap::Repeat }; 2];
        let pack = if written.is_linear { srgb::of_light } else { srgb::packed };
        Look {
            color: written.color.map(|color| pack(color.into())),
            names_texture: written.texture.is_some(),
            image,
            has_maps: material.normal_map.or(material.opacity_map).is_some(),
            scale: placement.scale.into(),
            offset: placement.offset.into(),
            material: self.add_material(material),
        }
    }

    fn texture(&mut self, path: &Path) -> Option<u32> {
        let mut decode = || self.textures.decode(path, &(self.fetch)(path)?, true);
        let source = decode().map_err(|why| {
            (self.warn)(format!("{}: {why:#}; drawn without this texture", path.display()));
        });
        self.textures.variant(source.ok()?, Variant::PLAIN)
    }
}
