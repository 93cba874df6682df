//! What to draw a model from.

use glam::DVec3;

// ANCHOR: camera
/// The flags that decide the picture.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "a field waits for its milestone")]
pub(crate) struct Camera {
    /// Where the eye is.
    pub(crate) eye: DVec3,
    /// The point that appears in the middle of the frame.
    pub(crate) look_at: DVec3,
    /// The field of view from top to bottom, in degrees.
    pub(crate) fov: f64,
    /// Nothing is seen that is less than this far ahead.
    pub(crate) near: f64,
    /// Whether triangles that have their back to the eye are left out.
    pub(crate) culls_back: bool,
    /// Whether a pixel shows the number of its face, and not its colour.
    pub(crate) shows_faces: bool,
    /// For the last three milestones: the way to the sun at length 1, if there is `--shading lit`.
    pub(crate) to_sun: Option<DVec3>,
    /// Whether there is `--filter trilinear`,
    pub(crate) filters_textures: bool,
    /// `--edges coverage`,
    pub(crate) smooths_edges: bool,
    /// and `--glass exact`.
    pub(crate) has_glass: bool,
}
// ANCHOR_END: camera
