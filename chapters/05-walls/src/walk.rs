//! Walking, and not through things.

use glam::{DVec2, dvec2};

// ANCHOR: slide
/// Where a walker ends up, who may only stand where it `fits`. Each axis is tried on its own, so a
/// wall met at an angle takes away only the part of the move that goes into it. Short steps cannot
/// jump over anything.
pub fn slide(mut at: DVec2, by: DVec2, fits: impl Fn(DVec2) -> bool) -> DVec2 {
    let steps = (by.length() / 0.02).ceil();
    for _ in 0..steps as u32 {
        for step in [dvec2(by.x / steps, 0.0), dvec2(0.0, by.y / steps)] {
            if fits(at + step) {
                at += step;
            }
        }
    }
    at
}
// ANCHOR_END: slide
