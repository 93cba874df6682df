//! What is prepared once, and what is done each frame.

use crate::buffer::Buffer;
use crate::merge::{Stream, merge};
use crate::sorted::Sorted;
use crate::{Batch, Item, Key, Kind, Quad, Rect, Source};
use std::ops::Range;

// ANCHOR: piece
/// A part of a map that does not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Terrain or a flat overlay. These are drawn first, in the order given.
    Flat(Quad),
    /// A raised tile or a fixture, drawn when its key comes up.
    Rooted(Item),
    /// These are drawn last, in the order given.
    Above(Quad),
}
// ANCHOR_END: piece

/// A map, prepared for drawing. Roots and rectangles must lie within 2²⁸ pixels of the origin.
#[derive(Clone, Debug)]
// ANCHOR: world
pub struct World {
    ground: Buffer,
    overlays: Sorted,
    fixtures: Sorted,
    above: Buffer,
}
// ANCHOR_END: world

impl World {
    /// Sorts the pieces into buffers, leaving room for edits in each of the map's `rows`.
    pub fn new(pieces: impl IntoIterator<Item = Piece>, rows: Range<i32>, row_height: i32) -> Self {
        let (mut ground, mut overlays, mut fixtures, mut above) = (vec![], vec![], vec![], vec![]);
        for piece in pieces {
            match piece {
                Piece::Flat(quad) => ground.push(quad),
                Piece::Rooted(item) if item.key.kind == Kind::Overlay => overlays.push(item),
                Piece::Rooted(item) => fixtures.push(item),
                Piece::Above(quad) => above.push(quad),
            }
        }
        let row_bottoms: Vec<_> = rows.map(|row| (row + 1) * row_height).collect();
        Self {
            ground: Buffer::new(ground),
            overlays: Sorted::new(overlays, row_bottoms.clone()),
            fixtures: Sorted::new(fixtures, row_bottoms),
            above: Buffer::new(above),
        }
    }

    /// What to draw for one frame, from the back to the front.
    // ANCHOR: draw_list
    pub fn draw_list(&self, sprites: impl IntoIterator<Item = Item>, view: Rect) -> DrawList<'_> {
        let seen = sprites.into_iter().filter(|sprite| sprite.quad.area.meets(view));
        let sprites = Sorted::new(seen.collect(), Vec::new());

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

    /// Adds a raised tile or a fixture with a new key. Returns the slots of its buffer that changed.
    pub fn insert(&mut self, item: Item) -> Range<usize> {
        self.sorted_mut(item.key.kind).insert(item)
    }

    /// Takes one away, if it is there. Returns the slots of its buffer that changed.
    pub fn remove(&mut self, key: Key) -> Option<Range<usize>> {
        self.sorted_mut(key.kind).remove(key)
    }

    fn sorted_mut(&mut self, kind: Kind) -> &mut Sorted {
        if kind == Kind::Overlay { &mut self.overlays } else { &mut self.fixtures }
    }
}

fn whole(source: Source, buffer: &Buffer) -> Option<Batch> {
    let slots = 0..buffer.quads().len();
    (!slots.is_empty()).then_some(Batch { source, slots })
}

/// One frame, as ranges of buffers.
#[derive(Debug)]
pub struct DrawList<'a> {
    world: &'a World,
    sprites: Sorted,
    view: Rect,
    batches: Vec<Batch>,
}

impl DrawList<'_> {
    /// The ranges, in the order to draw them.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// A whole buffer, gaps included. Only the sprites differ from one frame to the next.
    pub fn quads(&self, source: Source) -> &[Quad] {
        self.parts(source).0.quads()
    }

    /// The key of a slot, if its buffer is a sorted one.
    pub fn key(&self, source: Source, slot: usize) -> Option<Key> {
        self.parts(source).1.get(slot).copied()
    }

    /// Calls `found(slot, quad)` for each quad of a batch that the view sees, in order. Returns
    /// what the search cost, in rectangles compared with the view.
    pub fn visit(&self, batch: &Batch, mut found: impl FnMut(usize, &Quad)) -> usize {
        self.parts(batch.source).0.visit(batch.slots.clone(), self.view, &mut found)
    }

    fn parts(&self, source: Source) -> (&Buffer, &[Key]) {
        let sorted = match source {
            Source::Ground => return (&self.world.ground, &[]),
            Source::Above => return (&self.world.above, &[]),
            Source::Overlays => &self.world.overlays,
            Source::Fixtures => &self.world.fixtures,
            Source::Sprites => &self.sprites,
        };
        (&sorted.buffer, &sorted.keys)
    }
}
