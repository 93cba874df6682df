//! Chapter 12's demo.

mod boards;
pub(crate) mod drawing;
mod explain;
mod pitfalls;

use crate::viewer::{controls, technique};
use ch10_light::viewer::lit_scenes;
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch12-glass`.
pub fn program() -> Program {
    let mut controls = controls();
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    let mut scenes = lit_scenes("glasshouse", &controls, technique);
    scenes.splice(1..1, boards::scenes());
    Program::new("ch12-glass", "Draws what does not hide: leaves, and glass.", scenes)
}
