//! Chapter 11's demo.

mod boards;
mod drawing;
mod explain;
mod pitfalls;

use crate::viewer::controls;
use ch10_light::viewer::lit_scenes;
use drawing::{Drawing, View};
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch11-filtering`.
pub fn program() -> Program {
    let mut controls = controls(View::OPTIONS);
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    let mut scenes = lit_scenes("harbour", &controls, || Box::new(Drawing::default()));
    scenes.splice(1..1, boards::scenes());
    Program::new("ch11-filtering", "Takes a pixel for the area that it is.", scenes)
}
