//! The right order, worked out from nothing in every frame: what the rest has to match, and beat.

use crate::{Item, Piece, Quad, Rect};

/// The quads that the view sees, from the back to the front.
// ANCHOR: sort_everything
pub(crate) fn sort_everything(pieces: &[Piece], sprites: Vec<Item>, view: Rect) -> Vec<Quad> {
    let (mut flat, mut rooted, mut above) = (vec![], vec![], vec![]);
    for piece in pieces.iter().copied().chain(sprites.into_iter().map(Piece::Rooted)) {
        match piece {
            Piece::Flat(quad) if quad.area.meets(view) => flat.push(quad),
            Piece::Rooted(item) if item.quad.area.meets(view) => rooted.push(item),
            Piece::Above(quad) if quad.area.meets(view) => above.push(quad),
            _ => {}
        }
    }
    rooted.sort_by_key(|item| item.key);
    flat.into_iter().chain(rooted.iter().map(|item| item.quad)).chain(above).collect()
}
// ANCHOR_END: sort_everything
