//! A corner of a triangle.

use glam::{DVec2, DVec3};

// ANCHOR: vertex
/// A corner on its way to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// Where it is.
    pub position: DVec3,
    /// Where it lies on a texture. Until chapter 3, this only comes along for the ride.
    pub uv: DVec2,
}
// ANCHOR_END: vertex
