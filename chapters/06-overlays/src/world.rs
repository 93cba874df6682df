//! What is prepared once, and what is done each frame.

use crate::merge::{Stream, merge};
use crate::sorted::Sorted;
use crate::{Batch, Item, Key, Kind, Quad, Rect, Source};
use std::ops::Range;

// ANCHOR: piece
/// A part of a map that does not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Terrain or a flat overlay. These are drawn first, layer by layer.
    Flat(Item),
    /// A raised tile or a fixture, drawn when its root comes up.
    Rooted(Item),
    /// These are drawn last, layer by layer.
    Above(Item),
}
// ANCHOR_END: piece

impl Piece {
    /// Its key and its quad.
    pub fn item(self) -> Item {
        let (Self::Flat(item) | Self::Rooted(item) | Self::Above(item)) = self;
        item
    }

    /// The buffer that it belongs in.
    pub fn source(self) -> Source {
        match self {
            Self::Flat(_) => Source::Ground,
            Self::Rooted(item) if item.key.kind == Kind::Overlay => Source::Overlays,
            Self::Rooted(_) => Source::Fixtures,
            Self::Above(_) => Source::Above,
        }
    }
}

/// A map, prepared for drawing. Roots and rectangles must lie within 2²⁸ pixels of the origin.
#[derive(Clone, Debug)]
// ANCHOR: world
pub struct World {
    ground: Sorted,
    overlays: Sorted,
    fixtures: Sorted,
    above: Sorted,
}
// ANCHOR_END: world

/// The items of those pieces that belong in one buffer.
fn items(pieces: &[Piece], source: Source) -> Vec<Item> {
    pieces.iter().filter(|piece| piece.source() == source).map(|piece| piece.item()).collect()
}

impl World {
    /// Sorts the pieces into buffers, leaving room for edits in each of the map's `rows`.
    pub fn new(pieces: &[Piece], rows: Range<i32>, row_height: i32) -> Self {
        let row_bottoms: Vec<_> = rows.map(|row| (row + 1) * row_height).collect();
        let buffer = |source, rows: &[i32]| Sorted::with_slack(items(pieces, source), rows.into());
        Self {
            ground: buffer(Source::Ground, &[]),
            overlays: buffer(Source::Overlays, &row_bottoms),
            fixtures: buffer(Source::Fixtures, &row_bottoms),
            above: buffer(Source::Above, &[]),
        }
    }

    /// What to draw for one frame, from the back to the front.
    // ANCHOR: draw_list
    pub fn draw_list(&self, sprites: impl IntoIterator<Item = Item>, view: Rect) -> DrawList<'_> {
        let seen = sprites.into_iter().filter(|sprite| sprite.quad.area.meets(view));
        let sprites = Sorted::packed(seen.collect());

        let mut batches = Vec::from_iter(whole(Source::Ground, &self.ground));
        let streams = [
            Stream::new(Source::Overlays, &self.overlays, view),
            Stream::new(Source::Fixtures, &self.fixtures, view),
            Stream::new(Source::Sprites, &sprites, view),
        ];
        merge(streams, &mut batches);
        batches.extend(whole(Source::Above, &self.above));
        DrawList { world: self, sprites, view, batches }
    }
    // ANCHOR_END: draw_list

    /// Takes the `old` pieces away and adds the `new`, whose keys must then be free. Returns the
    /// slots that have changed. A buffer that ran out of gaps is among them whole, at its new length.
    pub fn replace(&mut self, old: &[Piece], new: &[Piece]) -> Vec<Batch> {
        let mut touched = Vec::new();
        for (source, sorted) in [
            (Source::Ground, &mut self.ground),
            (Source::Overlays, &mut self.overlays),
            (Source::Fixtures, &mut self.fixtures),
            (Source::Above, &mut self.above),
        ] {
            let gone = items(old, source).into_iter().filter_map(|item| sorted.remove(item.key));
            let mut ranges: Vec<_> = gone.collect();
            ranges.extend(sorted.insert_all(&items(new, source)));
            let length = sorted.keys.len();
            let within = |slots: Range<usize>| slots.start.min(length)..slots.end.min(length);
            touched.extend(ranges.into_iter().map(|slots| Batch { source, slots: within(slots) }));
        }
        Batch::join(&mut touched);
        touched
    }

    /// A whole buffer, gaps included. A world holds no sprites.
    pub fn quads(&self, source: Source) -> &[Quad] {
        self.sorted(source).map_or(&[], |sorted| sorted.buffer.quads())
    }

    /// What a buffer holds, in its order.
    pub(crate) fn items(&self, source: Source) -> impl Iterator<Item = Item> {
        let keys = self.sorted(source).map_or(&[][..], |sorted| &sorted.keys);
        let all = keys.iter().zip(self.quads(source)).map(|(&key, &quad)| Item { key, quad });
        all.filter(|item| !item.quad.is_gap())
    }

    fn sorted(&self, source: Source) -> Option<&Sorted> {
        match source {
            Source::Ground => Some(&self.ground),
            Source::Overlays => Some(&self.overlays),
            Source::Fixtures => Some(&self.fixtures),
            Source::Above => Some(&self.above),
            Source::Sprites => None,
        }
    }
}

fn whole(source: Source, sorted: &Sorted) -> Option<Batch> {
    let slots = 0..sorted.keys.len();
    (!slots.is_empty()).then_some(Batch { source, slots })
}

/// One frame, as ranges of buffers.
#[derive(Debug)]
pub struct DrawList<'a> {
    pub(crate) world: &'a World,
    sprites: Sorted,
    view: Rect,
    batches: Vec<Batch>,
}

impl DrawList<'_> {
    /// The ranges, in the order to draw them.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// The part of the map that it is for.
    pub fn view(&self) -> Rect {
        self.view
    }

    /// A whole buffer, gaps included. Only the sprites differ from one frame to the next.
    pub fn quads(&self, source: Source) -> &[Quad] {
        self.sorted(source).buffer.quads()
    }

    /// The key of a slot, if its buffer is one of those that are sorted by root.
    pub fn key(&self, source: Source, slot: usize) -> Option<Key> {
        let has_roots = !matches!(source, Source::Ground | Source::Above);
        self.sorted(source).keys.get(slot).copied().filter(|_| has_roots)
    }

    /// Calls `found(slot, quad)` for each quad of a batch that the view sees, in order. Returns
    /// what the search cost, in rectangles compared with the view.
    pub fn visit(&self, batch: &Batch, mut found: impl FnMut(usize, &Quad)) -> usize {
        self.sorted(batch.source).buffer.visit(batch.slots.clone(), self.view, &mut found)
    }

    fn sorted(&self, source: Source) -> &Sorted {
        self.world.sorted(source).unwrap_or(&self.sprites)
    }
}
