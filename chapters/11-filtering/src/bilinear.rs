//! Between four texels.

use ch00_canvas::Image;
use ch03_zbuffer::Texture;
use ch10_light::{Encoding, Wrap};
use glam::{DVec2, DVec3, dvec2};

/// An image, and what its bytes mean.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) texture: Texture,
    pub(crate) encoding: Encoding,
}

impl Level {
    /// For an image whose bytes are in this encoding.
    pub fn new(image: &Image, encoding: Encoding) -> Self {
        Self { texture: image.clone().into(), encoding }
    }

    /// Its width and height, in texels.
    #[inline]
    pub fn size(&self) -> DVec2 {
        dvec2(self.texture.width() as f64, self.texture.height() as f64)
    }

    /// One texel, decoded. Panics if there is no such texel.
    #[inline]
    pub fn texel(&self, column: usize, row: usize) -> DVec3 {
        self.encoding.decode(self.texture.row(row)[column])
    }

    // ANCHOR: bilinear
    /// A blend of the four texels whose centres lie round `uv`.
    #[inline]
    pub fn bilinear(&self, uv: DVec2, wrap: [Wrap; 2]) -> DVec3 {
        let from_centres = uv * self.size() - 0.5;
        let first = from_centres.floor();
        let share = from_centres - first;

        let column = |x: f64| texel_index(x, self.texture.width(), wrap[0]);
        let row = |y: f64| texel_index(y, self.texture.height(), wrap[1]);
        let [left, right] = [column(first.x), column(first.x + 1.0)];
        let across = |y: usize| self.texel(left, y).lerp(self.texel(right, y), share.x);
        across(row(first.y)).lerp(across(row(first.y + 1.0)), share.y)
    }
    // ANCHOR_END: bilinear
}

// ANCHOR: index
/// Which of `count` texels a whole number means, even if it lies beyond them.
#[inline]
pub fn texel_index(at: f64, count: usize, wrap: Wrap) -> usize {
    match wrap {
        Wrap::Clamp => (at as usize).min(count - 1),
        // The model's reader has put a mirrored image beside its reflection.
        Wrap::Repeat | Wrap::Mirror => (at as i64).rem_euclid(count as i64) as usize,
    }
}
// ANCHOR_END: index
