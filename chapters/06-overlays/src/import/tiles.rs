//! Each tile that a map uses, looked up once.

use super::pictures::Pictures;
use super::role;
use crate::Quad;
use span_tmx::{Flip, Layer, Map, Place, Problem, Properties, TileRef};
use std::collections::HashMap;

/// More warnings than this would bury the first.
const MOST_WARNINGS: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// Its picture, at its own size.
    pub(super) quad: Quad,
    pub(super) height: Option<u8>,
}

pub(super) struct Tiles<'a> {
    map: &'a Map,
    known: HashMap<(TileRef, [u8; 4]), Option<Tile>>,
    pub(super) pictures: Pictures<'a>,
    pub(super) warnings: Vec<Problem>,
}

impl<'a> Tiles<'a> {
    pub(super) fn new(map: &'a Map, pictures: Pictures<'a>) -> Self {
        Self { map, known: HashMap::new(), pictures, warnings: Vec::new() }
    }

    /// The tile with this tint, or `None` and a warning if its tileset has no such tile.
    pub(super) fn get(
        &mut self,
        used: TileRef,
        tint: [u8; 4],
        layer: &Layer,
    ) -> Result<Option<Tile>, Problem> {
        if let Some(&known) = self.known.get(&(used, tint)) {
            return Ok(known);
        }
        let tileset = &self.map.tilesets[used.tileset];
        let (name, place, details) = (&tileset.name, &tileset.place, tileset.tiles.get(&used.id));
        let first_frame = details.and_then(|tile| tile.frames.first()).map(|&(id, _)| id);
        if first_frame.is_some() {
            self.warn(
                place,
                format!("the animations of tileset {name:?} stay on their first frame"),
            );
        }
        let id = first_frame.unwrap_or(used.id);
        let quad = self.cut(used.tileset, id, used.flip, tint)?;
        if quad.is_none() {
            self.warn(&layer.place, format!("tileset {name:?} has no tile {id}; it is left out"));
        }
        let height = details.and_then(|tile| self.height(&tile.properties, place));
        let tile = quad.map(|quad| Tile { quad, height });
        self.known.insert((used, tint), tile);
        Ok(tile)
    }

    fn cut(
        &mut self,
        tileset: usize,
        id: u32,
        flip: Flip,
        tint: [u8; 4],
    ) -> Result<Option<Quad>, Problem> {
        let tileset = &self.map.tilesets[tileset];
        let Some(file) = tileset.image_of(id) else { return Ok(None) };
        let region = tileset.region(id, self.pictures.load(file)?);
        region.map(|region| self.pictures.cut(file, region, flip, tint)).transpose()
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
