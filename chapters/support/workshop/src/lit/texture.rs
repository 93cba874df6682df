//! A texture at every level of detail. Its sides are powers of two wherever it is filtered.

use super::optics::{Optics, decoded, unpacked};
use crate::scene::HOLE;
use ch00_canvas::Frame;
use glam::{DVec2, DVec4, IVec2, ivec2};

/// Each texel is a colour, black in a hole, and an alpha.
struct Level {
    size: IVec2,
    texels: Vec<DVec4>,
}

impl Level {
    fn texel(&self, at: IVec2) -> DVec4 {
        let at = at.rem_euclid(self.size);
        self.texels[(at.y * self.size.x + at.x) as usize]
    }

    fn halved(&self) -> Option<Self> {
        let size = (self.size / 2).max(IVec2::ONE);
        let mean = |i: i32| {
            let first = ivec2(i % size.x, i / size.x) * 2;
            (0..4).map(|k| self.texel(first + ivec2(k % 2, k / 2))).sum::<DVec4>() / 4.0
        };
        let level = || Self { size, texels: (0..size.x * size.y).map(mean).collect() };
        (self.texels.len() > 1).then(level)
    }
}

pub(super) struct Texture<'a> {
    levels: Vec<Level>,
    optics: &'a Optics,
}

impl<'a> Texture<'a> {
    pub(super) fn new(image: &Frame, optics: &'a Optics) -> Self {
        let texel = |&color: &u32| {
            optics.texel_space[0](decoded(unpacked(color))).extend(f64::from(color != HOLE))
        };
        let size = ivec2(image.width() as i32, image.height() as i32);
        let whole = Level { size, texels: image.pixels().iter().map(texel).collect() };
        Self { levels: std::iter::successors(Some(whole), Level::halved).collect(), optics }
    }

    pub(super) fn size(&self) -> DVec2 {
        self.levels[0].size.as_dvec2()
    }

    pub(super) fn nearest(&self, uv: DVec2) -> DVec4 {
        self.light(self.levels[0].texel((uv * self.size()).floor().as_ivec2()))
    }

    pub(super) fn trilinear(&self, uv: DVec2, level: f64) -> DVec4 {
        let level = (self.optics.level)(level).clamp(0.0, self.levels.len() as f64 - 1.0);
        let [sharper, softer] = [level.floor(), level.ceil()].map(|it| self.bilinear(uv, it));
        self.light(sharper.lerp(softer, level.fract()))
    }

    fn bilinear(&self, uv: DVec2, level: f64) -> DVec4 {
        let level = &self.levels[level as usize];
        let place = (self.optics.among_centres)(uv * level.size.as_dvec2());
        let (first, share) = (place.floor().as_ivec2(), place - place.floor());
        let across = |at: IVec2| level.texel(at).lerp(level.texel(at + IVec2::X), share.x);
        across(first).lerp(across(first + IVec2::Y), share.y)
    }

    fn light(&self, texel: DVec4) -> DVec4 {
        self.optics.texel_space[1](texel.truncate()).extend(texel.w)
    }
}
