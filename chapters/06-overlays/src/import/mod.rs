//! From a Tiled map to pieces and their pictures.

mod images;
mod pictures;
mod recipe;
mod repeat;
mod role;
mod thing;
mod tiles;

pub(crate) use repeat::extent;
pub(crate) use role::{Role, first_word, height, property};
pub(crate) use thing::{Part, Thing};

use crate::{Item, Key, Piece, Quad};
use glam::{DAffine2, DVec2};
use images::Images;
use pictures::{Pictures, bounds};
use span_tmx::{Content, Image, Layer, Map, Object, Problem, Shape, TileRef};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use tiles::Tiles;

/// Where the id of a piece that stands has the number of its layer.
const LAYER_SHIFT: u32 = 40;

pub(crate) fn layer_of(standing: Key) -> usize {
    (standing.id >> LAYER_SHIFT) as usize
}

pub(crate) struct Importer {
    pub(crate) tiles: Tiles,
    /// Roles that override the map's own, by layer.
    pub(crate) roles: BTreeMap<usize, Role>,
    /// Has the last word on each piece. It is also given the key that Tiled's own order would give it.
    pub(crate) arrange: Box<dyn Fn(Piece, Key) -> Piece>,
    /// The sizes of pictures that are to follow the map's own, the first time that it is prepared.
    pub(crate) spare: Vec<[i32; 2]>,
}

#[derive(Clone, Copy)]
struct Setting<'a> {
    map: &'a Map,
    layer: &'a Layer,
    number: usize,
    role: Role,
    height: u8,
}

/// A quad, its turn within its layer, and what it is if it stands up.
struct Placed {
    turn: [i32; 2],
    standing: Item,
    is_raised: bool,
}

impl Setting<'_> {
    /// An id made from where a thing is, so that adding one thing renumbers no other.
    fn id(self, within_layer: u64) -> u64 {
        (self.number as u64) << LAYER_SHIFT | within_layer
    }

    fn fixture(self, id: u32, turn: [i32; 2], quad: Quad) -> Placed {
        let standing = Item::fixture(self.id(id.into()), quad.area.bottom, quad);
        Placed { turn, standing, is_raised: false }
    }

    /// Alpha, red, green and blue, as fractions of 255.
    fn tint(self, opacity: f64) -> [u8; 4] {
        let [red, green, blue, alpha] = self.layer.tint;
        [alpha * opacity, red, green, blue].map(|fraction| (fraction * 255.0) as u8)
    }
}

