//! Cutting away what the eye cannot see, before anything is divided by z.

use crate::{Lens, Vertex};
use glam::DVec3;

const PLANES: usize = 5;

// ANCHOR: planes
/// For each of the five planes round the view, how far inside it `point` is. Negative is outside.
#[inline]
fn margins(lens: &Lens, point: DVec3) -> [f64; PLANES] {
    // The point is on the screen if |x · d / z| <= centre.x. Multiply by z, and no divide is left.
    let seen = point.truncate() * lens.d();
    let reach = lens.centre() * point.z;
    [point.z - lens.near(), reach.x + seen.x, reach.x - seen.x, reach.y + seen.y, reach.y - seen.y]
}

/// A bit for each plane that `point` is outside.
#[inline]
pub fn outcode(lens: &Lens, point: DVec3) -> u8 {
    margins(lens, point).iter().fold(0, |code, &margin| code << 1 | u8::from(margin < 0.0))
}
// ANCHOR_END: planes

// ANCHOR: crossing
/// Where an edge goes through a plane. It is always measured from the inside end, so that two
/// triangles that share the edge get the same answer, to the last bit.
fn crossing(inside: Vertex, outside: Vertex, margin: impl Fn(Vertex) -> f64) -> Vertex {
    let t = margin(inside) / (margin(inside) - margin(outside));
    Vertex {
        position: inside.position + (outside.position - inside.position) * t,
        uv: inside.uv + (outside.uv - inside.uv) * t,
    }
}
// ANCHOR_END: crossing

/// The part of a line in camera space that is in view, if any is.
pub fn clip_line(lens: &Lens, ends: [DVec3; 2]) -> Option<[DVec3; 2]> {
    let [mut a, mut b] = ends.map(|position| Vertex { position, ..Vertex::default() });
    for plane in 0..PLANES {
        let margin = |vertex: Vertex| margins(lens, vertex.position)[plane];
        match (margin(a) >= 0.0, margin(b) >= 0.0) {
            (true, true) => {}
            (true, false) => b = crossing(a, b, margin),
            (false, true) => a = crossing(b, a, margin),
            (false, false) => return None,
        }
    }
    Some([a.position, b.position])
}

// ANCHOR: clip_triangle
/// The part of a triangle in camera space that is in view: a convex polygon, or nothing.
pub fn clip_triangle(lens: &Lens, triangle: [Vertex; 3]) -> Vec<Vertex> {
    let mut polygon = triangle.to_vec();
    for plane in 0..PLANES {
        let mut kept = Vec::new();
        for i in 0..polygon.len() {
            clip_edge(lens, plane, [polygon[i], polygon[(i + 1) % polygon.len()]], &mut kept);
        }
        polygon = kept;
    }
    polygon
}

/// Keeps `a` if it is inside the plane, and adds a corner if the way to `b` goes through it.
#[inline]
fn clip_edge(lens: &Lens, plane: usize, [a, b]: [Vertex; 2], kept: &mut Vec<Vertex>) {
    let margin = |vertex: Vertex| margins(lens, vertex.position)[plane];
    match (margin(a) >= 0.0, margin(b) >= 0.0) {
        (true, true) => kept.push(a),
        (true, false) => kept.extend([a, crossing(a, b, margin)]),
        (false, true) => kept.push(crossing(b, a, margin)),
        (false, false) => {}
    }
}
// ANCHOR_END: clip_triangle

/// The same for any convex polygon, in place, so that a caller who keeps the `Vec` allocates nothing.
pub fn clip_polygon(lens: &Lens, polygon: &mut Vec<Vertex>) {
    for plane in 0..PLANES {
        // The new corners go after the old ones, which are then dropped.
        let count = polygon.len();
        for i in 0..count {
            clip_edge(lens, plane, [polygon[i], polygon[(i + 1) % count]], polygon);
        }
        polygon.drain(..count);
    }
}
