//! Which point of a texture a pixel shows.

use crate::gradient::Gradient;
use ch01_projection::{DVec2, Vertex};
use ch02_fixed_math::Point;

// ANCHOR: mapping
/// The texture coordinates of every pixel of a triangle, with perspective.
#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    u_over_z: Gradient,
    v_over_z: Gradient,
    one_over_z: Gradient,
}

impl Mapping {
    /// Takes projected corners: x and y in pixels, z the distance ahead.
    pub fn new(corners: [Vertex; 3]) -> Self {
        let points = corners.map(|corner| Point::snap(corner.position.truncate()));
        let over_z = |top: fn(DVec2) -> f64| {
            Gradient::through(points, corners.map(|corner| top(corner.uv) / corner.position.z))
        };
        Self {
            u_over_z: over_z(|uv| uv.x),
            v_over_z: over_z(|uv| uv.y),
            one_over_z: over_z(|_| 1.0),
        }
    }

    /// (u, v) at the centre of a pixel, for the price of one divide.
    #[inline]
    pub fn uv(&self, x: i32, line: i32) -> DVec2 {
        let z = 1.0 / self.one_over_z.at(x, line);
        DVec2::new(self.u_over_z.at(x, line), self.v_over_z.at(x, line)) * z
    }
}
// ANCHOR_END: mapping
