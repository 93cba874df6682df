//! Write bilinear filtering.
//!
//! Return a blend of the four texels whose centres lie round `uv`. The image goes from 0 to 1 both
//! ways, and repeats beyond that, on every side. If it is 4 texels wide, the centre of the first is
//! at u = 0.125.
//!
//! `level.size()` is its width and height, as a `DVec2`. `level.texel(column, row)` is an amount of
//! light, and panics if there is no such texel. `a.lerp(b, share)` blends two of those.

use ch11_filtering::Level;
use glam::{DVec2, DVec3};

pub fn bilinear(level: &Level, uv: DVec2) -> DVec3 {
    // ANSWER
    let from_centres = uv * level.size() - 0.5;
    let first = from_centres.floor();
    let share = from_centres - first;
    let texel = |right: f64, down: f64| {
        let at = (first + DVec2::new(right, down)).rem_euclid(level.size());
        level.texel(at.x as usize, at.y as usize)
    };
    let upper = texel(0.0, 0.0).lerp(texel(1.0, 0.0), share.x);
    let lower = texel(0.0, 1.0).lerp(texel(1.0, 1.0), share.x);
    upper.lerp(lower, share.y)
    // END OF ANSWER
}
