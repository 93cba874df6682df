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
    // ANSWER
    let [a, b, c] = corners.map(|corner| corner.truncate() - point);
    let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
    let on_screen = areas / areas.element_sum();
    let over_z = on_screen / DVec3::from(corners.map(|corner| corner.z));
    over_z / over_z.element_sum()
    // END OF ANSWER
}
