//! A normal for each corner, so that flat triangles can be lit as the curve that they stand for.

use ch01_projection::Mesh;
use glam::{DMat3, DVec3};

/// Faces that meet at more than this are meant to have an edge between them.
pub const CREASE_DEGREES: f64 = 40.0;

/// At the tip of a cone of a million faces, each would otherwise ask all the others.
const MOST_NEIGHBOURS: usize = 256;

// ANCHOR: normals
/// For each corner of each triangle, the mean direction of the faces that meet there, leaving out
/// those that are turned from its own by more than the crease angle.
pub fn corner_normals(mesh: &Mesh, crease_degrees: f64) -> Vec<[DVec3; 3]> {
    let face_normal = |triangle: usize| {
        let [a, b, c] = mesh.corners(triangle);
        (b - a).cross(c - a).normalize_or_zero()
    };

    // For each position: the faces round it, and how wide a wedge each of them has there.
    let mut faces_at = vec![Vec::new(); mesh.positions.len()];
    for (triangle, indices) in mesh.triangles.iter().enumerate() {
        let normal = face_normal(triangle);
        if normal != DVec3::ZERO {
            for (index, angle) in indices.iter().zip(angles(mesh.corners(triangle))) {
                faces_at[*index as usize].push((normal, angle));
            }
        }
    }

    let least = libm::cos(crease_degrees.to_radians());
    let smooth = |own: DVec3, index: u32| {
        let faces = faces_at[index as usize].iter().take(MOST_NEIGHBOURS);
        let alike = faces.filter(|(normal, _)| normal.dot(own) >= least);
        alike.map(|&(normal, angle)| normal * angle).sum::<DVec3>().normalize_or(own)
    };
    let triangles = mesh.triangles.iter().enumerate();
    triangles.map(|(i, indices)| indices.map(|index| smooth(face_normal(i), index))).collect()
}
// ANCHOR_END: normals

/// A triangle's angle at each of its corners.
pub(crate) fn angles([a, b, c]: [DVec3; 3]) -> [f64; 3] {
    let between = |one: DVec3, other: DVec3| libm::atan2(one.cross(other).length(), one.dot(other));
    [between(b - a, c - a), between(c - b, a - b), between(a - c, b - c)]
}

// ANCHOR: matrix
/// What to multiply normals by, when positions are multiplied by `matrix`.
pub fn normal_matrix(matrix: DMat3) -> DMat3 {
    matrix.inverse().transpose()
}
// ANCHOR_END: matrix
