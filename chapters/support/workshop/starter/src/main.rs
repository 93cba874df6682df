//! The plumbing: it reads the flags and a model, and has `render::draw` fill a window or a file.

mod camera;
mod flags;
mod render;
mod surface;
mod window;

use anyhow::Context;
use camera::Camera;
use ch00_canvas::Frame;
use glam::DVec3;
use std::path::PathBuf;
use std::time::Instant;

/// What a pixel has until you paint it: a colour that is hard to overlook.
const UNPAINTED: u32 = 0xff00ff;

fn main() -> anyhow::Result<()> {
    let flags = flags::command().get_matches();
    let is = |name, value: &str| flags.get_one::<String>(name).is_some_and(|it| it == value);
    let model = match flags.get_one::<PathBuf>("model") {
        Some(path) if is("glass", "exact") => span_models::open_in_full(path)?,
        Some(path) => span_models::open(path)?,
        None => span_models::island(),
    };
    let (centre, radius) = model.bounds();
    let camera = Camera {
        eye: *flags.get_one("eye").unwrap_or(&(centre + DVec3::new(0.5, 0.7, 1.8) * radius)),
        look_at: *flags.get_one("look-at").unwrap_or(&centre),
        fov: *flags.get_one("fov").expect("it has a default"),
        near: *flags.get_one("near").unwrap_or(&(radius / 100.0)),
        culls_back: is("cull", "back"),
        shows_faces: is("view", "faces"),
        to_sun: flags.get_one("sun").copied().filter(|_| is("shading", "lit")),
        filters_textures: is("filter", "trilinear"),
        smooths_edges: is("edges", "coverage"),
        has_glass: is("glass", "exact"),
    };
    let &(width, height) = flags.get_one("size").expect("it has a default");
    let mut frame = Frame::new(width, height);
    frame.clear(UNPAINTED);
    let draw = |camera: &Camera, frame: &mut Frame| render::draw(&model, camera, frame);

    let png = flags.get_one::<PathBuf>("png");
    let frames = flags.get_one::<u32>("frames");
    if png.is_none() && frames.is_none() {
        return window::show(camera, frame, draw);
    }
    let mut times = Vec::new();
    for _ in 0..*frames.unwrap_or(&1) {
        let start = Instant::now();
        draw(&camera, std::hint::black_box(&mut frame));
        times.push(start.elapsed());
    }
    if frames.is_some() {
        times.sort();
        println!("{{\"frame_ms\": {}}}", times[times.len() / 2].as_secs_f64() * 1000.0);
    }
    if let Some(path) = png {
        std::fs::write(path, span_image::encode_png(&frame))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
