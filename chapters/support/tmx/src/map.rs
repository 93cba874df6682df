//! A map as plain data. Distances are in pixels, x to the right and y down.

use crate::tileset::Numbering;
use crate::{Cells, Image, Place, Problem, Tile, Tileset};
use std::collections::BTreeMap;
use std::ops::Range;

/// Custom properties by name, as they are written. The members of a class are not read.
pub type Properties = BTreeMap<String, String>;

/// An orthogonal map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The width and height of a cell of the grid.
    pub tile_size: [i32; 2],
    /// The columns of the grid. Those of an infinite map enclose its tiles, and may be negative.
    pub columns: Range<i32>,
    /// The rows of the grid, likewise.
    pub rows: Range<i32>,
    /// Whether tiles may lie outside those columns and rows.
    pub is_infinite: bool,
    /// The direction, 1 or -1, in which Tiled goes through columns and through rows as it draws.
    pub render_order: [i32; 2],
    /// The colour behind all layers, as `0xAARRGGBB`.
    pub background: Option<u32>,
    /// The map's tilesets, then any that only its templates use. One that is missing, and that
    /// nothing uses, is left out.
    pub tilesets: Vec<Tileset>,
    /// From the bottom of the stack to the top. Groups are dissolved into their members.
    pub layers: Vec<Layer>,
    /// The map's own properties.
    pub properties: Properties,
    /// What changes the picture in Tiled, but is missing from this data.
    pub warnings: Vec<Problem>,
    /// Where it is in its file.
    pub place: Place,
    pub(crate) numbering: Numbering,
    pub(crate) next_object_id: u32,
}

impl Map {
    /// What the tileset says about the tile that an object shows. The object inherits its class,
    /// unless it has one, and each property that it does not set.
    pub fn tile_of(&self, object: &Object) -> Option<&Tile> {
        let Shape::Tile(tile) = object.shape else { return None };
        self.tilesets.get(tile.tileset)?.tiles.get(&tile.id)
    }
}

/// One layer, with what it inherits from the groups around it already applied.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// Its name, which need not be unique.
    pub name: String,
    /// Where it is declared.
    pub place: Place,
    /// Whether it is shown.
    pub visible: bool,
    /// Whether Tiled keeps it from being edited. [`Map::apply`] leaves that to its caller.
    pub locked: bool,
    /// How far all of it is moved.
    pub offset: [f64; 2],
    /// What red, green, blue and alpha are multiplied by, each from 0 to 1: tint and opacity.
    pub tint: [f64; 4],
    /// Whether the image of an image layer repeats across the map, and down it.
    pub repeats: [bool; 2],
    /// Its properties, and those of its groups that it does not set itself.
    pub properties: Properties,
    /// What is on it.
    pub content: Content,
    /// Those of the properties that the layer sets itself, and those of its groups.
    pub(crate) own: Properties,
    pub(crate) inherited: Properties,
    /// Its element, unless it was added since.
    pub(crate) node: Option<u32>,
}

impl Layer {
    /// Its cells, if it is a tile layer.
    pub fn cells(&self) -> Option<&Cells> {
        if let Content::Tiles(cells) = &self.content { Some(cells) } else { None }
    }

    /// Its objects, if it is an object layer.
    pub fn objects(&self) -> Option<&Objects> {
        if let Content::Objects(objects) = &self.content { Some(objects) } else { None }
    }
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// Tiles on the grid.
    Tiles(Cells),
    /// Things placed freely.
    Objects(Objects),
    /// One image, with its top left corner at the layer's offset.
    Image(Image),
}

/// The objects of one layer.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Objects {
    /// Each under its [`Object::id`].
    pub by_id: BTreeMap<u32, Object>,
    /// Whether Tiled draws them by their y, and only then by their [`Object::order`].
    pub is_top_down: bool,
}

/// A use of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileRef {
    /// An index into [`Map::tilesets`].
    pub tileset: usize,
    /// The tile's number in that tileset, from 0.
    pub id: u32,
    /// How it is mirrored.
    pub flip: Flip,
}

impl TileRef {
    /// A tile as its tileset has it.
    pub fn new(tileset: usize, id: u32) -> Self {
        Self { tileset, id, flip: Flip::default() }
    }
}

/// Three mirrorings, applied in this order. Together they also make the quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flip {
    /// Rows become columns.
    pub diagonal: bool,
    /// Left becomes right.
    pub horizontal: bool,
    /// Top becomes bottom.
    pub vertical: bool,
}

/// Something on an object layer, with its template already applied.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// Unique within the map.
    pub id: u32,
    /// Greater for an object that comes later in the file.
    pub order: u32,
    /// Its name.
    pub name: String,
    /// Its class, which some versions of Tiled call its type. See also [`Map::tile_of`].
    pub class: String,
    /// Its anchor. For a tile, [`Tileset::anchor`] says which point of the tile that is.
    pub position: [f64; 2],
    /// Width and height. For a tile, 0 means the tile's own.
    pub size: [f64; 2],
    /// Degrees clockwise about the anchor.
    pub rotation: f64,
    /// From 0 to 1, on top of its layer's.
    pub opacity: f64,
    /// Whether it is shown.
    pub visible: bool,
    /// What it is.
    pub shape: Shape,
    /// Its properties.
    pub properties: Properties,
}

/// What an object is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A tile, stretched to the object's size.
    Tile(TileRef),
    /// A rectangle of the object's size.
    Rectangle,
    /// An ellipse of the object's size.
    Ellipse,
    /// Only a position.
    Point,
    /// A closed outline, relative to the position.
    Polygon(Vec<[f64; 2]>),
    /// An open one.
    Polyline(Vec<[f64; 2]>),
    /// A label.
    Text(String),
}
