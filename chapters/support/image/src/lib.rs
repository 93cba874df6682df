//! Image files: a [`Decoder`] turns their bytes into an [`Image`], and [`encode_png`] a frame into
//! bytes.

use anyhow::ensure;
use ch00_canvas::color::channels;
use ch00_canvas::{Frame, Image};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use std::cell::Cell;
use std::io::Cursor;

/// Those of the formats that are read.
pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "gif", "bmp"];

/// In one image: 8,192 by 8,192.
const MOST_PIXELS: u64 = 1 << 26;
const MOST_PIXELS_IN_ALL: u64 = 1 << 27;

/// Decodes the images of one scene, and keeps count of their pixels.
#[derive(Debug, Default)]
pub struct Decoder {
    pixels: Cell<u64>,
}

impl Decoder {
    /// Counts an image without decoding it, and gives the width and height that it will have.
    /// It refuses for their size the same images as [`decode`](Self::decode).
    pub fn measure(&self, bytes: &[u8]) -> anyhow::Result<[u32; 2]> {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let mut decoder = self.admit(bytes)?;
        let (width, height) = decoder.dimensions();
        Ok(match decoder.orientation()? {
            Rotate90 | Rotate90FlipH | Rotate270 | Rotate270FlipH => [height, width],
            _ => [width, height],
        })
    }

    /// Decodes a PNG, JPEG, GIF or BMP file, upright as a photo viewer would show it. One that is
    /// too large, alone or with those before it, is refused by its header.
    pub fn decode(&self, bytes: &[u8]) -> anyhow::Result<Image> {
        let mut decoder = self.admit(bytes)?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let image = image.into_rgba8();
        let pixels = image.pixels().map(|p| u32::from_be_bytes([p[3], p[0], p[1], p[2]])).collect();
        Ok(Image { width: image.width() as usize, height: image.height() as usize, pixels })
    }

    fn admit<'a>(&self, bytes: &'a [u8]) -> anyhow::Result<impl ImageDecoder + 'a> {
        let decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        ensure!(pixels > 0, "the image has no pixels");
        ensure!(
            pixels <= MOST_PIXELS,
            "{width}x{height} is over the limit of {MOST_PIXELS} pixels"
        );
        ensure!(
            self.pixels.get() + pixels <= MOST_PIXELS_IN_ALL,
            "over the limit of {MOST_PIXELS_IN_ALL} pixels for all images together"
        );
        self.pixels.update(|before| before + pixels);
        Ok(decoder)
    }
}

/// The frame as the bytes of a PNG file. Panics if it has no pixels.
pub fn encode_png(frame: &Frame) -> Vec<u8> {
    let pixel = |x, y| Rgb(channels(frame.row(y as usize)[x as usize]));
    let image = RgbImage::from_fn(frame.width() as u32, frame.height() as u32, pixel);
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).expect("a frame with pixels encodes");
    bytes.into_inner()
}
