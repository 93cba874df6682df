//! Chapter 13's demo.

mod boards;
mod drawing;

use ch10_light::viewer::lit_scenes;
use drawing::{Code, Drawing};
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch13-fast-shading`.
pub fn program() -> Program {
    let mut controls = ch12_glass::viewer::controls();
    controls.push(Control::among("whose code draws the picture", Code::ALL));
    controls.extend(ch09_speed::viewer::controls());
    controls.push(Control::switch("spin", "let time run, and fly round the model"));
    controls.push(Control::number("time", "the seconds that it has flown", 0.0..=1e9).default("0"));
    let scenes = lit_scenes("harbour", &controls, || Box::new(Drawing::new()));
    let mut scenes = Vec::from_iter(scenes.into_iter().map(|scene| scene.preset("edges", "hard")));
    scenes.splice(1..1, boards::scenes());
    Program::new("ch13-fast-shading", "Draws chapter 12's pictures, as fast as we can.", scenes)
}
