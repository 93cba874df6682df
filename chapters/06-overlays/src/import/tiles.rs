//! Each tile that a map uses, looked up once.

use super::pictures::Pictures;
use super::role;
use crate::{Quad, Rect};
use span_tmx::{Layer, Map, Place, Problem, Properties, TileRef};
use std::collections::HashMap;

/// More warnings than this would bury the first.
const MOST_WARNINGS: usize = 50;

pub(crate) struct Tiles {
    known: HashMap<u128, Option<Quad>>,
    pub(crate) pictures: Pictures,
    pub(crate) warnings: Vec<Problem>,
}

/// One number, which is quicker to hash than its parts: every cell of a map asks with one.
fn key(TileRef { tileset, id, flip, .. }: TileRef, tint: [u8; 4], is_still: bool) -> u128 {
    let flags = [flip.horizontal, flip.vertical, flip.diagonal, is_still].map(u8::from);
    let parts = [tileset as u32, id, u32::from_be_bytes(tint), u32::from_be_bytes(flags)];
    parts.into_iter().fold(0, |key, part| key << 32 | u128::from(part))
}

impl Tiles {
    pub(super) fn new(pictures: Pictures) -> Self {
        Self { known: HashMap::new(), pictures, warnings: Vec::new() }
    }

    /// The tile with this tint, as a quad of its own size, or `None` and a warning if its tileset
    /// has no such tile.
    pub(super) fn get(
        &mut self,
        map: &Map,
        used: TileRef,
        tint: [u8; 4],
        layer: &Layer,
    ) -> Result<Option<Quad>, Problem> {
        let details = map.tilesets[used.tileset].tiles.get(&used.id);
        let Some(animated) = details.filter(|tile| !tile.frames.is_empty()) else {
            return self.still(map, used, tint, layer);
        };
        if let Some(&known) = self.known.get(&key(used, tint, false)) {
            return Ok(known);
        }
        let mut frames = Vec::new();
        for &(id, lasts) in &animated.frames {
            let mut frame = used;
            frame.id = id;
            frames.extend(self.still(map, frame, tint, layer)?.map(|quad| (quad.picture, lasts)));
        }
        let quad = match self.region(map, used)? {
            // As in Tiled, frames of other sizes are stretched to the tile's own.
            Some([.., width, height]) if !frames.is_empty() => {
                let (across, down) =
                    if used.flip.diagonal { (height, width) } else { (width, height) };
                let area = Rect::new(0, 0, across as i32, down as i32);
                Some(Quad::new(area, self.pictures.animate(frames)))
            }
            _ => self.still(map, used, tint, layer)?,
        };
        self.known.insert(key(used, tint, false), quad);
        Ok(quad)
    }

    /// Makes the pictures that `outcome` refers to. After an error the atlas is as it was.
    pub(super) fn finish<T>(&mut self, outcome: Result<T, Problem>) -> Result<T, Problem> {
        outcome.and_then(|value| self.pictures.make().map(|()| value)).inspect_err(|_| {
            let first_unmade = self.pictures.cancel();
            self.known.retain(|_, quad| quad.is_none_or(|quad| quad.picture < first_unmade));
        })
    }

    fn still(
        &mut self,
        map: &Map,
        used: TileRef,
        tint: [u8; 4],
        layer: &Layer,
    ) -> Result<Option<Quad>, Problem> {
        if let Some(&known) = self.known.get(&key(used, tint, true)) {
            return Ok(known);
        }
        let tileset = &map.tilesets[used.tileset];
        let id = used.id;
        let found = tileset.image_of(id).zip(self.region(map, used)?);
        let quad = found.map(|(file, region)| self.pictures.cut(file, region, used.flip, tint));
        if quad.is_none() {
            let name = &tileset.name;
            self.warn(&layer.place, format!("tileset {name:?} has no tile {id}; it is left out"));
        }
        let quad = quad.transpose()?;
        self.known.insert(key(used, tint, true), quad);
        Ok(quad)
    }

    /// Where a tile is in its image, if there is such a tile.
    pub(crate) fn region(&mut self, map: &Map, tile: TileRef) -> Result<Option<[u32; 4]>, Problem> {
        let tileset = &map.tilesets[tile.tileset];
        let Some(file) = tileset.image_of(tile.id) else { return Ok(None) };
        Ok(tileset.region(tile.id, self.pictures.images.size(file)?))
    }

    pub(super) fn height(&mut self, properties: &Properties, place: &Place) -> Option<u8> {
        role::height(properties).unwrap_or_else(|why| {
            self.warn(place, format!("{why}; it is ignored"));
            None
        })
    }

    pub(super) fn warn(&mut self, place: &Place, cause: String) {
        let is_last = self.warnings.len() == MOST_WARNINGS;
        let warning = place.problem(cause);
        if self.warnings.len() <= MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(if is_last { place.problem("and more problems") } else { warning });
        }
    }
}
