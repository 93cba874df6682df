//! Chapter 3's demo.

mod boards;
mod pitfalls;

// Released paths.
#[doc(hidden)]
pub use crate::{
    Painter,
    viewer::{Drawing, SCENES, Scan, controls},
};

use ch01_projection::viewer::mesh_scenes;
use pitfalls::{Pitfall, WithPitfalls};
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch03-zbuffer`.
pub fn program() -> Program {
    let mut controls = controls(&[], &[]);
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    let mut scenes = mesh_scenes(SCENES, &controls, |model| Box::new(WithPitfalls::new(model)));
    scenes.extend(boards::scenes());
    Program::new("ch03-zbuffer", "Decides what is in front, a pixel at a time.", scenes)
}
