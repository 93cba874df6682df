//! The tiles of one layer.

use crate::TileRef;
use std::collections::BTreeMap;
use std::ops::Range;

/// A tile on the grid. A tile larger than its cell shares the cell's bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// Its column and its row.
    pub at: [i32; 2],
    /// What is there.
    pub tile: TileRef,
}

/// The cells of a layer that are not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    /// By row, and then by column.
    tiles: BTreeMap<(i32, i32), TileRef>,
    room: [Range<i32>; 2],
}

impl Cells {
    /// An empty layer, with room for tiles in these columns and rows.
    pub fn within(room: [Range<i32>; 2]) -> Self {
        Self { tiles: BTreeMap::new(), room }
    }

    /// What [`set`](Self::set) would make of these, in turn, in a fraction of the time.
    pub(crate) fn holding(
        room: [Range<i32>; 2],
        mut all: Vec<([i32; 2], Option<TileRef>)>,
    ) -> Self {
        all.sort_by_key(|&([column, row], _)| (row, column));
        all.dedup_by(|later, kept| (later.0 == kept.0).then(|| kept.1 = later.1).is_some());
        let filled =
            all.into_iter().filter_map(|([column, row], tile)| Some(((row, column), tile?)));
        Self { tiles: filled.collect(), room }
    }

    /// Whether the layer's file can hold a tile at this column and row.
    pub fn has_room_at(&self, [column, row]: [i32; 2]) -> bool {
        self.room[0].contains(&column) && self.room[1].contains(&row)
    }

    /// The tile at this column and row.
    pub fn get(&self, [column, row]: [i32; 2]) -> Option<TileRef> {
        self.tiles.get(&(row, column)).copied()
    }

    /// Fills or empties a cell, and returns what it held.
    pub fn set(&mut self, [column, row]: [i32; 2], tile: Option<TileRef>) -> Option<TileRef> {
        match tile {
            Some(tile) => self.tiles.insert((row, column), tile),
            None => self.tiles.remove(&(row, column)),
        }
    }

    /// Row by row from the top, and each row from the left.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        self.tiles.iter().map(|(&(row, column), &tile)| Cell { at: [column, row], tile })
    }
}
