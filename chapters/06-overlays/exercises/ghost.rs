//! Extend the lesson: what is in the way?
//!
//! Many games let a tree or a roof fade while the player is behind it. Say whether `thing` is drawn
//! over any pixel of the player's rectangle.
//!
//! An item has a `key`, and a rectangle, `quad.area`. `a.meets(b)` says whether two rectangles have
//! a pixel in common.

use ch06_overlays::Item;

pub fn ghost(thing: &Item, player: &Item) -> bool {
    todo!()
}
