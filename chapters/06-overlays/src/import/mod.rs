//! From a Tiled map to pieces and their pictures.

mod pictures;
mod role;
mod tiles;

pub(crate) use role::{Role, first_word, property};

use crate::{Item, Piece, Quad};
use ch03_zbuffer::Texture;
use glam::{DAffine2, DVec2};
use pictures::{OpenImage, Pictures, bounds};
use span_tmx::{Cell, Content, Flip, Layer, Map, Object, Problem, Shape};
use tiles::Tiles;

pub(crate) struct Imported {
    /// In the order in which Tiled draws them.
    pub(crate) pieces: Vec<Piece>,
    pub(crate) pictures: Vec<Texture>,
    pub(crate) warnings: Vec<Problem>,
}

pub(crate) fn import(map: &Map, open: OpenImage) -> Result<Imported, Problem> {
    let mut importer =
        Importer { map, tiles: Tiles::new(map, Pictures::new(open)), pieces: vec![] };
    for (number, layer) in (0..).zip(&map.layers).filter(|(_, layer)| layer.visible) {
        let role = Role::of(layer).unwrap_or_else(|why| {
            importer.tiles.warn(&layer.place, format!("{why}; it is taken as flat"));
            Role::Flat
        });
        let height = importer.tiles.height(&layer.properties, &layer.place).unwrap_or(0);
        importer.layer(Setting { layer, number, role, height })?;
    }
    let Importer { tiles, pieces, .. } = importer;
    Ok(Imported { pieces, pictures: tiles.pictures.list, warnings: tiles.warnings })
}

struct Importer<'a> {
    map: &'a Map,
    tiles: Tiles<'a>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy)]
struct Setting<'a> {
    layer: &'a Layer,
    number: u64,
    role: Role,
    height: u8,
}

impl Setting<'_> {
    /// An id made from where a thing is, so that adding one thing renumbers no other.
    fn id(self, within_layer: u64) -> u64 {
        self.number << 40 | within_layer
    }

    /// The piece for something that is not raised.
    fn piece(self, id: u64, bottom: i32, quad: Quad) -> Piece {
        match self.role {
            Role::Flat => Piece::Flat(quad),
            Role::Sorted => Piece::Rooted(Item::fixture(id, bottom, quad)),
            Role::Above => Piece::Above(quad),
        }
    }

    /// Alpha, red, green and blue, as fractions of 255.
    fn tint(self, opacity: f64) -> [u8; 4] {
        let [red, green, blue, alpha] = self.layer.tint;
        [alpha * opacity, red, green, blue].map(|fraction| (fraction * 255.0) as u8)
    }
}

impl Importer<'_> {
    fn layer(&mut self, setting: Setting) -> Result<(), Problem> {
        let Layer { content, place, offset, name, .. } = setting.layer;
        match content {
            Content::Tiles(cells) => cells.iter().try_for_each(|cell| self.cell(setting, cell))?,
            Content::Objects(objects) => {
                let mut visible = objects.iter().filter(|object| object.visible);
                visible.try_for_each(|object| self.object(setting, object))?;
            }
            Content::Image(file) => {
                let pictures = &mut self.tiles.pictures;
                let [width, height] = pictures.load(file)?;
                let whole = [0, 0, width, height];
                let mut quad = pictures.cut(file, whole, Flip::default(), setting.tint(1.0))?;
                quad.area = bounds(upright(DVec2::from(*offset), size(quad)));
                self.pieces.push(setting.piece(setting.id(0), quad.area.bottom, quad));
            }
            _ => self.tiles.warn(place, format!("layer {name:?} is not drawn")),
        }
        Ok(())
    }

    fn cell(&mut self, setting: Setting, cell: &Cell) -> Result<(), Problem> {
        let Some(tile) = self.tiles.get(cell.tile, setting.tint(1.0), setting.layer)? else {
            return Ok(());
        };
        let tileset = &self.map.tilesets[cell.tile.tileset];
        let grid = DVec2::from(self.map.tile_size.map(f64::from));
        let drawn = if tileset.fits_grid { grid } else { size(tile.quad) };
        let foot = DVec2::new(cell.column.into(), (cell.row + 1).into()) * grid;
        let shift = DVec2::from(tileset.offset) * drawn / size(tile.quad);
        let corner = foot + DVec2::from(setting.layer.offset) + shift - DVec2::Y * drawn;
        let quad = Quad::new(bounds(upright(corner, drawn)), tile.quad.picture);

        let [row, column] = [cell.row, cell.column].map(|n| (n + (1 << 19)) as u64);
        let (id, lowered) =
            (setting.id(row << 20 | column), setting.layer.offset[1].round() as i32);
        let height = tile.height.unwrap_or(setting.height);
        self.pieces.push(if height > 0 && setting.role != Role::Above {
            let mut item = Item::overlay(id, cell.row, height.into(), self.map.tile_size[1], quad);
            item.key.root += lowered;
            Piece::Rooted(item)
        } else {
            setting.piece(id, foot.y as i32 + lowered, quad)
        });
        Ok(())
    }

    fn object(&mut self, setting: Setting, object: &Object) -> Result<(), Problem> {
        let Layer { place, name, offset, .. } = setting.layer;
        let Shape::Tile(used) = object.shape else {
            self.tiles.warn(place, format!("the shapes and text of layer {name:?} are not drawn"));
            return Ok(());
        };
        let Some(tile) = self.tiles.get(used, setting.tint(object.opacity), setting.layer)? else {
            return Ok(());
        };
        let (tileset, given) = (&self.map.tilesets[used.tileset], DVec2::from(object.size));
        let drawn = DVec2::select(given.cmpgt(DVec2::ZERO), given, size(tile.quad));
        let corner =
            (DVec2::from(tileset.offset) / size(tile.quad) - DVec2::from(tileset.anchor)) * drawn;
        let position = DVec2::from(object.position) + DVec2::from(*offset);
        let quad = if object.rotation == 0.0 {
            Quad::new(bounds(upright(position + corner, drawn)), tile.quad.picture)
        } else {
            let turn = DAffine2::from_angle_translation(object.rotation.to_radians(), position);
            self.tiles.pictures.turn(tile.quad.picture, turn * upright(corner, drawn), place)?
        };
        self.pieces.push(setting.piece(setting.id(object.id.into()), quad.area.bottom, quad));
        Ok(())
    }
}

fn size(quad: Quad) -> DVec2 {
    DVec2::new(quad.area.width().into(), quad.area.height().into())
}

/// Takes the unit square to a rectangle.
fn upright(corner: DVec2, size: DVec2) -> DAffine2 {
    DAffine2::from_cols(DVec2::X * size, DVec2::Y * size, corner)
}
