//! What the last three milestones want to know of a triangle.

#![allow(dead_code, reason = "a function waits for its milestone")]

use glam::DVec3;
use span_models::Model;

/// The normals at the corners of triangle i. Where the file has none, it is that of its front.
pub(crate) fn normals(model: &Model, i: usize) -> [DVec3; 3] {
    let [a, b, c] = model.mesh.corners(i);
    let front = (b - a).cross(c - a).normalize_or_zero();
    let given = model.details.normals.get(i).copied().unwrap_or_default();
    given.map(|normal| normal.as_dvec3().normalize_or(front))
}

/// How much triangle i hides of what is behind it, from 0 to 1, leaving its texture's alpha aside.
pub(crate) fn opacity(model: &Model, i: usize) -> f64 {
    let material = model.details.material_of.get(i);
    material.map_or(1.0, |&index| model.details.materials[index as usize].opacity.into())
}
