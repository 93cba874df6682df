//! Whether edits can have taken a map anywhere near a limit. It errs towards yes.

use crate::cells::BLOCK;
use crate::limits::{Limit, MOST_TAGS, Spent};
use crate::{Layer, Map};
use std::collections::BTreeSet;

/// The longest that a cell's number can be, with its comma.
const BYTES_A_NUMBER: usize = 12;
/// The most that we write for one thing, such as an object or a tile's new property.
const BYTES_A_THING: usize = 256;
const TAGS_A_THING: usize = 8;

/// What edits can add to.
#[derive(Clone, Copy, Debug)]
struct Size {
    /// In the chunks that hold any tile.
    cells: usize,
    layers: usize,
    objects: usize,
}

impl Size {
    fn of(map: &Map) -> Self {
        let chunks = map.layers.iter().filter_map(Layer::cells).map(|cells| {
            let mut all = BTreeSet::new();
            all.extend(cells.iter().map(|cell| cell.at.map(|n| n.div_euclid(BLOCK))));
            all.len()
        });
        Self {
            cells: chunks.sum::<usize>() * (BLOCK * BLOCK) as usize,
            layers: map.layers.len(),
            objects: map.layers.iter().filter_map(Layer::objects).map(|it| it.by_id.len()).sum(),
        }
    }
}

/// How large a map was when it was opened.
#[derive(Clone, Debug)]
pub(crate) struct Headroom {
    spent: Spent,
    tags: usize,
    size: Size,
}

impl Headroom {
    pub(crate) fn new<'a>(
        map: &Map,
        spent: Spent,
        files: impl Iterator<Item = &'a Vec<u8>>,
    ) -> Self {
        let opens = |byte: &&u8| matches!(byte, b'<' | b'{' | b'[');
        let tags = files.map(|bytes| bytes.iter().filter(opens).count()).max();
        Self { spent, tags: tags.unwrap_or(0), size: Size::of(map) }
    }

    pub(crate) fn may_be_used_up(&self, edited: &Map) -> bool {
        let now = Size::of(edited);
        let new_cells = now.cells.saturating_sub(self.size.cells);
        let tiles: usize = edited.tilesets.iter().map(|tileset| tileset.tiles.len()).sum();
        // A thousand more, for objects that were moved or took the place of others.
        let things = now.objects.saturating_sub(self.size.objects) + now.layers + tiles + 1000;
        let bytes = (now.cells + new_cells) * BYTES_A_NUMBER + things * BYTES_A_THING;
        let fits = self.spent.has_room(Limit::Layers, now.layers.saturating_sub(self.size.layers))
            && self.spent.has_room(Limit::Bytes, bytes)
            && (!edited.is_infinite || self.spent.has_room(Limit::Cells, now.cells))
            && self.tags + new_cells + things * TAGS_A_THING <= MOST_TAGS;
        !fits
    }
}
