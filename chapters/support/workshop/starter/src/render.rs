//! Your renderer. The book's page "The workshop" has the rules of each milestone.

use crate::camera::Camera;
use ch00_canvas::Frame;
use span_models::Model;

// ANCHOR: draw
/// Gives every pixel of the frame its colour.
///
/// - `model.mesh.corners(i)` are the corners of triangle i in the world, as `glam::DVec3`. There
///   are `model.mesh.triangles.len()` triangles.
/// - `model.skins[i]` has the number of its `face`, its `color`, and perhaps an `image`, which is
///   an index into `model.images`. Only then does `model.mesh.uvs[i]` have its corners' (u, v).
/// - A `ch00_canvas::Image` has `pixels[row * width + column]`, as `0xAARRGGBB`, and a `height`.
/// - `ch00_canvas::color` has `rgb` and `channels`, to pack a colour and to take it apart.
/// - The frame has `width()`, `height()`, `clear(color)`, `set(x, y, color)` and `row_mut(y)`. It
///   comes with old pixels in it. `model.draw_sky(frame)` is a fine background for the shaded view.
#[allow(unused_variables)]
pub(crate) fn draw(model: &Model, camera: &Camera, frame: &mut Frame) {}
// ANCHOR_END: draw
