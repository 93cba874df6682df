//! Draws the OBJ or glTF file that it is given, or a glasshouse, with its leaves and its panes.
//! Arrows: orbit. W and S: zoom. A and D: move the sun.

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec3, Lens, Shot};
use ch04_sbuffer::SBuffer;
use ch10_light::{Alpha, Encoding, Light, LitShader, ShadowMap};
use ch11_filtering::{Filter, Grid, resolve};
use ch12_glass::{GlassModel, GlassShader, Stacks};
use minifb::{Key, Window, WindowOptions};
use std::error::Error;

const WIDTH: usize = 800;
const HEIGHT: usize = 450;

fn main() -> Result<(), Box<dyn Error>> {
    let model = match std::env::args_os().nth(1) {
        Some(path) => span_models::open_in_full(path)?,
        None => span_dioramas::glasshouse(),
    };
    let (centre, radius) = model.bounds();
    let mut camera = Camera::look_at(centre + DVec3::new(0.4, 0.6, 1.4) * radius, centre);
    let lens = Lens::new(WIDTH, HEIGHT, 60.0, radius / 100.0);
    let model = GlassModel::new(&model, Filter::Trilinear);
    let mut shadows = ShadowMap::new(1024);
    let mut to_sun = DVec3::new(-1.0, 0.7, 0.6);

    let mut frame = Frame::new(WIDTH, HEIGHT);
    let mut window = Window::new("A renderer", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f64::from(window.is_key_down(key));
        let right = held(Key::Right) - held(Key::Left);
        let up = held(Key::Up) - held(Key::Down);
        let away = held(Key::S) - held(Key::W);
        camera = camera.orbit(0.05 * right, 0.05 * up).zoom(1.0 + 0.03 * away);
        to_sun = to_sun.rotate_y(0.05 * (held(Key::D) - held(Key::A)));

        let shot = Shot { camera, lens, cull: Cull::None };
        draw(&model, Light::evening(to_sun), &shot, &mut shadows, &mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One frame.
pub fn draw(
    model: &GlassModel,
    light: Light,
    shot: &Shot,
    shadows: &mut ShadowMap,
    frame: &mut Frame,
) {
    model.cast_shadows(shadows, light.to_sun);
    let mut lit = LitShader::new(&model.lit, light, shadows, shot);
    let grid = Grid::new(&shot.lens, 16, 4);
    let mut sbuffer = SBuffer::default();
    sbuffer.reset(grid.size().0, grid.size().1);
    let mut glass = Vec::new();
    shot.triangles(&model.lit.mesh, |triangle| {
        let surface = lit.add(&triangle);
        let insert = |span| sbuffer.insert(&span);
        match model.alpha(triangle.source) {
            Alpha::Opaque => grid.spans(&triangle, surface).for_each(insert),
            Alpha::CutOff(cut_off) => model.cut_out(&triangle, cut_off, &grid, surface, insert),
            Alpha::Blend => glass.extend(grid.spans(&triangle, surface)),
        }
    });
    let shader = GlassShader { model, lit: &lit };
    let stacks = Stacks::build(&mut sbuffer, glass, &shader);
    resolve(&sbuffer, &grid, &stacks, Encoding::Srgb, frame);
}
