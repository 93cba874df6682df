//! Chapter 10's model, and how much of each surface is there.

use ch00_canvas::Image;
use ch01_projection::Model;
use ch10_light::{Alpha, Attributes, Encoding, Fragment, LitModel, Sampler};
use ch11_filtering::Filter;
use glam::DVec3;
use std::collections::HashMap;

/// A model that may have cut-outs and glass.
#[non_exhaustive]
pub struct GlassModel {
    /// Its shape and its colours.
    pub lit: LitModel,
    /// The alpha of each texture that is not taken for opaque, by its index among the images.
    pub(crate) alphas: Vec<Option<Mask>>,
    /// The same for the maps that say nothing but opacity.
    pub(crate) maps: Vec<Option<Mask>>,
}

/// An image of opacity, as a grey.
pub(crate) struct Mask {
    pub(crate) filtered: Box<dyn Sampler>,
    /// Never from a smaller level.
    pub(crate) sharp: Box<dyn Sampler>,
}

impl GlassModel {
    /// All of its images are read through `filter`.
    pub fn new(model: &Model, filter: Filter) -> Self {
        let mut lit = LitModel::new(model, |image, encoding| filter.sampler(image, encoding));
        let mut alphas = Vec::from_iter(model.images.iter().map(|_| None));
        let mut maps = Vec::from_iter(model.details.maps.iter().map(|_| None));
        // An opaque surface may share a texture with a cut-out, so the cut-out gets a copy.
        let mut copies = HashMap::new();
        for triangle in lit.triangles.iter_mut().filter(|it| it.material.alpha != Alpha::Opaque) {
            triangle.image = triangle.image.map(|index| {
                *copies.entry(index).or_insert_with(|| {
                    let image = &model.images[index as usize];
                    lit.images.push(Box::new(Premultiplied::new(image, filter)));
                    alphas.push(Some(Mask::new(&alpha_of(image), filter)));
                    alphas.len() as u32 - 1
                })
            });
            if let Some(index) = triangle.material.opacity_map {
                let map = &model.details.maps[index as usize];
                maps[index as usize].get_or_insert_with(|| Mask::new(&opacity_of(map), filter));
            }
        }
        Self { lit, alphas, maps }
    }

    /// What the alpha of the mesh's triangle with this index means.
    #[inline]
    pub fn alpha(&self, triangle: usize) -> Alpha {
        self.lit.triangles[triangle].material.alpha
    }

    /// How much of the pixel the surface hides, from 0 to 1.
    pub fn opacity(&self, fragment: &Fragment) -> f64 {
        self.product(fragment, |mask| &*mask.filtered)
    }

    /// The same at the pixel's very centre, however far away the surface is.
    pub fn sharp_opacity(&self, fragment: &Fragment) -> f64 {
        self.product(fragment, |mask| &*mask.sharp)
    }

    fn product(&self, fragment: &Fragment, pick: fn(&Mask) -> &dyn Sampler) -> f64 {
        let triangle = fragment.triangle;
        let read = |masks: &[Option<Mask>], index: Option<u32>| {
            let mask = index.and_then(|index| masks[index as usize].as_ref());
            mask.map_or(1.0, |mask| pick(mask).sample(fragment).x)
        };
        f64::from(triangle.material.opacity).clamp(0.0, 1.0)
            * read(&self.alphas, triangle.image)
            * read(&self.maps, triangle.material.opacity_map)
    }
}

/// A number that comes from what a triangle is, and not from where it stands in the mesh.
pub fn rank(triangle: &Attributes) -> u64 {
    let opacity = DVec3::splat(triangle.material.opacity.into());
    let facts = triangle.positions.into_iter().chain([triangle.color, opacity]);
    let stir = |rank: u64, fact: f64| (rank ^ fact.to_bits()).wrapping_mul(31).rotate_left(17);
    facts.flat_map(|it| it.to_array()).fold(0, stir)
}

impl Mask {
    fn new(grey: &Image, filter: Filter) -> Self {
        let sharp = if filter == Filter::Trilinear { Filter::Bilinear } else { filter };
        let [filtered, sharp] = [filter, sharp].map(|it| it.sampler(grey, Encoding::Linear));
        Self { filtered, sharp }
    }
}

// ANCHOR: premultiplied
/// Each texel's light, times its alpha.
pub fn premultiplied(image: &Image) -> Image {
    each_texel(image, |texel| {
        Encoding::Srgb.encode(Encoding::Srgb.decode(texel) * f64::from(texel >> 24) / 255.0)
    })
}

/// Filters a texture so that each texel counts only as far as it is there.
struct Premultiplied {
    colors: Box<dyn Sampler>,
    alphas: Box<dyn Sampler>,
}

impl Premultiplied {
    fn new(image: &Image, filter: Filter) -> Self {
        Self {
            colors: filter.sampler(&premultiplied(image), Encoding::Srgb),
            alphas: filter.sampler(&alpha_of(image), Encoding::Linear),
        }
    }
}

impl Sampler for Premultiplied {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        let alpha = self.alphas.sample(fragment).x;
        if alpha > 0.0 { self.colors.sample(fragment) / alpha } else { DVec3::ZERO }
    }
}
// ANCHOR_END: premultiplied

fn each_texel(image: &Image, change: impl Fn(u32) -> u32) -> Image {
    Image { pixels: image.pixels.iter().map(|&texel| change(texel)).collect(), ..*image }
}

/// An image's alpha, as a grey.
pub fn alpha_of(image: &Image) -> Image {
    each_texel(image, |texel| (texel >> 24) * 0x010101)
}

/// An opacity map is its alpha, if it has any, and otherwise its grey.
pub fn opacity_of(map: &Image) -> Image {
    if map.pixels.iter().any(|texel| texel >> 24 < 255) { alpha_of(map) } else { map.clone() }
}
