//! Ways to get the order wrong. Each replaces an item's key before anything is sorted.

use crate::{Item, Key, Kind};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        ByTop = "by-top": "sort by the top of each picture",
        ByCentre = "by-centre": "sort by the middle of each picture",
        OverlaysOnTop = "overlays-on-top": "draw raised tiles after everything else",
        UnstableTie = "unstable-tie": "leave equal roots in whatever order they came",
        UnsignedY = "unsigned-y": "keep the root in an unsigned number",
    }
}

/// The key to sort an item by, this many seconds into the demo.
pub(super) type Keying = fn(&Item, f64) -> Key;

pub(super) fn keying(pitfall: Option<Pitfall>) -> Keying {
    match pitfall {
        Some(Pitfall::ByTop) => |item, _| Key { root: item.quad.area.top, ..item.key },
        Some(Pitfall::ByCentre) => by_centre,
        Some(Pitfall::OverlaysOnTop) => overlays_on_top,
        Some(Pitfall::UnstableTie) => unstable_tie,
        Some(Pitfall::UnsignedY) => unsigned_y,
        None => |item, _| item.key,
    }
}

fn by_centre(Item { key, quad }: &Item, _seconds: f64) -> Key {
    Key { root: quad.area.top.midpoint(quad.area.bottom), ..*key }
}

fn overlays_on_top(Item { key, .. }: &Item, _seconds: f64) -> Key {
    const PAST_EVERYTHING: i32 = 1 << 26;
    Key { root: key.root + if key.kind == Kind::Overlay { PAST_EVERYTHING } else { 0 }, ..*key }
}

/// As if the sprites came from a collection that changes its order ten times a second.
fn unstable_tie(Item { key, .. }: &Item, seconds: f64) -> Key {
    let reversed = key.kind == Kind::Sprite && (seconds * 10.0) as u64 % 2 == 1;
    Key { id: if reversed { !key.id } else { key.id }, ..*key }
}

// ANCHOR: unsigned_y
fn unsigned_y(Item { key, .. }: &Item, _seconds: f64) -> Key {
    Key { root: i32::from(key.root as u16), ..*key }
}
// ANCHOR_END: unsigned_y
