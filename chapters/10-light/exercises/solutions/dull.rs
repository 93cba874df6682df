//! Find the bug.
//!
//! This should give the strength of the highlight at one pixel: 1 where the surface faces exactly
//! halfway between the sun and the eye, and much less a little way off. The triangle's corners have
//! these `normals`, and the pixel has these `weights` of them. Every direction that is passed in
//! has length 1.

use glam::DVec3;

pub fn highlight(normals: [DVec3; 3], weights: DVec3, to_sun: DVec3, to_eye: DVec3) -> f64 {
    let [a, b, c] = normals;
    // ANSWER
    let normal = (a * weights.x + b * weights.y + c * weights.z).normalize();
    // END OF ANSWER
    let halfway = (to_sun + to_eye).normalize();
    normal.dot(halfway).max(0.0).powi(32)
}
