//! Chapter 7's demo.

mod drawing;
mod knife;
mod pitfalls;
mod plan;

pub use pitfalls::cut_to_grid;

// A released path.
#[doc(hidden)]
pub use crate::viewer::controls;

use ch01_projection::Model;
use ch01_projection::viewer::{Renderer, mesh_scenes};
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

const SCENES: &[&str] =
    &["city", "sticks", "pencil", "crossing", "island", "yard", "layers", "cube", "hall"];

/// The scenes and controls of `ch07-bsp`.
pub fn program() -> Program {
    let mut controls = controls();
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    let mut scenes = mesh_scenes(SCENES, &controls, renderer);
    scenes.splice(1..1, [plan::scene(), knife::scene()]);
    Program::new("ch07-bsp", "Works out the order ahead of time, for every eye at once.", scenes)
}

/// Draws a model by any method of chapters 1 to 7, as [its controls](crate::viewer::controls) ask.
pub fn renderer(model: &Model) -> Box<dyn Renderer> {
    Box::new(drawing::TreeOrPlain::new(model))
}
