//! Write the search for the tiles that a triangle touches.
//!
//! A long, slanting triangle touches only a few of the tiles between its leftmost corner and its
//! rightmost, and any of the others could keep it from being rejected. The lesson finds those few in
//! lanes. Find them plainly.
//!
//! Return the tiles of this `band` that the triangle really reaches into, or any empty range if there
//! are none. Band 2 goes from y = 32 to 48, and tile 3 from x = 48 to 64.
//!
//! The corners come in any order, and none is left of x = 0. None lies on a tile's border, and no
//! edge goes through a tile's corner.

use glam::DVec2;
use std::ops::Range;

/// The width of a tile and the height of a band, in pixels.
const SIZE: f64 = 16.0;

pub fn tiles(corners: [DVec2; 3], band: i32) -> Range<i32> {
    // ANSWER
    let (top, bottom) = (f64::from(band) * SIZE, f64::from(band + 1) * SIZE);
    let (mut left, mut right) = (f64::INFINITY, f64::NEG_INFINITY);
    let mut include = |x: f64| (left, right) = (left.min(x), right.max(x));
    for (index, a) in corners.into_iter().enumerate() {
        if top < a.y && a.y < bottom {
            include(a.x);
        }
        let b = corners[(index + 1) % 3];
        for y in [top, bottom] {
            if (a.y < y) != (b.y < y) {
                include(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y));
            }
        }
    }
    if left > right { 0..0 } else { (left / SIZE) as i32..(right / SIZE) as i32 + 1 }
    // END OF ANSWER
}
