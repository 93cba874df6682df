//! Write the blending of one pixel.
//!
//! Some `panes` of glass lie between the eye and a solid surface, which sends the light `behind`.
//! Return the light that reaches the eye.
//!
//! Each pane is `(z, light, alpha)`: its distance from the eye, the light that it would send if it
//! were opaque, and the share that it hides. They come in any order, and no two have the same z.
//!
//! Floats have no `cmp` to sort by, but they have `a.total_cmp(&b)`.

use glam::DVec3;

pub fn over(panes: &[(f64, DVec3, f64)], behind: DVec3) -> DVec3 {
    // ANSWER
    let mut far_to_near = panes.to_vec();
    far_to_near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut seen = behind;
    for (_, light, alpha) in far_to_near {
        seen = light * alpha + seen * (1.0 - alpha);
    }
    seen
    // END OF ANSWER
}
