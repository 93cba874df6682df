//! Between four texels.

use ch00_canvas::Image;
use ch00_canvas::color::channels;
use ch03_zbuffer::Texture;
use ch10_light::{Encoding, Wrap};
use glam::{DVec2, DVec3, dvec2, dvec3};

/// An image, and what its bytes mean.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) texture: Texture,
    pub(crate) encoding: Encoding,
    pub(crate) amounts: &'static [f64; 256],
}

impl Level {
    /// For an image whose bytes are in this encoding.
    pub fn new(image: &Image, encoding: Encoding) -> Self {
        Self { texture: image.clone().into(), encoding, amounts: encoding.table() }
    }

    /// Its width and height, in texels.
    #[inline]
    pub fn size(&self) -> DVec2 {
        dvec2(self.texture.width() as f64, self.texture.height() as f64)
    }

    /// One texel, decoded. Panics if there is no such texel.
    #[inline]
    pub fn texel(&self, column: usize, row: usize) -> DVec3 {
        let [red, green, blue] = channels(self.texture.row(row)[column]);
        let amount = |byte: u8| self.amounts[usize::from(byte)];
        dvec3(amount(red), amount(green), amount(blue))
    }

    // ANCHOR: bilinear
    /// A blend of the four texels whose centres lie round `uv`.
    #[inline]
    pub fn bilinear(&self, uv: DVec2, wrap: [Wrap; 2]) -> DVec3 {
        let from_centres = uv * self.size() - 0.5;
        let first = from_centres.floor();
        let share = from_centres - first;

        let [left, right] = neighbours(first.x, self.texture.width(), wrap[0]);
        let [top, bottom] = neighbours(first.y, self.texture.height(), wrap[1]);
        let upper = self.texel(left, top).lerp(self.texel(right, top), share.x);
        let lower = self.texel(left, bottom).lerp(self.texel(right, bottom), share.x);
        upper.lerp(lower, share.y)
    }
    // ANCHOR_END: bilinear
}

// ANCHOR: neighbours
/// Which of `count` texels a whole number and the next one mean, even if they lie beyond them.
#[inline]
fn neighbours(first: f64, count: usize, wrap: Wrap) -> [usize; 2] {
    match wrap {
        Wrap::Clamp => [first, first + 1.0].map(|at| (at as usize).min(count - 1)),
        // The model's reader has put a mirrored image beside its reflection.
        Wrap::Repeat | Wrap::Mirror => {
            let first = (first as i64).rem_euclid(count as i64) as usize;
            [first, if first + 1 == count { 0 } else { first + 1 }]
        }
    }
}
// ANCHOR_END: neighbours
