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
    todo!()
}
