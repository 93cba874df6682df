//! Image files: a [`Decoder`] turns their bytes into an [`Image`], and [`encode_png`] a frame into
//! bytes.

use anyhow::{Context, ensure};
use ch00_canvas::color::channels;
use ch00_canvas::{Frame, Image};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use std::cell::Cell;
use std::io::Cursor;
use std::path::Path;

/// Those of the formats that are read.
pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "gif", "bmp", "tga", "webp"];

/// The same, for a message.
pub const FORMATS: &str = "PNG, JPEG, GIF, BMP, TGA or WebP";

/// In one image: 8,192 by 8,192.
const MOST_PIXELS: u64 = 1 << 26;
const MOST_PIXELS_IN_ALL: u64 = 1 << 27;

/// Decodes the images of one scene, and keeps count of their pixels.
#[derive(Debug, Default)]
pub struct Decoder {
    pixels: Cell<u64>,
    ignores_exif: bool,
}

impl Decoder {
    /// One that leaves an image as its rows are stored, as Tiled and glTF do. The default one turns
    /// it upright, as a photo viewer would.
    pub fn as_stored() -> Self {
        Self { ignores_exif: true, ..Self::default() }
    }

    /// [`measure_file`](Self::measure_file), for bytes that have no name.
    pub fn measure(&self, bytes: &[u8]) -> anyhow::Result<[u32; 2]> {
        self.measure_file(Path::new(""), bytes)
    }

    /// [`decode_file`](Self::decode_file), for bytes that have no name.
    pub fn decode(&self, bytes: &[u8]) -> anyhow::Result<Image> {
        self.decode_file(Path::new(""), bytes)
    }

    /// Counts an image without decoding it, and gives the width and height that it will have.
    /// It refuses for their size the same images as [`decode_file`](Self::decode_file).
    pub fn measure_file(&self, name: &Path, bytes: &[u8]) -> anyhow::Result<[u32; 2]> {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let mut decoder = self.admit(name, bytes)?;
        let (width, height) = decoder.dimensions();
        Ok(match self.orientation(&mut decoder)? {
            Rotate90 | Rotate90FlipH | Rotate270 | Rotate270FlipH => [height, width],
            _ => [width, height],
        })
    }

    /// Decodes a PNG, JPEG, GIF, BMP, TGA or WebP file. Only a TGA, which has no signature, is known
    /// by its name. One that is too large, alone or with those before it, is refused by its header.
    pub fn decode_file(&self, name: &Path, bytes: &[u8]) -> anyhow::Result<Image> {
        let mut decoder = self.admit(name, bytes)?;
        let orientation = self.orientation(&mut decoder)?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let image = image.into_rgba8();
        let pixels = image.pixels().map(|p| u32::from_be_bytes([p[3], p[0], p[1], p[2]])).collect();
        Ok(Image { width: image.width() as usize, height: image.height() as usize, pixels })
    }

    fn orientation(&self, decoder: &mut impl ImageDecoder) -> anyhow::Result<Orientation> {
        Ok(if self.ignores_exif { Orientation::NoTransforms } else { decoder.orientation()? })
    }

    fn admit<'a>(
        &self,
        name: &Path,
        bytes: &'a [u8],
    ) -> anyhow::Result<impl ImageDecoder + use<'a>> {
        let is_tga = name.extension().is_some_and(|it| it.eq_ignore_ascii_case("tga"));
        let format = image::guess_format(bytes).ok().or(is_tga.then_some(ImageFormat::Tga));
        let format = format.filter(|it| it.reading_enabled()).with_context(|| {
            format!("not an image of a format that is read: save it as {FORMATS}")
        })?;
        let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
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
