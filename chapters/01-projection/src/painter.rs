//! The first answer to "what is in front?": whatever is painted last.

use crate::ScreenTriangle;

// ANCHOR: painter
/// Puts the triangle whose middle is farthest away first.
pub fn sort_far_to_near(triangles: &mut [ScreenTriangle]) {
    let distance = |triangle: &ScreenTriangle| -> f64 {
        triangle.corners.iter().map(|corner| corner.position.z).sum()
    };
    triangles.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
}
// ANCHOR_END: painter
