//! Extend the lesson: a floor that stays sharp.
//!
//! On a floor, a pixel covers a long, thin patch of the texture. The lesson takes one sample as
//! wide as the patch is long, and that blurs. Take a row of narrow ones, and return their mean.
//!
//! All lengths are in texels of level 0. The pixel's centre is at `place`, and `steps` lead to the
//! next pixel across and the next one down. `read(place, level)` takes one trilinear sample.
//!
//! - A sample is as wide as the shorter step is long. But it is at least 1 wide, and at least so
//!   wide that `MOST` of them cover the longer step. Read the level whose texels have that width.
//! - Lay the longer step with its middle at `place`. Cut it into the fewest equal parts that are no
//!   longer than a sample is wide, and read at the middle of each.

use glam::{DVec2, DVec3};

/// The most samples that a pixel may take.
const MOST: f64 = 8.0;

pub fn anisotropic(read: &dyn Fn(DVec2, f64) -> DVec3, place: DVec2, steps: [DVec2; 2]) -> DVec3 {
    // ANSWER
    let [across, down] = steps;
    let (longer, shorter) =
        if across.length() >= down.length() { (across, down) } else { (down, across) };
    let width = shorter.length().max(1.0).max(longer.length() / MOST);
    let count = (longer.length() / width).ceil().max(1.0);
    let mut sum = DVec3::ZERO;
    for part in 0..count as u32 {
        let along = (f64::from(part) + 0.5) / count - 0.5;
        sum += read(place + longer * along, width.log2());
    }
    sum / count
    // END OF ANSWER
}
