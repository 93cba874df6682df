//! Pictures cut from image files. Mirroring, tint and rotation are done here, once, so that the
//! blitter only has to copy.

use crate::{Quad, Rect};
use ch03_zbuffer::{Texel, Texture};
use glam::{DAffine2, DVec2};
use span_stage::Image;
use span_tmx::{Flip, Place, Problem};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// In all images and pictures together: half a gigabyte.
const MOST_TEXELS: u64 = 1 << 27;

pub(crate) type OpenImage<'a> = &'a dyn Fn(&Path) -> anyhow::Result<Image>;

pub(super) struct Pictures<'a> {
    open: OpenImage<'a>,
    images: HashMap<PathBuf, Image>,
    texels: u64,
    pub(super) list: Vec<Texture>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(open: OpenImage<'a>) -> Self {
        Self { open, images: HashMap::new(), texels: 0, list: Vec::new() }
    }

    /// Opens an image, unless that has been done, and gives its size.
    pub(super) fn load(&mut self, file: &span_tmx::Image) -> Result<[u32; 2], Problem> {
        if !self.images.contains_key(&file.path) {
            let refuse = |why| file.place.problem(format!("cannot read {why:#}"));
            let image = (self.open)(&file.path).map_err(refuse)?;
            self.spend(image.pixels.len() as u64, &file.place)?;
            self.images.insert(file.path.clone(), image);
        }
        let image = &self.images[&file.path];
        Ok([image.width as u32, image.height as u32])
    }

    /// Makes a picture of a region of a loaded image, and gives a quad of its size at the origin.
    pub(super) fn cut(
        &mut self,
        file: &span_tmx::Image,
        region: [u32; 4],
        flip: Flip,
        tint: [u8; 4],
    ) -> Result<Quad, Problem> {
        self.spend(u64::from(region[2]) * u64::from(region[3]), &file.place)?;
        let [left, top, width, height] = region.map(|n| n as usize);
        let (width, height) = if flip.diagonal { (height, width) } else { (width, height) };
        let image = &self.images[&file.path];
        let picture = Texture::from_fn(width, height, |x, y| {
            let x = if flip.horizontal { width - 1 - x } else { x };
            let y = if flip.vertical { height - 1 - y } else { y };
            let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
            let texel = image.pixels[(top + y) * image.width + left + x];
            if file.color_key == Some(texel & 0xff_ffff) { 0 } else { tinted(texel, tint) }
        });
        Ok(self.add(Rect::new(0, 0, width as i32, height as i32), picture))
    }

    /// Makes an upright picture of a turned one. `placing` takes the unit square to the map.
    pub(super) fn turn(
        &mut self,
        picture: u32,
        placing: DAffine2,
        place: &Place,
    ) -> Result<Quad, Problem> {
        let area = bounds(placing);
        if area.is_empty() || placing.matrix2.determinant() == 0.0 {
            return Ok(Quad::GAP);
        }
        self.spend(area.width() as u64 * area.height() as u64, place)?;
        let (source, back) = (&self.list[picture as usize], placing.inverse());
        let corner = DVec2::new(area.left.into(), area.top.into());
        let turned = Texture::from_fn(area.width() as usize, area.height() as usize, |x, y| {
            let at = back.transform_point2(corner + DVec2::new(x as f64, y as f64) + 0.5);
            let inside = at.min_element() >= 0.0 && at.max_element() < 1.0;
            if inside { source.sample(at.x, at.y) } else { 0 }
        });
        Ok(self.add(area, turned))
    }

    fn add(&mut self, area: Rect, picture: Texture) -> Quad {
        self.list.push(picture);
        Quad::new(area, self.list.len() as u32 - 1)
    }

    fn spend(&mut self, texels: u64, place: &Place) -> Result<(), Problem> {
        self.texels += texels;
        if self.texels > MOST_TEXELS {
            return Err(place.problem(format!("the map's pictures exceed {MOST_TEXELS} pixels")));
        }
        Ok(())
    }
}

/// The whole pixels around the unit square, once it is placed.
pub(super) fn bounds(placing: DAffine2) -> Rect {
    const FARTHEST: f64 = (1 << 27) as f64;
    let corners =
        [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|c| placing.transform_point2(c));
    let [low, high] = [DVec2::min, DVec2::max].map(|pick| {
        let corner = corners.into_iter().fold(corners[0], pick);
        (corner + 0.5).floor().clamp(DVec2::splat(-FARTHEST), DVec2::splat(FARTHEST)).as_ivec2()
    });
    Rect { left: low.x, top: low.y, right: high.x, bottom: high.y }
}

/// Multiplies alpha, red, green and blue by a fraction of 255 each.
fn tinted(texel: Texel, tint: [u8; 4]) -> Texel {
    let channels = texel.to_be_bytes();
    let scale = |i: usize| ((u32::from(channels[i]) * u32::from(tint[i]) + 127) / 255) as u8;
    Texel::from_be_bytes(std::array::from_fn(scale))
}
