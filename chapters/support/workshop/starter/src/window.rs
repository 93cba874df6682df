//! A window, and a camera to fly with the keys.

use crate::camera::Camera;
use ch00_canvas::Frame;
use glam::{DQuat, DVec3};
use minifb::{Key, KeyRepeat, Window, WindowOptions};
use std::time::Instant;

const TITLE: &str = "Arrows: turn   W A S D: fly   V: faces or shaded   Esc: quit";

pub(crate) fn show(
    mut camera: Camera,
    mut frame: Frame,
    draw: impl Fn(&Camera, &mut Frame),
) -> anyhow::Result<()> {
    let (width, height) = (frame.width(), frame.height());
    // The workshop's first scenes are only a few pixels large.
    let zoom = (960 / width).min(540 / height).max(1);
    let mut window = Window::new(TITLE, width * zoom, height * zoom, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut last = Instant::now();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let seconds = std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64();
        fly(&mut camera, &window, seconds.min(0.1));
        camera.shows_faces ^= window.is_key_pressed(Key::V, KeyRepeat::No);
        draw(&camera, &mut frame);
        if camera.shows_faces {
            // As colours, small numbers are all but black. This spreads them out.
            let tint = |face: u32| face.wrapping_mul(0x9e37_79b1) >> 8;
            frame.pixels_mut().iter_mut().for_each(|pixel| *pixel = tint(*pixel));
        }
        window.update_with_buffer(frame.pixels(), width, height)?;
    }
    Ok(())
}

fn fly(camera: &mut Camera, window: &Window, seconds: f64) {
    let held = |key| f64::from(window.is_key_down(key)) * seconds;
    let left = held(Key::Left) - held(Key::Right);
    let mut gaze = DQuat::from_rotation_y(left) * (camera.look_at - camera.eye);
    let length = gaze.length();
    gaze.y += (held(Key::Up) - held(Key::Down)) * length;
    gaze = gaze.normalize() * length;

    let sideways = DVec3::new(-gaze.z, 0.0, gaze.x);
    let step = gaze * (held(Key::W) - held(Key::S)) + sideways * (held(Key::D) - held(Key::A));
    camera.eye += step / 2.0;
    camera.look_at = camera.eye + gaze;
}
