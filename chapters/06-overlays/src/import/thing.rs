//! The parts of a Tiled map that each make one piece, unless it is an image that repeats.

use span_tmx::{Content, Edit, Map, Shape, TileRef};

/// Things sort in the order of their layers, and cells row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Thing {
    pub(crate) layer: usize,
    pub(crate) part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Cell { row: i32, column: i32 },
    Object(u32),
    Image,
}

impl Thing {
    pub(crate) fn cell(layer: usize, [column, row]: [i32; 2]) -> Self {
        Self { layer, part: Part::Cell { row, column } }
    }

    pub(crate) fn all_on(map: &Map, layer: usize) -> Vec<Self> {
        let thing = |part| Self { layer, part };
        match &map.layers[layer].content {
            Content::Tiles(cells) => cells.iter().map(|cell| Self::cell(layer, cell.at)).collect(),
            Content::Objects(all) => all.by_id.keys().map(|&id| thing(Part::Object(id))).collect(),
            _ => vec![thing(Part::Image)],
        }
    }

    pub(crate) fn all(map: &Map) -> impl Iterator<Item = Self> {
        (0..map.layers.len()).flat_map(|layer| Self::all_on(map, layer))
    }

    // ANCHOR: affected
    /// Each thing whose piece may be different after these edits, once.
    pub(crate) fn affected_by(edits: &[Edit], map: &Map) -> Vec<Self> {
        let mut things = Vec::new();
        for edit in edits {
            match *edit {
                Edit::Cell { layer, at, .. } => things.push(Self::cell(layer, at)),
                Edit::Object { layer, id, .. } => {
                    things.push(Self { layer, part: Part::Object(id) })
                }
                Edit::LayerProperty { layer, .. } => things.extend(Self::all_on(map, layer)),
                Edit::TileProperty { tileset, id, .. } => {
                    let is_it = |tile: TileRef| (tile.tileset, tile.id) == (tileset, id);
                    let shows_it = |thing: &Self| thing.tile(map).is_some_and(is_it);
                    things.extend(Self::all(map).filter(shows_it));
                }
                _ => things.extend(Self::all(map)),
            }
        }
        things.sort();
        things.dedup();
        things
    }
    // ANCHOR_END: affected

    /// The tile that it shows.
    pub(crate) fn tile(self, map: &Map) -> Option<TileRef> {
        let layer = &map.layers[self.layer];
        match self.part {
            Part::Cell { row, column } => layer.cells()?.get([column, row]),
            Part::Object(id) => match layer.objects()?.by_id.get(&id)?.shape {
                Shape::Tile(tile) => Some(tile),
                _ => None,
            },
            Part::Image => None,
        }
    }
}
