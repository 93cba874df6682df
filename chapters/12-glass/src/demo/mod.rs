//! Chapter 12's demo.

mod boards;
mod drawing;
mod explain;
mod pitfalls;

use ch10_light::viewer::lit_scenes;
use ch11_filtering::viewer::controls;
use drawing::{Drawing, Glass};
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch12-glass`.
pub fn program() -> Program {
    let mut controls = controls(&[]);
    controls.push(Control::among("how see-through surfaces are drawn", Glass::ALL));
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    let mut scenes = lit_scenes("glasshouse", &controls, || Box::new(Drawing::default()));
    scenes.splice(1..1, boards::scenes());
    Program::new("ch12-glass", "Draws what does not hide: leaves, and glass.", scenes)
}
