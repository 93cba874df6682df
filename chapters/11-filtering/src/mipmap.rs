//! An image at every size, each half that of the one before.

use crate::Level;
use ch00_canvas::Image;
use ch03_zbuffer::Texture;
use ch10_light::{Encoding, Wrap};
use glam::{DVec2, DVec3};

// ANCHOR: mipmap
/// Level 0 is the image, and the last level is a single texel.
#[derive(Clone, Debug)]
pub struct Mipmap {
    levels: Vec<Level>,
}

impl Mipmap {
    /// The image may have any size.
    pub fn new(image: &Image, encoding: Encoding) -> Self {
        Self { levels: std::iter::successors(Some(Level::new(image, encoding)), halved).collect() }
    }
    // ANCHOR_END: mipmap

    /// From the largest to the smallest.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    // ANCHOR: trilinear
    /// The level whose texels are as large as a pixel, given the steps that uv makes from that
    /// pixel to the next one across and down. It is seldom a whole number.
    #[inline]
    pub fn level_for(&self, footprint: [DVec2; 2]) -> f64 {
        let [across, down] = footprint.map(|step| (step * self.levels[0].size()).length());
        let texels = across.max(down).max(1.0);
        f64::from(libm::log2f(texels as f32)).min(self.levels.len() as f64 - 1.0)
    }

    /// A blend of the levels on either side of `level`, which must not be past the last.
    #[inline]
    pub fn trilinear(&self, uv: DVec2, level: f64, wrap: [Wrap; 2]) -> DVec3 {
        let index = level as usize;
        let share = level - index as f64;
        let sharper = self.levels[index].bilinear(uv, wrap);
        match self.levels.get(index + 1) {
            Some(softer) if share > 0.0 => sharper.lerp(softer.bilinear(uv, wrap), share),
            _ => sharper,
        }
    }
    // ANCHOR_END: trilinear
}

// ANCHOR: halved
/// The next level, if there is one. Each texel is the mean of all that it covers.
fn halved(large: &Level) -> Option<Level> {
    let [old_width, old_height] = [large.texture.width(), large.texture.height()];
    let [width, height] = [old_width, old_height].map(|side| (side / 2).max(1));
    let mean = |column: usize, row: usize| {
        let mut sum = DVec3::ZERO;
        for (y, tall) in covered(row, height, old_height) {
            for (x, wide) in covered(column, width, old_width) {
                sum += large.texel(x, y) * wide * tall;
            }
        }
        large.encoding.encode(sum)
    };
    let level = || Level { texture: Texture::from_fn(width, height, mean), ..*large };
    (old_width * old_height > 1).then(level)
}

/// The old texels under one of `count` new ones, each with its share of it. Where the old count
/// is even, these are two halves.
fn covered(index: usize, count: usize, old_count: usize) -> impl Iterator<Item = (usize, f64)> {
    let length = old_count as f64 / count as f64;
    let [start, end] = [index, index + 1].map(|edge| edge as f64 * length);
    let share = move |old: f64| (end.min(old + 1.0) - start.max(old)) / length;
    (start as usize..(end.ceil() as usize).min(old_count)).map(move |old| (old, share(old as f64)))
}
// ANCHOR_END: halved
