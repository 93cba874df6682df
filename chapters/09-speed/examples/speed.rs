//! Draws the OBJ or glTF file that it is given, or a built-in model. Arrows: orbit. W and S: zoom.
//! Hold Space for the S-buffer.

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec3, Lens, Model, Shot};
use ch09_speed::{Method, Rasterizer, Subject, Tuning};
use minifb::{Key, Window, WindowOptions};
use std::error::Error;
use std::time::Instant;

const WIDTH: usize = 960;
const HEIGHT: usize = 540;

fn main() -> Result<(), Box<dyn Error>> {
    let model = match std::env::args_os().nth(1) {
        Some(path) => span_models::open(path)?,
        None => span_models::yard(),
    };
    let (centre, radius) = model.bounds();
    let mut camera = Camera::look_at(centre + DVec3::new(0.5, 0.7, 1.8) * radius, centre);
    let lens = Lens::new(WIDTH, HEIGHT, 60.0, radius / 100.0);
    // All that is the same in every frame, and the threads and memory that every frame needs.
    let subject = Subject::textured(&model);
    let mut rasterizer = Rasterizer::new(Tuning::default());

    let mut frame = Frame::new(WIDTH, HEIGHT);
    let mut window = Window::new("A renderer", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f64::from(window.is_key_down(key));
        let right = held(Key::Right) - held(Key::Left);
        let up = held(Key::Up) - held(Key::Down);
        let away = held(Key::S) - held(Key::W);
        camera = camera.orbit(0.03 * right, 0.03 * up).zoom(1.0 + 0.02 * away);

        let shot = Shot { camera, lens, cull: Cull::None };
        let method = if window.is_key_down(Key::Space) { Method::SBuffer } else { Method::ZBuffer };
        let start = Instant::now();
        draw(&model, &subject, &shot, &mut rasterizer, method, &mut frame);
        window.set_title(&format!("{method:?}: {:.1?} a frame", start.elapsed()));
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One frame.
pub fn draw(
    model: &Model,
    subject: &Subject,
    shot: &Shot,
    rasterizer: &mut Rasterizer,
    method: Method,
    frame: &mut Frame,
) {
    // Project each corner once, and file each triangle under the bands of lines that it crosses.
    rasterizer.set_up(subject, shot, Some(shot.camera.to_lamp()));
    // Then each thread takes a band at a time, and sixteen pixels with each instruction.
    let height = frame.height();
    rasterizer.fill(method, subject, |line| model.sky(line, height), frame);
}
