//! Which way a normal map lies on a surface.

use crate::normals::angles;
use ch01_projection::Mesh;
use glam::{DVec2, DVec3, DVec4};
use std::collections::HashMap;

// ANCHOR: bend
/// The normal that a texel of a normal map asks for: so much along the map's right, so much along
/// its up, and so much straight out. The tangent's fourth number is -1 where the map is mirrored.
#[inline]
pub fn bend(normal: DVec3, tangent: DVec4, asked: DVec3) -> DVec3 {
    let right = tangent.truncate().reject_from_normalized(normal).normalize_or_zero();
    let up = normal.cross(right) * tangent.w.signum();
    (right * asked.x + up * asked.y + normal * asked.z).normalize_or(normal)
}
// ANCHOR_END: bend

// ANCHOR: tangent
/// The direction in the world in which u grows and v stays, and whether the image is mirrored.
fn face_tangent([a, b, c]: [DVec3; 3], uvs: [DVec2; 3]) -> (DVec3, bool) {
    let (to_b, to_c) = (uvs[1] - uvs[0], uvs[2] - uvs[0]);
    // So much of one edge, less so much of the other, cancels their v.
    let along_u = (b - a) * to_c.y - (c - a) * to_b.y;
    let u_gained = to_b.x * to_c.y - to_c.x * to_b.y;
    // As v runs down the image, a triangle that is not mirrored has a negative area there.
    ((along_u / u_gained).normalize_or_zero(), u_gained > 0.0)
}
// ANCHOR_END: tangent

/// A tangent for each corner: the mean of the faces that agree there on all else.
pub fn corner_tangents(mesh: &Mesh, normals: &[[DVec3; 3]]) -> Vec<[DVec4; 3]> {
    let face = |triangle: usize| face_tangent(mesh.corners(triangle), mesh.uvs[triangle]);
    let key = |triangle: usize, corner: usize, is_mirrored: bool| {
        let uv = mesh.uvs[triangle][corner].to_array().map(f64::to_bits);
        let normal = normals[triangle][corner].to_array().map(f64::to_bits);
        (mesh.triangles[triangle][corner], uv, normal, is_mirrored)
    };

    let mut sums = HashMap::<_, DVec3>::new();
    for triangle in 0..mesh.uvs.len() {
        let (tangent, is_mirrored) = face(triangle);
        for (corner, angle) in angles(mesh.corners(triangle)).into_iter().enumerate() {
            *sums.entry(key(triangle, corner, is_mirrored)).or_default() += tangent * angle;
        }
    }

    let tangent = |triangle: usize, corner: usize| {
        let (_, is_mirrored) = face(triangle);
        let sum = sums[&key(triangle, corner, is_mirrored)];
        sum.normalize_or_zero().extend(if is_mirrored { -1.0 } else { 1.0 })
    };
    (0..mesh.uvs.len()).map(|triangle| [0, 1, 2].map(|corner| tangent(triangle, corner))).collect()
}
