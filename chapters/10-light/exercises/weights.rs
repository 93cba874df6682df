//! Write the weights of a triangle's corners at a point on the screen.
//!
//! A corner's x and y are in pixels, and its z is its distance ahead of the eye. The corners may go
//! round either way, and `point` lies between them. Return how much of each corner there is in the
//! place on the surface that is seen at `point`. The three add up to 1.
//!
//! `corner.truncate()` drops the z. `p.perp_dot(q)` is twice the area of the triangle that has the
//! sides p and q, with a sign.

use glam::{DVec2, DVec3};

pub fn weights(corners: [DVec3; 3], point: DVec2) -> DVec3 {
    todo!()
}
