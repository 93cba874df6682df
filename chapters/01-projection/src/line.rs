//! Lines, on the screen and in the world.

use crate::{Shot, clip_line};
use ch00_canvas::{Color, Frame};
use glam::{DVec2, DVec3};

// ANCHOR: line
/// Draws a line between two points on the screen, in steps of at most one pixel.
pub fn draw_line(frame: &mut Frame, from: DVec2, to: DVec2, color: Color) {
    let steps = (to - from).abs().max_element().ceil().max(1.0);
    for step in 0..=steps as u32 {
        let point = (from + (to - from) * f64::from(step) / steps).floor();
        frame.set(point.x as i32, point.y as i32, color);
    }
}

/// Draws a line between two points of the world.
pub fn draw_line_3d(frame: &mut Frame, shot: &Shot, ends: [DVec3; 2], color: Color) {
    let ends = ends.map(|end| shot.camera.to_camera_space(end));
    if let Some(ends) = clip_line(&shot.lens, ends) {
        // Rounding can leave a clipped end just off the screen, or far off if the line was vast.
        let on_screen =
            |point: DVec3| point.truncate().max(DVec2::ZERO).min(shot.lens.centre() * 2.0);
        let [from, to] = ends.map(|end| on_screen(shot.lens.project(end)));
        draw_line(frame, from, to, color);
    }
}
// ANCHOR_END: line
