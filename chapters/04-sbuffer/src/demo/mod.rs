//! Chapter 4's demo.

mod drawing;
mod duel;
mod pitfalls;
mod scanline;
mod side_by_side;

pub use pitfalls::{WithContest, off_by_one, one_end};

// A released name.
#[doc(hidden)]
pub use WithContest as Judged;

use ch01_projection::viewer::{Method, View, mesh_scenes};
use ch03_zbuffer::viewer::{SCENES, controls};
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch04-sbuffer`.
pub fn program() -> Program {
    let mut controls = controls(&[Method::SBuffer.option()], &[View::Spans.option()]);
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    let mut scenes = mesh_scenes(SCENES, &controls, |model| Box::new(drawing::Race::new(model)));
    scenes.splice(1..1, [scanline::scene(), duel::scene()]);
    Program::new("ch04-sbuffer", "Decides what is in front, a span at a time.", scenes)
}
