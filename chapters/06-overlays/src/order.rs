//! Who is drawn before whom.

use crate::Quad;

// ANCHOR: key
/// The three sorts of thing that stand up from the ground. On the same root, the first is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A tile that hangs above the ground: an awning, a banner, the top of a cliff.
    Overlay,
    /// Something that stands still: a tree, a house.
    Fixture,
    /// Something that moves.
    Sprite,
}

/// A place in the drawing order. `Ord` compares the fields from the first to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The y at which the thing meets the ground, in map pixels. Larger is nearer.
    pub root: i32,
    /// Settles a tie between roots.
    pub kind: Kind,
    /// Settles what is left. It is unique within its kind, and never changes.
    pub id: u64,
}
// ANCHOR_END: key

impl Key {
    /// Comes after every real key.
    pub(crate) const LAST: Self = Self { root: i32::MAX, kind: Kind::Sprite, id: u64::MAX };
}

/// A quad with its place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// When to draw it.
    pub key: Key,
    /// What to draw.
    pub quad: Quad,
}

/// Items with equal keys stay in the order given.
pub(crate) fn sort(items: &mut [Item]) {
    items.sort_by_key(|item| item.key);
}

impl Item {
    // ANCHOR: roots
    /// A sprite is rooted at its feet.
    pub fn sprite(id: u64, feet: i32, quad: Quad) -> Self {
        Self { key: Key { root: feet, kind: Kind::Sprite, id }, quad }
    }

    /// A fixture is rooted at its bottom edge.
    pub fn fixture(id: u64, bottom: i32, quad: Quad) -> Self {
        Self { key: Key { root: bottom, kind: Kind::Fixture, id }, quad }
    }

    /// A raised tile drawn in `row` hangs over the row `height` further down, its overlay row,
    /// and is rooted at that row's bottom edge.
    pub fn overlay(id: u64, row: i32, height: i32, row_height: i32, quad: Quad) -> Self {
        let overlay_row = row + height;
        Self { key: Key { root: (overlay_row + 1) * row_height, kind: Kind::Overlay, id }, quad }
    }
    // ANCHOR_END: roots

    // ANCHOR: layered
    /// What lies flat, or above everything, has no root. The number of its layer does that job,
    /// and `place` says when its turn comes within the layer.
    pub fn layered(layer: i32, place: u64, quad: Quad) -> Self {
        Self { key: Key { root: layer, kind: Kind::Overlay, id: place }, quad }
    }
    // ANCHOR_END: layered
}
