//! How a surface looks.

use crate::{Document, index_in, item};
use anyhow::{Context, Result};
use glam::{DAffine2, DVec2, DVec4};
use gltf::json::Index;
use gltf::json::material::AlphaMode;
use gltf::json::texture::WrappingMode;
use gltf::json::validation::Checked::{self, Valid};
use serde_json::Value;
use span_mesh::{Alpha, Wrap};

/// What is read of a material.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Material {
    /// Red, green, blue and alpha, in linear light. It multiplies the texture.
    pub color: DVec4,
    /// Its base colour, in sRGB.
    pub texture: Option<Texture>,
    /// In tangent space.
    pub normal_map: Option<Texture>,
    /// What the normal map's x and y are multiplied by.
    pub normal_scale: f32,
    /// What alpha means.
    pub alpha: Alpha,
}

/// An image, as a material uses it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Texture {
    /// For [`Document::image`].
    pub image: u32,
    /// Across and down.
    pub wrap: [Wrap; 2],
    /// Which of a primitive's sets of coordinates it takes, and what is done to those.
    pub(crate) set: u32,
    pub(crate) transform: DAffine2,
}

impl Document<'_> {
    /// The material of a [`Primitive`](crate::Primitive).
    pub fn material(&self, index: Option<u32>) -> Result<Material> {
        let plain = gltf::json::Material::default();
        let (material, json) = match index {
            Some(index) => (
                item(&self.root.materials, Index::new(index), "material")?,
                &self.json["materials"][index as usize],
            ),
            None => (&plain, &Value::Null),
        };
        let base = &json["pbrMetallicRoughness"];
        let older = &json["extensions"]["KHR_materials_pbrSpecularGlossiness"];
        let (factor, texture) = match older {
            Value::Null => (&base["baseColorFactor"], &base["baseColorTexture"]),
            _ => (&older["diffuseFactor"], &older["diffuseTexture"]),
        };
        let texture = self.texture(texture)?;
        // A mesh has one set of coordinates, and the colour comes first.
        let normal_map = self.texture(&json["normalTexture"])?.filter(|map| {
            texture.is_none_or(|base| (base.set, base.transform) == (map.set, map.transform))
        });
        Ok(Material {
            color: DVec4::from(numbers(factor, 1.0)).clamp(DVec4::ZERO, DVec4::ONE),
            texture,
            normal_map,
            normal_scale: material.normal_texture.as_ref().map_or(1.0, |map| map.scale),
            alpha: match material.alpha_mode {
                Valid(AlphaMode::Mask) => {
                    Alpha::CutOff(material.alpha_cutoff.map_or(0.5, |it| it.0))
                }
                Valid(AlphaMode::Blend) => Alpha::Blend,
                _ => Alpha::Opaque,
            },
        })
    }

    fn texture(&self, info: &Value) -> Result<Option<Texture>> {
        let Some(index) = index_in(&info["index"]) else { return Ok(None) };
        let texture = item(&self.root.textures, index, "texture")?;
        let webp = &self.json["textures"][index.value()]["extensions"]["EXT_texture_webp"];
        let sampler =
            texture.sampler.map(|it| item(&self.root.samplers, it, "sampler")).transpose();
        let sampler = sampler.with_context(|| format!("texture {index}"))?;
        let moved = &info["extensions"]["KHR_texture_transform"];
        Ok(Some(Texture {
            image: index_in(&webp["source"]).unwrap_or(texture.source).value() as u32,
            wrap: sampler.map_or([Wrap::Repeat; 2], |it| [it.wrap_s, it.wrap_t].map(wrap)),
            set: moved["texCoord"].as_u64().or(info["texCoord"].as_u64()).unwrap_or(0) as u32,
            // Its angle is counter-clockwise on the image, where v points down.
            transform: DAffine2::from_scale_angle_translation(
                DVec2::from(numbers(&moved["scale"], 1.0)),
                -moved["rotation"].as_f64().unwrap_or(0.0),
                DVec2::from(numbers(&moved["offset"], 0.0)),
            ),
        }))
    }
}

fn wrap(mode: Checked<WrappingMode>) -> Wrap {
    match mode {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    }
}

fn numbers<const N: usize>(array: &Value, default: f64) -> [f64; N] {
    std::array::from_fn(|i| array[i].as_f64().unwrap_or(default))
}
