//! A model's images: each decoded once, and copied for each tint or mirroring that it is used with.

use crate::srgb;
use anyhow::{Error, Result, anyhow};
use ch00_canvas::color::channels;
use ch00_canvas::{Color, Image};
use span_image::Decoder;
use span_mesh::{Material, Model, Wrap};
use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// In all the images that a model ends up with.
const MOST_PIXELS: usize = 1 << 27;
const MOST_BYTES_OF_MAPS: usize = 1 << 28;

/// What is done to an image, because the chapters' shader cannot do it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub(crate) tint: Color,
    pub(crate) is_mirrored: [bool; 2],
}

impl Variant {
    pub(crate) const PLAIN: Self = Self { tint: 0xffffff, is_mirrored: [false; 2] };

    pub(crate) fn new(tint: Color, wrap: [Wrap; 2]) -> Self {
        Self { tint, is_mirrored: wrap.map(|wrap| wrap == Wrap::Mirror) }
    }

    fn size(self, image: &Image) -> [usize; 2] {
        [
            image.width << u8::from(self.is_mirrored[0]),
            image.height << u8::from(self.is_mirrored[1]),
        ]
    }

    fn of(self, image: &Image) -> Image {
        let table = |tint: u8| -> [u8; 256] {
            let light = |byte: f64| srgb::decode(byte / 255.0);
            std::array::from_fn(|i| srgb::byte(srgb::encode(light(i as f64) * light(tint.into()))))
        };
        let [reds, greens, blues] = channels(self.tint).map(table);
        let [width, height] = self.size(image);
        let folded = |at: usize, side: usize| at.min(2 * side - 1 - at);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = &image.pixels[folded(y, image.height) * image.width..];
            pixels.extend((0..width).map(|x| {
                let [alpha, red, green, blue] = row[folded(x, image.width)].to_be_bytes();
                u32::from_be_bytes([
                    alpha,
                    reds[red as usize],
                    greens[green as usize],
                    blues[blue as usize],
                ])
            }));
        }
        Image { width, height, pixels }
    }
}

/// A normal or opacity map, still as its file.
struct Map {
    name: PathBuf,
    bytes: Vec<u8>,
    variant: Variant,
    is_upright: bool,
}

pub(crate) struct Textures<'a> {
    /// Each with whether it has a texel that is not opaque.
    sources: Vec<(Image, bool)>,
    /// The model's images, in the order of their indices.
    wanted: Vec<(usize, Variant)>,
    known: HashMap<(usize, Variant), Option<u32>>,
    /// Counts the pixels of all that are decoded, upright or not.
    counter: Decoder,
    wanted_pixels: usize,
    is_full: bool,
    maps: Vec<Map>,
    bytes_of_maps: usize,
    missing_maps: Vec<String>,
    warn: &'a dyn Fn(String),
}

impl<'a> Textures<'a> {
    pub(crate) fn new(warn: &'a dyn Fn(String)) -> Self {
        Self {
            sources: Vec::new(),
            wanted: Vec::new(),
            known: HashMap::new(),
            counter: Decoder::as_stored(),
            wanted_pixels: 0,
            is_full: false,
            maps: Vec::new(),
            bytes_of_maps: 0,
            missing_maps: Vec::new(),
            warn,
        }
    }

    /// Returns its number as a source. `is_upright` turns it as its EXIF data says.
    pub(crate) fn decode(&mut self, name: &Path, bytes: &[u8], is_upright: bool) -> Result<usize> {
        let image = self.image(name, bytes, is_upright)?;
        let is_clear = image.pixels.iter().any(|texel| texel >> 24 < 255);
        self.sources.push((image, is_clear));
        Ok(self.sources.len() - 1)
    }

    fn image(&self, name: &Path, bytes: &[u8], is_upright: bool) -> Result<Image> {
        self.counter.measure_file(name, bytes)?;
        let decoder = if is_upright { Decoder::default() } else { Decoder::as_stored() };
        decoder.decode_file(name, bytes)
    }

    pub(crate) fn pixels_of(&self, source: usize) -> usize {
        self.sources[source].0.pixels.len()
    }

    pub(crate) fn is_clear(&self, source: usize) -> bool {
        self.sources[source].1
    }

    pub(crate) fn source_of(&self, image: u32) -> usize {
        self.wanted[image as usize].0
    }

    /// Its index among the model's images, if there is room for it.
    pub(crate) fn variant(&mut self, source: usize, variant: Variant) -> Option<u32> {
        if let Some(&known) = self.known.get(&(source, variant)) {
            return known;
        }
        let [width, height] = variant.size(&self.sources[source].0);
        // A tiny copy costs its tables.
        let pixels = self.wanted_pixels + (width * height).max(1024);
        let index = (pixels <= MOST_PIXELS).then_some(self.wanted.len() as u32);
        if index.is_some() {
            self.wanted.push((source, variant));
            self.wanted_pixels = pixels;
        } else if !std::mem::replace(&mut self.is_full, true) {
            (self.warn)(format!(
                "with their tinted and mirrored copies, the images are over the limit of \
                 {MOST_PIXELS} pixels; drawn without some"
            ));
        }
        *self.known.entry((source, variant)).or_insert(index)
    }

    /// Keeps a map's file until the colours have had their share of the limit.
    pub(crate) fn defer(
        &mut self,
        name: &Path,
        bytes: &[u8],
        wrap: [Wrap; 2],
        is_upright: bool,
    ) -> Option<u32> {
        if self.bytes_of_maps + bytes.len() > MOST_BYTES_OF_MAPS {
            let why = anyhow!("over the limit of {MOST_BYTES_OF_MAPS} bytes for all maps together");
            self.miss(name.display(), &why);
            return None;
        }
        self.bytes_of_maps += bytes.len();
        let variant = Variant::new(Variant::PLAIN.tint, wrap);
        self.maps.push(Map { name: name.into(), bytes: bytes.into(), variant, is_upright });
        Some(self.maps.len() as u32 - 1)
    }

    /// Keeps the warning for a chapter that would have drawn the map.
    pub(crate) fn miss(&mut self, name: impl Display, why: &Error) {
        self.missing_maps.push(format!("{name}: {why:#}; drawn without this map"));
    }

    pub(crate) fn hand_over(mut self, model: &mut Model) {
        let copy = |&(source, variant): &(usize, Variant)| {
            (variant != Variant::PLAIN).then(|| variant.of(&self.sources[source].0))
        };
        let copies = Vec::from_iter(self.wanted.iter().map(copy));
        let mut sources = Vec::from_iter(self.sources.drain(..).map(|(image, _)| Some(image)));
        for (copy, (source, _)) in copies.into_iter().zip(&self.wanted) {
            model.images.extend(copy.or_else(|| sources[*source].take()));
        }

        let details = &mut model.details;
        let mut indices = Vec::new();
        for Map { name, bytes, variant, is_upright } in std::mem::take(&mut self.maps) {
            let image = self.image(&name, &bytes, is_upright);
            let image = image.map_err(|why| self.miss(name.display(), &why)).ok();
            indices.push(image.as_ref().map(|_| details.maps.len() as u32));
            details.maps.extend(
                image.map(|it| if variant == Variant::PLAIN { it } else { variant.of(&it) }),
            );
        }
        details.missing_maps = self.missing_maps;
        for Material { normal_map, opacity_map, .. } in &mut details.materials {
            for map in [normal_map, opacity_map] {
                *map = map.and_then(|index| indices[index as usize]);
            }
        }
    }
}
