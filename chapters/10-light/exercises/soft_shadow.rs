//! Extend the lesson: a softer shadow.
//!
//! The lesson's blend of four comparisons can be seen in another way. It lays a square of one texel
//! on the shadow map, and measures how much of the square is in the sun. Do that for a square that
//! is `width` texels on a side, with its middle at `place`. Return the share, from 0 to 1.
//!
//! `place.x` and `place.y` are in texels: texel (2, 0) goes from x = 2 to 3. It shadows the point
//! if `depth(2, 0)` is greater than `place.z`. You may ask for any texel, even beyond the map.

use glam::DVec3;

pub fn soft_shadow(depth: &dyn Fn(i32, i32) -> f64, place: DVec3, width: i32) -> f64 {
    todo!()
}
