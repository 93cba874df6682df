//! Extend the lesson: find the floors that the file leaves out.
//!
//! A sector has no polygon, and here there is no tree either. From the lines alone, find the sector
//! that the point `at` is in, or `None` if it is outside the level or inside a pillar. The scene asks
//! you that for each pixel of a map.
//!
//! The lines come in any order, and do not cross. x is east and y is north. The point is never on a
//! line, nor has it the same x or y as a corner.

use glam::DVec2;

/// Its two ends, and the sectors at its front and its back. As you walk from the first end to the
/// second, the front is on your right.
type Line = ([DVec2; 2], [Option<usize>; 2]);

pub fn sector(lines: &[Line], at: DVec2) -> Option<usize> {
    // ANSWER
    // Go east. The first line in the way is an edge of our own sector.
    let (mut nearest, mut found) = (f64::INFINITY, None);
    for &([from, to], [front, back]) in lines {
        if (from.y < at.y) == (to.y < at.y) {
            continue;
        }
        let x = from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
        if at.x < x && x < nearest {
            nearest = x;
            // We come from the west, which is on the right of a line that runs south.
            found = if to.y < from.y { front } else { back };
        }
    }
    found
    // END OF ANSWER
}
