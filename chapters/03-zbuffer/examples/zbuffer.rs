//! Draws the OBJ or glTF file that it is given, or a built-in model. Arrows: orbit. W and S: zoom.

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec3, Lens, Model, Shot, brightness};
use ch03_zbuffer::{TextureShader, Visibility, triangle_spans};
use minifb::{Key, Window, WindowOptions};
use std::error::Error;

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
    let mut shader = TextureShader::new(&model);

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
        draw(&model, &shot, &mut shader, &mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One frame.
pub fn draw(model: &Model, shot: &Shot, shader: &mut TextureShader, frame: &mut Frame) {
    shader.reset(model, frame.height());
    let mut spans = Vec::new();
    shot.triangles(&model.mesh, |triangle| {
        let light = brightness(triangle.normal, shot.camera.to_lamp());
        let surface = shader.add(model.skins[triangle.source], triangle.corners, light);
        spans.extend(triangle_spans(&triangle, &shot.lens, surface));
    });
    ch03_zbuffer::ZBuffer::default().draw(spans.into_iter(), shader, frame);
}
