//! The changes to a map that can be saved.

use crate::element::FARTHEST;
use crate::objects::{BLANK, SPARE_IDS};
use crate::problem::Result;
use crate::{Content, Layer, Map, Object, Objects, Properties, Shape, Tile, TileRef};

/// Gives one thing in a map a new value. `None` takes the thing away.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`layer` and `tileset` are indices into the map's lists")]
// ANCHOR: edit
pub enum Edit {
    /// The tile at a column and row.
    Cell { layer: usize, at: [i32; 2], tile: Option<TileRef> },
    /// An object: one from [`Map::new_object`], or an old one at a new position.
    Object { layer: usize, id: u32, object: Option<Box<Object>> },
    /// A property of a layer itself, as opposed to one of its groups.
    LayerProperty { layer: usize, name: String, value: Option<String> },
    /// A property of a tile.
    TileProperty { tileset: usize, id: u32, name: String, value: Option<String> },
}
// ANCHOR_END: edit

impl Map {
    /// Makes an edit, and returns the edit that undoes it. After an error, nothing has changed.
    /// Panics if the map has no such layer or tileset.
    pub fn apply(&mut self, mut edit: Edit) -> Result<Edit> {
        self.check(&edit)?;
        match &mut edit {
            Edit::Cell { layer, at, tile } => {
                if let Content::Tiles(cells) = &mut self.layers[*layer].content {
                    *tile = cells.set(*at, *tile);
                }
            }
            Edit::Object { layer, id, object } => {
                if let Content::Objects(Objects { by_id, .. }) = &mut self.layers[*layer].content {
                    let old = by_id.remove(id);
                    by_id.extend(object.take().map(|new| (*id, Object { id: *id, ..*new })));
                    *object = old.map(Box::new);
                }
            }
            Edit::LayerProperty { layer, name, value } => {
                let layer = &mut self.layers[*layer];
                swap(&mut layer.own, name, value);
                layer.properties = layer.inherited.clone();
                layer.properties.extend(layer.own.clone());
            }
            Edit::TileProperty { tileset, id, name, value } => {
                let tiles = &mut self.tilesets[*tileset].tiles;
                swap(&mut tiles.entry(*id).or_default().properties, name, value);
                if tiles[id] == Tile::default() {
                    tiles.remove(id);
                }
            }
        }
        Ok(edit)
    }

    fn check(&self, edit: &Edit) -> Result<()> {
        let (layer, fault) = match *edit {
            Edit::Cell { layer, at, tile } => match self.layers[layer].cells() {
                None => (layer, "holds no tiles"),
                Some(cells) if !cells.has_room_at(at) => (layer, "does not reach so far"),
                _ if tile.is_some_and(|tile| !self.can_use(tile)) => (layer, NO_NUMBER),
                _ => return Ok(()),
            },
            Edit::Object { layer, ref object, .. } => {
                let is_near = |at: &f64| at.abs() <= FARTHEST;
                match (self.layers[layer].objects(), object.as_deref()) {
                    (None, _) => (layer, "holds no objects"),
                    (_, Some(new)) if !new.position.iter().all(is_near) => {
                        (layer, "does not reach so far")
                    }
                    (_, Some(new @ &Object { shape: Shape::Tile(tile), .. }))
                        if new.is_new() && !self.can_use(tile) =>
                    {
                        (layer, NO_NUMBER)
                    }
                    _ => return Ok(()),
                }
            }
            Edit::LayerProperty { .. } | Edit::TileProperty { .. } => return Ok(()),
        };
        let Layer { name, place, .. } = &self.layers[layer];
        Err(place.problem(format!("the layer {name:?} {fault}")))
    }

    /// Whether the map has a number for this tile, and so can be saved with it.
    fn can_use(&self, tile: TileRef) -> bool {
        self.numbering.gid(tile).is_some()
    }

    /// A tile object with an id that no other has or has had, to come after them all.
    pub fn new_object(&self, tile: TileRef, position: [f64; 2], size: [f64; 2]) -> Object {
        let layers = self.layers.iter().filter_map(Layer::objects);
        let last_ids = layers.filter_map(|objects| objects.by_id.range(..SPARE_IDS).next_back());
        let id = last_ids.map(|(id, _)| id + 1).fold(self.next_object_id.max(1), u32::max);
        Object { id, order: SPARE_IDS | id, position, size, shape: Shape::Tile(tile), ..BLANK }
    }

    /// Puts an empty object layer on top, and returns its index. It is saved once it is not empty.
    pub fn add_object_layer(&mut self, name: &str) -> usize {
        self.layers.push(Layer {
            name: name.into(),
            place: self.place.clone(),
            visible: true,
            locked: false,
            offset: [0.0; 2],
            tint: [1.0; 4],
            repeats: [false; 2],
            properties: Properties::new(),
            content: Content::Objects(Objects { is_top_down: true, ..Objects::default() }),
            own: Properties::new(),
            inherited: Properties::new(),
            node: None,
        });
        self.layers.len() - 1
    }
}

const NO_NUMBER: &str = "has no number for that tile; saving the map in Tiled gives it one";

fn swap(properties: &mut Properties, name: &str, value: &mut Option<String>) {
    *value = match value.take() {
        Some(new) => properties.insert(name.into(), new),
        None => properties.remove(name),
    };
}
