//! Chapter 10's demo.

mod boards;
mod drawing;
mod pitfalls;

use crate::viewer::{controls, lit_scenes};
use drawing::{Drawing, Lighting};
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch10-light`.
pub fn program() -> Program {
    let mut controls = controls(&[]);
    controls.extend([
        Control::among("where the light is worked out", Lighting::ALL),
        Control::number(
            "crease",
            "smooth up to this many degrees, whatever the file says",
            0.0..=180.0,
        ),
        Control::number("squash", "take so many percent off the model's height", 0.0..=90.0)
            .default("0")
            .step(10.0),
        Control::pitfalls(Pitfall::OPTIONS),
    ]);
    let mut scenes = lit_scenes("harbour", &controls, || Box::new(Drawing::default()));
    scenes.splice(1..1, boards::scenes());
    Program::new("ch10-light", "Lights every pixel by itself, and casts shadows.", scenes)
}
