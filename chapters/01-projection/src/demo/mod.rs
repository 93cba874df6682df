//! Chapter 1's program, and what every later program that draws meshes shares with it: the
//! built-in models, opening the reader's own, and the camera's controls.

mod boards;
mod easel;
mod model;
mod models;
mod open;
mod painting;
mod pitfalls;
mod scenes;
mod verdict;
mod viewer;
mod views;

pub use easel::Easel;
pub use model::{Model, Skin};
pub use models::{built_in, sheets};
pub use scenes::mesh_scenes;
pub use verdict::{Cover, figures, verdict};
pub use viewer::Renderer;
pub use views::{FACES, FLAT, OVERDRAW, PAINTER, SHADED, heat, tint};

use span_stage::{Control, Program};

/// The scenes and controls of `ch01-projection`.
pub fn program() -> Program {
    let wire = ("wire", "every edge as a 3D line");
    let controls = [
        Control::choice("method", "what decides what is in front", &[PAINTER]),
        Control::choice("view", "what a pixel shows", &[SHADED, wire, FACES, OVERDRAW]),
        Control::choice("shading", "what colours a surface", &[FLAT]),
        Control::pitfalls(pitfalls::ALL),
        Control::steps("stop after this many triangles, or lines"),
    ];
    let names = ["island", "cube", "hall", "pencil", "sticks", "crossing"];
    let mut scenes = mesh_scenes(&names, &controls, |_| Box::new(painting::Painting::default()));
    scenes.extend(boards::scenes());
    Program::new("ch01-projection", "Projects a model and paints it from back to front.", scenes)
}
