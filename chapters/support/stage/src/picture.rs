//! Pictures on their way in and out: image files, and text grids for tests.

use ch00_canvas::color::channels;
use ch00_canvas::{Color, Frame};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use std::io::Cursor;

/// A decoded image file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
    /// `0xAARRGGBB`, rows from the top down. Alpha 255 is opaque; colours are not premultiplied.
    pub pixels: Vec<u32>,
}

impl Image {
    /// Decodes a PNG, JPEG, GIF or BMP file, upright as a photo viewer would show it.
    pub fn decode(bytes: &[u8]) -> anyhow::Result<Self> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let image = image.into_rgba8();
        anyhow::ensure!(!image.is_empty(), "the image has no pixels");
        let pixels = image.pixels().map(|p| u32::from_be_bytes([p[3], p[0], p[1], p[2]])).collect();
        Ok(Self { width: image.width() as usize, height: image.height() as usize, pixels })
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

/// A small frame as text, a character a pixel, for snapshots that a person can read.
pub fn text_grid(frame: &Frame, symbol: impl Fn(Color) -> char) -> String {
    let line = |y| frame.row(y).iter().map(|&color| symbol(color)).chain(['\n']);
    (0..frame.height()).flat_map(line).collect()
}
