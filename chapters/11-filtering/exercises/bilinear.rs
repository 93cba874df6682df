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
    todo!()
}
