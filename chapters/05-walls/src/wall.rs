//! From a wall in the world to a trapezoid on the screen.

use crate::{Trapezoid, View};
use glam::{DVec2, DVec3};
use std::ops::Range;

// ANCHOR: wall
/// An upright rectangle in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    /// Its ends on the map. Seen from the front, the first is on the left, and there u is 0.
    pub ends: [DVec2; 2],
    /// The height of its upper edge.
    pub top: f64,
    /// The height of its lower edge.
    pub bottom: f64,
}
// ANCHOR_END: wall

impl Wall {
    // ANCHOR: project
    /// The part of the wall beyond the near plane, if any, and the wall's u at the left and right
    /// sides of that ordered trapezoid. Seen from behind, the range runs backwards.
    pub fn project(&self, view: &View) -> Option<(Trapezoid, Range<f64>)> {
        let near = view.lens.near();
        let [a, b] = self.ends.map(|end| view.to_camera_space(end));
        let u = (near - a.z) / (b.z - a.z);
        let cut = (u, a.lerp(b, u).with_z(near));
        let ((u0, a), (u1, b)) = match (a.z >= near, b.z >= near) {
            (true, true) => ((0.0, a), (1.0, b)),
            (true, false) => ((0.0, a), cut),
            (false, true) => (cut, (1.0, b)),
            (false, false) => return None,
        };

        let corner = |end: DVec3, height| view.lens.project(end.with_y(view.above_eye(height)));
        let [lt, lb] = [corner(a, self.top), corner(a, self.bottom)];
        let [rt, rb] = [corner(b, self.top), corner(b, self.bottom)];
        let (left, right) = (lt.x, rt.x);
        let shape =
            Trapezoid { left, right, lt: lt.y, lb: lb.y, rt: rt.y, rb: rb.y, lz: a.z, rz: b.z };
        Some((shape.ordered(), if left <= right { u0..u1 } else { u1..u0 }))
    }
    // ANCHOR_END: project
}
