//! An image to paint surfaces with.

use ch00_canvas::Image;

/// One cell of a texture: `0xAARRGGBB`. Alpha 255 is opaque, and 0 is not there at all.
pub type Texel = u32;

/// A grid of texels that repeats in every direction. It may have any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    width: usize,
    height: usize,
    texels: Vec<Texel>,
}

impl Texture {
    /// Takes rows from the top down. Panics unless there are `width * height` texels, and some.
    pub fn new(width: usize, height: usize, texels: Vec<Texel>) -> Self {
        assert!(
            !texels.is_empty() && texels.len() == width * height,
            "not {width}x{height} texels"
        );
        Self { width, height, texels }
    }

    /// Asks `texel(column, row)` for every texel.
    pub fn from_fn(width: usize, height: usize, texel: impl Fn(usize, usize) -> Texel) -> Self {
        Self::new(width, height, (0..width * height).map(|i| texel(i % width, i / width)).collect())
    }

    /// Texels across.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Texels down.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// One row of texels. Panics if there is no such row.
    #[inline]
    pub fn row(&self, row: usize) -> &[Texel] {
        &self.texels[row * self.width..][..self.width]
    }

    /// One row of texels, to write. Panics if there is no such row.
    pub fn row_mut(&mut self, row: usize) -> &mut [Texel] {
        &mut self.texels[row * self.width..][..self.width]
    }

    // ANCHOR: sample
    /// The texel at (u, v), where (0, 0) is the top left corner and (1, 1) the bottom right.
    #[inline]
    pub fn sample(&self, u: f64, v: f64) -> Texel {
        self.texels[cell(v, self.height) * self.width + cell(u, self.width)]
    }
    // ANCHOR_END: sample
}

impl From<Image> for Texture {
    fn from(image: Image) -> Self {
        Self::new(image.width, image.height, image.pixels)
    }
}

// ANCHOR: cell
/// Which of `count` equal cells the fractional part of `t` falls into.
#[inline]
fn cell(t: f64, count: usize) -> usize {
    // With 32 fraction bits, the low half of the number is its fraction, also below zero.
    let fraction = (t * 4_294_967_296.0) as i64 as u32;
    ((u64::from(fraction) * count as u64) >> 32) as usize
}
// ANCHOR_END: cell
