//! A ray caster, which knows nothing of spans, and seeded scenes to try it on. Chapters 11 and 12
//! use it too.

#![allow(dead_code, reason = "each chapter needs some of it")]

use ch01_projection::{Camera, Cull, DVec2, DVec3, Lens, Model, Shot, Skin};
use fastrand::Rng;

pub(crate) struct Hit {
    pub(crate) triangle: usize,
    pub(crate) distance: f64,
    /// A negative one means that the ray has passed the triangle by.
    pub(crate) weights: DVec3,
}

/// Where a ray meets the plane of each triangle, from near to far.
pub(crate) fn planes(model: &Model, from: DVec3, way: DVec3) -> Vec<Hit> {
    let hit = |triangle| {
        let [a, b, c] = model.mesh.corners(triangle).map(|corner| corner - from);
        let volumes = DVec3::new(way.dot(b.cross(c)), way.dot(c.cross(a)), way.dot(a.cross(b)));
        let all = volumes.element_sum();
        Hit { triangle, distance: a.dot(b.cross(c)) / all, weights: volumes / all }
    };
    let mut hits = Vec::from_iter((0..model.mesh.triangles.len()).map(hit));
    hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    hits
}

/// The triangles that it goes through beyond `near`, or `None` if it all but touches an edge, or
/// two of them in one place.
pub(crate) fn clear_hits(model: &Model, from: DVec3, way: DVec3, near: f64) -> Option<Vec<Hit>> {
    let mut hits = planes(model, from, way);
    hits.retain(|hit| hit.distance > near - 0.01 && hit.weights.min_element() > -0.01);
    let is_clear = |hit: &Hit| hit.distance > near + 0.01 && hit.weights.min_element() > 0.01;
    // Seen edge-on, a triangle is all edge.
    let is_broad = |hit: &Hit| {
        let [a, b, c] = model.mesh.corners(hit.triangle);
        (b - a).cross(c - a).normalize().dot(way.normalize()).abs() > 0.05
    };
    let are_apart = hits.windows(2).all(|pair| pair[1].distance - pair[0].distance > 0.01);
    (are_apart && hits.iter().all(|hit| is_clear(hit) && is_broad(hit))).then_some(hits)
}

/// Through a place on the screen, and long enough to go 1 ahead.
pub(crate) fn through(shot: &Shot, place: DVec2) -> DVec3 {
    let aside = (place - shot.lens.centre()) / shot.lens.d();
    shot.camera.to_world_direction(DVec3::new(aside.x, -aside.y, 1.0))
}

pub(crate) fn point(rng: &mut Rng, reach: f64) -> DVec3 {
    DVec3::new(rng.f64() - 0.5, rng.f64() - 0.5, rng.f64() - 0.5) * 2.0 * reach
}

pub(crate) fn model_of(triangles: &[([DVec3; 3], u32)]) -> Model {
    let mut model = Model::default();
    for (face, &(corners, color)) in (0..).zip(triangles) {
        model.mesh.positions.extend(corners);
        model.push([0, 1, 2].map(|i| 3 * face + i), None, Skin::new(face + 1, color, None));
    }
    model
}

/// Large triangles that go through each other, and some through the near plane.
pub(crate) fn tangle(
    rng: &mut Rng,
    count: usize,
    (width, height): (usize, usize),
) -> (Model, Shot) {
    let triangle = |_| ([(); 3].map(|()| point(rng, 2.0)), rng.u32(..1 << 24));
    let model = model_of(&Vec::from_iter((0..count).map(triangle)));
    let camera = Camera::look_at(point(rng, 1.0).normalize() * 2.2, DVec3::ZERO);
    (model, Shot { camera, lens: Lens::new(width, height, 70.0, 0.8), cull: Cull::None })
}

/// Each pixel of a frame, and its centre.
pub(crate) fn pixels(
    (width, height): (usize, usize),
) -> impl Iterator<Item = (usize, usize, DVec2)> {
    let pixel = move |i| (i % width, i / width);
    (0..width * height).map(pixel).map(|(x, y)| (x, y, DVec2::new(x as f64, y as f64) + 0.5))
}
