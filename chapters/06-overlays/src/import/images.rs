//! A map's image files. An edit may need any of them, so all are fetched; each is measured and
//! decoded only when that is needed, so one that is broken or missing does no harm until then.

use ch00_canvas::Image;
use span_image::Decoder;
use span_tmx::{Content, Map, Problem};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

enum File {
    Fetched(Vec<u8>),
    Measured(Vec<u8>, [u32; 2]),
    Decoded(Image),
    Failed(String),
}

pub(crate) struct Images {
    files: BTreeMap<PathBuf, File>,
    /// Counts the pixels of those that have been measured.
    counter: Decoder,
}

impl Images {
    pub(super) fn fetch(map: &Map, fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Self {
        let of_tilesets = map.tilesets.iter().flat_map(|tileset| {
            tileset.image.iter().chain(tileset.tiles.values().flat_map(|tile| &tile.image))
        });
        let of_layers = map.layers.iter().filter_map(|layer| match &layer.content {
            Content::Image(image) if layer.visible => Some(image),
            _ => None,
        });
        let mut files = BTreeMap::new();
        for span_tmx::Image { path, .. } in of_tilesets.chain(of_layers) {
            files
                .entry(path.clone())
                .or_insert_with(|| fetch(path).map_or_else(failed, File::Fetched));
        }
        Self { files, counter: Decoder::as_stored() }
    }

    /// Reads no more than the file's header.
    pub(crate) fn size(&mut self, named: &span_tmx::Image) -> Result<[u32; 2], Problem> {
        let file = self.files.get_mut(&named.path).expect("every image of the map was fetched");
        if let File::Fetched(bytes) = file {
            let size = self.counter.measure_file(&named.path, bytes);
            *file = size.map_or_else(failed, |size| File::Measured(std::mem::take(bytes), size));
        }
        match file {
            File::Measured(_, size) => Ok(*size),
            File::Decoded(image) => Ok([image.width as u32, image.height as u32]),
            File::Failed(why) => Err(problem(named, why)),
            File::Fetched(_) => unreachable!("it has just been measured"),
        }
    }

    pub(crate) fn get(&mut self, named: &span_tmx::Image) -> Result<&Image, Problem> {
        self.size(named)?;
        let file = self.files.get_mut(&named.path).expect("it has been measured");
        if let File::Measured(bytes, _) = file {
            // Tiled takes no notice of the way up that a camera has noted.
            let image = Decoder::as_stored().decode_file(&named.path, bytes);
            *file = image.map_or_else(failed, File::Decoded);
        }
        match file {
            File::Decoded(image) => Ok(image),
            File::Failed(why) => Err(problem(named, why)),
            _ => unreachable!("it has just been decoded"),
        }
    }
}

fn failed(why: impl std::fmt::Display) -> File {
    File::Failed(format!("{why:#}"))
}

fn problem(named: &span_tmx::Image, why: &str) -> Problem {
    named.place.problem(format!("cannot read {}: {why}", named.path.display()))
}
