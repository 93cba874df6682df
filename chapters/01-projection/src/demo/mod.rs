//! Chapter 1's demo.

mod boards;
mod painting;
mod pitfalls;
#[doc(hidden)]
mod released;

#[doc(hidden)]
pub use released::*;

use crate::viewer::{Method, Options, Shading, View};
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch01-projection`.
pub fn program() -> Program {
    let views = [View::Shaded, View::Wire, View::Faces, View::Overdraw];
    let mut controls = Options::controls(&[Method::Painter], &views, &[Shading::Flat]);
    controls.push(Control::pitfalls(Pitfall::OPTIONS));
    controls.push(Control::steps("stop after this many triangles, or lines"));
    let names = ["island", "cube", "hall", "pencil", "sticks", "crossing"];
    let mut scenes = mesh_scenes(&names, &controls, |_| Box::new(painting::Painting::default()));
    scenes.extend(boards::scenes());
    Program::new("ch01-projection", "Projects a model and paints it from back to front.", scenes)
}
