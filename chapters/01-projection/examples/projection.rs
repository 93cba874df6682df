//! Draws the OBJ or glTF file that it is given, or a built-in model. Arrows: orbit. W and S: zoom.

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec3, Lens, Model, Shot};
use ch01_projection::{brightness, fill_polygon, lit, sort_far_to_near};
use minifb::{Key, Window, WindowOptions};
use std::error::Error;

const WIDTH: usize = 960;
const HEIGHT: usize = 540;

fn main() -> Result<(), Box<dyn Error>> {
    let model = match std::env::args_os().nth(1) {
        Some(path) => span_models::open(path)?,
        None => span_models::island(),
    };
    let (centre, radius) = model.bounds();
    let mut camera = Camera::look_at(centre + DVec3::new(0.5, 0.7, 1.8) * radius, centre);
    let lens = Lens::new(WIDTH, HEIGHT, 60.0, radius / 100.0);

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
        draw(&model, &shot, &mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One frame.
pub fn draw(model: &Model, shot: &Shot, frame: &mut Frame) {
    let mut triangles = Vec::new();
    shot.triangles(&model.mesh, |triangle| triangles.push(triangle));
    sort_far_to_near(&mut triangles);

    model.draw_sky(frame);
    for triangle in triangles {
        let light = brightness(triangle.normal, shot.camera.to_lamp());
        let color = lit(model.skins[triangle.source].color, light);
        fill_polygon(frame, &triangle.outline(), color);
    }
}
