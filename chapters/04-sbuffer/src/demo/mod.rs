//! Chapter 4's program.

mod drawing;
mod duel;
mod pitfalls;
mod scanline;
mod side_by_side;

pub use pitfalls::{Judged, off_by_one, one_end};

use ch01_projection::demo::mesh_scenes;
use ch03_zbuffer::demo::{SCENES, controls};
use span_stage::{Control, Program};

/// The scenes and controls of `ch04-sbuffer`.
pub fn program() -> Program {
    let method = ("sbuffer", "compare depths a span at a time");
    let view = ("spans", "each shaded span in its own tint, with its first pixel dark");
    let mut controls = controls(&[method], &[view]);
    controls.push(Control::pitfalls(pitfalls::ALL));
    let mut scenes = mesh_scenes(SCENES, &controls, |model| Box::new(drawing::Race::new(model)));
    scenes.splice(1..1, [scanline::scene(), duel::scene()]);
    Program::new("ch04-sbuffer", "Decides what is in front, a span at a time.", scenes)
}
