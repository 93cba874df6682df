//! Chapter 9's demo.

mod drawing;
mod lanes;
mod options;
mod race;

use ch01_projection::Model;
use ch01_projection::viewer::{Shading, mesh_scenes};
use ch03_zbuffer::viewer::SCENES;
use drawing::Contenders;
use span_stage::{Choice, Program};

/// The scenes and controls of `ch09-speed`.
pub fn program() -> Program {
    let mut controls = ch07_bsp::viewer::controls();
    controls.extend(options::controls());
    let mut scenes = mesh_scenes(SCENES, &controls, |model| Box::new(Contenders::new(model)));
    scenes.insert(1, lanes::scene());
    // Files go to the first scene that takes any, and that is to be `model`.
    scenes.push(race::scene());
    Program::new("ch09-speed", "Draws chapter 3's pictures, as fast as we can.", scenes)
}

/// Released, before `Subject::flat` and `Subject::textured`.
#[doc(hidden)]
pub fn subject(model: &Model, look: &str) -> crate::Subject {
    let shading = Shading::named(look).unwrap_or(Shading::Flat);
    drawing::subject(model, (look != "faces").then_some(shading))
}
