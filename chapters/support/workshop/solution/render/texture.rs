//! Textures in linear light, with their mipmaps.

use ch00_canvas::{Color, Image};
use glam::{IVec2, Vec2, Vec3, Vec4, ivec2};

/// From sRGB to light.
pub(super) fn decode(color: Color) -> Vec3 {
    let values = Vec3::from(ch00_canvas::color::channels(color).map(f32::from)) / 255.0;
    values.map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

/// And back. A cast to u8 stops at 255.
pub(super) fn encode(light: Vec3) -> Color {
    let curve = |c: f32| if c <= 0.0031308 { c * 12.92 } else { 1.055 * c.powf(1.0 / 2.4) - 0.055 };
    let [red, green, blue] = light.to_array().map(|c| (curve(c) * 255.0).round() as u8);
    ch00_canvas::color::rgb(red, green, blue)
}

/// Each texel is its light times its alpha, and then that alpha.
struct Level {
    size: IVec2,
    texels: Vec<Vec4>,
}

impl Level {
    fn texel(&self, at: IVec2) -> Vec4 {
        let at = at.rem_euclid(self.size);
        self.texels[(at.y * self.size.x + at.x) as usize]
    }

    fn bilinear(&self, uv: Vec2) -> Vec4 {
        let place = uv * self.size.as_vec2() - 0.5;
        let (first, share) = (place.floor().as_ivec2(), place - place.floor());
        let across = |at: IVec2| self.texel(at).lerp(self.texel(at + IVec2::X), share.x);
        across(first).lerp(across(first + IVec2::Y), share.y)
    }

    /// Midway between four texels, a bilinear sample is their mean.
    fn halved(&self) -> Option<Self> {
        let size = (self.size / 2).max(IVec2::ONE);
        let mean =
            |i| self.bilinear((ivec2(i % size.x, i / size.x).as_vec2() + 0.5) / size.as_vec2());
        (self.size != size).then(|| Self { size, texels: (0..size.x * size.y).map(mean).collect() })
    }
}

pub(super) struct Texture(Vec<Level>);

impl Texture {
    pub(super) fn new(image: &Image, has_alpha: bool) -> Self {
        let texel = |&color: &Color| {
            decode(color).extend(1.0) * if has_alpha { (color >> 24) as f32 / 255.0 } else { 1.0 }
        };
        let size = ivec2(image.width as i32, image.height as i32);
        let whole = Level { size, texels: image.pixels.iter().map(texel).collect() };
        Self(std::iter::successors(Some(whole), Level::halved).collect())
    }

    pub(super) fn nearest(&self, uv: Vec2) -> Vec4 {
        self.0[0].texel((uv * self.0[0].size.as_vec2()).floor().as_ivec2())
    }

    /// `steps` is how far uv moves to the next sample across, and to the next one down.
    pub(super) fn trilinear(&self, uv: Vec2, steps: [Vec2; 2]) -> Vec4 {
        let [across, down] = steps.map(|step| (step * self.0[0].size.as_vec2()).length());
        let level = across.max(down).max(1.0).log2().min(self.0.len() as f32 - 1.0);
        let [sharper, softer] = [level.floor(), level.ceil()].map(|it| &self.0[it as usize]);
        sharper.bilinear(uv).lerp(softer.bilinear(uv), level.fract())
    }
}
