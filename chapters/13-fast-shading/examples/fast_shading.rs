//! Flies round the OBJ or glTF file that it is given, or a harbour, with light, shadows, leaves and
//! glass. Arrows: orbit. W and S: zoom. A and D: move the sun.

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec3, Lens, Shot};
use ch09_speed::{Method, Tuning};
use ch10_light::Light;
use ch13_fast_shading::{FastModel, Renderer};
use minifb::{Key, Window, WindowOptions};
use std::error::Error;
use std::time::Instant;

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

fn main() -> Result<(), Box<dyn Error>> {
    let model = match std::env::args_os().nth(1) {
        Some(path) => span_models::open_in_full(path)?,
        None => span_dioramas::harbour(),
    };
    let (centre, radius) = model.bounds();
    let mut camera = Camera::look_at(centre + DVec3::new(0.4, 0.6, 1.4) * radius, centre);
    let lens = Lens::new(WIDTH, HEIGHT, 60.0, radius / 100.0);
    // All that is the same in every frame, and the threads and memory that every frame needs.
    let model = FastModel::new(&model);
    let mut renderer = Renderer::new(Tuning::default(), 2048);
    let mut to_sun = DVec3::new(-1.0, 0.7, 0.6);

    let mut frame = Frame::new(WIDTH, HEIGHT);
    let mut window = Window::new("A renderer", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f64::from(window.is_key_down(key));
        let right = held(Key::Right) - held(Key::Left);
        let up = held(Key::Up) - held(Key::Down);
        let away = held(Key::S) - held(Key::W);
        camera = camera.orbit(0.002 + 0.03 * right, 0.03 * up).zoom(1.0 + 0.02 * away);
        to_sun = to_sun.rotate_y(0.03 * (held(Key::D) - held(Key::A)));

        let shot = Shot { camera, lens, cull: Cull::None };
        let start = Instant::now();
        draw(&model, Light::evening(to_sun), &shot, &mut renderer, &mut frame);
        window.set_title(&format!("{:.1?} a frame", start.elapsed()));
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One frame.
pub fn draw(
    model: &FastModel,
    light: Light,
    shot: &Shot,
    renderer: &mut Renderer,
    frame: &mut Frame,
) {
    // The sun's depths, and no colours. While the sun stands still, once would be enough.
    renderer.cast_shadows(model, light.to_sun);
    // A band at a time: find what is in front, queue those pixels, and shade many at once.
    renderer.draw(Method::ZBuffer, model, light, shot, frame);
}
