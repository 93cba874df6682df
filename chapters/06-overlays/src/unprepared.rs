//! The right order, worked out from nothing in every frame: what the rest has to match, and beat.

use crate::order::sort;
use crate::{Item, Piece, Quad};

/// Every quad, from the back to the front.
// ANCHOR: sort_everything
pub fn sort_everything(pieces: impl IntoIterator<Item = Piece>, sprites: &[Item]) -> Vec<Quad> {
    let mut flat = vec![];
    let mut rooted = sprites.to_vec();
    let mut above = vec![];
    for piece in pieces {
        match piece {
            Piece::Flat(item) => flat.push(item),
            Piece::Rooted(item) => rooted.push(item),
            Piece::Above(item) => above.push(item),
        }
    }
    let mut quads = Vec::new();
    for mut items in [flat, rooted, above] {
        sort(&mut items);
        quads.extend(items.iter().map(|item| item.quad));
    }
    quads
}
// ANCHOR_END: sort_everything
