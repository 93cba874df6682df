//! How the texels of one picture are made. Mirroring, tint and rotation are done here, once, so that
//! either back end only has to copy.

use ch00_canvas::Image;
use ch03_zbuffer::{Texel, Texture};
use glam::{DAffine2, DVec2};
use span_tmx::Flip;

/// A region of an image.
pub(super) struct Cutting {
    /// Left, top, width and height. Past its edges, the image repeats.
    pub(super) region: [u32; 4],
    pub(super) flip: Flip,
    pub(super) tint: [u8; 4],
    pub(super) color_key: Option<u32>,
}

impl Cutting {
    pub(super) fn size(&self) -> [i32; 2] {
        let [.., width, height] = self.region.map(|n| n as i32);
        if self.flip.diagonal { [height, width] } else { [width, height] }
    }

    pub(super) fn of(&self, image: &Image) -> Texture {
        let Self { flip, tint, color_key, .. } = *self;
        let [left, top, ..] = self.region.map(|n| n as usize);
        let [width, height] = self.size().map(|n| n as usize);
        Texture::from_fn(width, height, |x, y| {
            let x = if flip.horizontal { width - 1 - x } else { x };
            let y = if flip.vertical { height - 1 - y } else { y };
            let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
            let (x, y) = (wrapped(left + x, image.width), wrapped(top + y, image.height));
            let texel = image.pixels[y * image.width + x];
            if color_key == Some(texel & 0xff_ffff) { 0 } else { tinted(texel, tint) }
        })
    }
}

/// Few texels need the division.
fn wrapped(at: usize, length: usize) -> usize {
    if at < length { at } else { at % length }
}

/// An upright picture of a turned one. `placing` takes the unit square into the result.
pub(super) fn turned(source: &Texture, placing: DAffine2, [width, height]: [i32; 2]) -> Texture {
    let back = placing.inverse();
    Texture::from_fn(width as usize, height as usize, |x, y| {
        let at = back.transform_point2(DVec2::new(x as f64, y as f64) + 0.5);
        let inside = at.min_element() >= 0.0 && at.max_element() < 1.0;
        if inside { source.sample(at.x, at.y) } else { 0 }
    })
}

/// Multiplies alpha, red, green and blue by a fraction of 255 each.
fn tinted(texel: Texel, tint: [u8; 4]) -> Texel {
    let channels = texel.to_be_bytes();
    let scale = |i: usize| ((u32::from(channels[i]) * u32::from(tint[i]) + 127) / 255) as u8;
    Texel::from_be_bytes(std::array::from_fn(scale))
}
