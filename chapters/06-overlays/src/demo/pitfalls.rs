//! Ways to get the order wrong. Each replaces an item's key before anything is sorted.

use crate::{Item, Key, Kind};

pub(super) const PITFALLS: &[(&str, &str)] = &[
    ("by-top", "sort by the top of each picture"),
    ("by-centre", "sort by the middle of each picture"),
    ("overlays-on-top", "draw raised tiles after everything else"),
    ("unstable-tie", "leave equal roots in whatever order they came"),
    ("unsigned-y", "keep the root in an unsigned number"),
];

/// The key to sort an item by, this many seconds into the demo.
pub(super) type Keying = fn(&Item, f64) -> Key;

pub(super) fn keying(pitfall: &str) -> Keying {
    match pitfall {
        "by-top" => |item, _| Key { root: item.quad.area.top, ..item.key },
        "by-centre" => by_centre,
        "overlays-on-top" => overlays_on_top,
        "unstable-tie" => unstable_tie,
        "unsigned-y" => unsigned_y,
        _ => |item, _| item.key,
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