impl Importer {
    pub(crate) fn new(map: &Map, fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Self {
        let tiles = Tiles::new(Pictures::new(Images::fetch(map, fetch)));
        Self {
            tiles,
            roles: BTreeMap::new(),
            arrange: Box::new(|piece, _| piece),
            spare: Vec::new(),
        }
    }

    pub(crate) fn all_pieces(&mut self, map: &Map) -> Result<Vec<Piece>, Problem> {
        let outcome = self.order_all(map);
        let mut planned = self.tiles.finish(outcome)?;
        let mut pieces = Vec::new();
        for layer in visible(map) {
            let on_layer = match planned.remove(&layer) {
                Some(on_layer) => on_layer,
                None => self.pieces(map, &Thing::all_on(map, layer))?,
            };
            pieces.extend(on_layer.into_iter().flatten());
        }
        Ok(pieces)
    }

    /// Orders every picture, without the time and the memory that a piece for each cell takes.
    /// Returns the pieces of the layers that have no cells.
    fn order_all(&mut self, map: &Map) -> Result<BTreeMap<usize, Vec<Option<Piece>>>, Problem> {
        let mut planned = BTreeMap::new();
        for number in visible(map) {
            let Some(cells) = map.layers[number].cells() else {
                planned.insert(number, self.plan(map, &Thing::all_on(map, number))?);
                continue;
            };
            let setting = self.setting(map, number);
            let tint = setting.tint(1.0);
            for cell in cells.iter() {
                self.tiles.get(map, cell.tile, tint, setting.layer)?;
            }
        }
        let mut spare = std::mem::take(&mut self.spare).into_iter();
        spare.try_for_each(|size| self.tiles.pictures.find_room(size, &map.place))?;
        Ok(planned)
    }

    /// For each thing its piece, if there is such a thing and it shows. An image that repeats has
    /// several.
    pub(crate) fn pieces(
        &mut self,
        map: &Map,
        things: &[Thing],
    ) -> Result<Vec<Option<Piece>>, Problem> {
        let outcome = self.plan(map, things);
        self.tiles.finish(outcome)
    }

    /// The same, with the pictures only ordered.
    fn plan(&mut self, map: &Map, things: &[Thing]) -> Result<Vec<Option<Piece>>, Problem> {
        let mut pieces = Vec::with_capacity(things.len());
        for on_one_layer in things.chunk_by(|a, b| a.layer == b.layer) {
            let number = on_one_layer[0].layer;
            let setting = map.layers[number].visible.then(|| self.setting(map, number));
            for thing in on_one_layer {
                match (setting, &map.layers[number].content) {
                    (None, _) => pieces.push(None),
                    (Some(setting), Content::Image(file)) => {
                        let blocks = self.image(setting, file)?.into_iter();
                        pieces.extend(blocks.map(|block| Some(self.filed(setting, block))));
                    }
                    (Some(setting), _) => pieces.push(self.piece(setting, thing.part)?),
                }
            }
        }
        Ok(pieces)
    }

    pub(crate) fn role(&mut self, map: &Map, number: usize) -> Role {
        let layer = &map.layers[number];
        self.roles.get(&number).map_or_else(|| Role::of(layer), |&role| Ok(role)).unwrap_or_else(
            |why| {
                self.tiles.warn(&layer.place, format!("{why}; it is taken as flat"));
                Role::Flat
            },
        )
    }

    fn setting<'a>(&mut self, map: &'a Map, number: usize) -> Setting<'a> {
        let layer = &map.layers[number];
        let role = self.role(map, number);
        let height = self.tiles.height(&layer.properties, &layer.place).unwrap_or(0);
        Setting { map, layer, number, role, height }
    }

    fn piece(&mut self, setting: Setting, part: Part) -> Result<Option<Piece>, Problem> {
        let placed = match (&setting.layer.content, part) {
            (Content::Tiles(cells), Part::Cell { row, column }) => {
                cells.get([column, row]).map(|tile| self.cell(setting, [column, row], tile))
            }
            (Content::Objects(all), Part::Object(id)) => {
                let object = all.by_id.get(&id).filter(|object| object.visible);
                object.map(|object| self.object(setting, object, all.is_top_down))
            }
            _ => None,
        };
        let placed = placed.transpose()?.flatten().filter(|it| !it.standing.quad.is_gap());
        Ok(placed.map(|placed| self.filed(setting, placed)))
    }

    fn filed(&self, setting: Setting, Placed { turn, standing, is_raised }: Placed) -> Piece {
        let [major, minor] = turn.map(|n| n.abs_diff(i32::MIN) as u64);
        let layered = Item::layered(setting.number as i32, major << 32 | minor, standing.quad);
        let piece = match setting.role {
            Role::Above => Piece::Above(layered),
            Role::Flat if !is_raised => Piece::Flat(layered),
            _ => Piece::Rooted(standing),
        };
        (self.arrange)(piece, layered.key)
    }

    fn image(&mut self, setting: Setting, file: &Image) -> Result<Vec<Placed>, Problem> {
        let Layer { name, place, offset, repeats, .. } = setting.layer;
        let size @ [width, height] = self.tiles.pictures.images.size(file)?;
        let area = bounds(upright(DVec2::from(*offset), size.map(f64::from).into()));
        let once = vec![(area, [0, 0, width, height])];
        let blocks = if area.is_empty() {
            Vec::new()
        } else if !repeats.contains(&true) {
            once
        } else {
            repeat::blocks(setting.map, area, *repeats).unwrap_or_else(|| {
                let cause = format!("the map is too large to repeat the image of layer {name:?}");
                self.tiles.warn(place, cause);
                once
            })
        };
        let placed = (0..).zip(blocks).map(|(number, (block, region))| {
            let picture = self.tiles.pictures.backdrop(file, region, setting.tint(1.0))?.picture;
            let mut placed = setting.fixture(number, [0, number as i32], Quad::new(block, picture));
            placed.standing.key.root = area.bottom;
            Ok(placed)
        });
        placed.collect()
    }

    fn cell(
        &mut self,
        setting: Setting,
        [column, row]: [i32; 2],
        used: TileRef,
    ) -> Result<Option<Placed>, Problem> {
        let Setting { map, layer, .. } = setting;
        let Some(tile) = self.tiles.get(map, used, setting.tint(1.0), layer)? else {
            return Ok(None);
        };
        let tileset = &map.tilesets[used.tileset];
        let grid = DVec2::from(map.tile_size.map(f64::from));
        let drawn = if tileset.fits_grid { grid } else { size(tile) };
        let foot = DVec2::new(column.into(), (row + 1).into()) * grid;
        let shift = DVec2::from(tileset.offset) * drawn / size(tile);
        let corner = foot + DVec2::from(layer.offset) + shift - DVec2::Y * drawn;
        let quad = Quad::new(bounds(upright(corner, drawn)), tile.picture);

        let [down, across] = [row, column].map(|n| (n + (1 << 19)) as u64);
        let id = setting.id(down << 20 | across);
        let details = tileset.tiles.get(&used.id);
        let own = details.and_then(|tile| self.tiles.height(&tile.properties, &tileset.place));
        let height = own.unwrap_or(setting.height);
        let mut standing = match height {
            0 => Item::fixture(id, foot.y as i32, quad),
            _ => Item::overlay(id, row, height.into(), map.tile_size[1], quad),
        };
        standing.key.root += layer.offset[1].round() as i32;
        let turn = [row * map.render_order[1], column * map.render_order[0]];
        Ok(Some(Placed { turn, standing, is_raised: height > 0 }))
    }

    fn object(
        &mut self,
        setting: Setting,
        object: &Object,
        is_top_down: bool,
    ) -> Result<Option<Placed>, Problem> {
        let Setting { map, layer: layer @ Layer { place, name, offset, .. }, .. } = setting;
        let Shape::Tile(used) = object.shape else {
            self.tiles.warn(place, format!("the shapes and text of layer {name:?} are not drawn"));
            return Ok(None);
        };
        let Some(tile) = self.tiles.get(map, used, setting.tint(object.opacity), layer)? else {
            return Ok(None);
        };
        let tileset = &map.tilesets[used.tileset];
        let given = DVec2::from(object.size);
        let drawn = DVec2::select(given.cmpgt(DVec2::ZERO), given, size(tile));
        let corner =
            (DVec2::from(tileset.offset) / size(tile) - DVec2::from(tileset.anchor)) * drawn;
        let position = DVec2::from(object.position) + DVec2::from(*offset);
        let quad = if object.rotation == 0.0 {
            Quad::new(bounds(upright(position + corner, drawn)), tile.picture)
        } else {
            let turn = DAffine2::from_angle_translation(object.rotation.to_radians(), position);
            self.tiles.pictures.turn(tile.picture, turn * upright(corner, drawn), place)?
        };
        let y = if is_top_down { (object.position[1] * 256.0).round() as i32 } else { 0 };
        let turn = [y, i32::MIN.wrapping_add_unsigned(object.order)];
        Ok(Some(setting.fixture(object.id, turn, quad)))
    }
}

fn visible(map: &Map) -> impl Iterator<Item = usize> {
    (0..map.layers.len()).filter(|&layer| map.layers[layer].visible)
}

fn size(quad: Quad) -> DVec2 {
    DVec2::new(quad.area.width().into(), quad.area.height().into())
}

/// Takes the unit square to a rectangle.
fn upright(corner: DVec2, size: DVec2) -> DAffine2 {
    DAffine2::from_cols(DVec2::X * size, DVec2::Y * size, corner)
}
