//! Chapter 2's demo.

mod bits;
mod error_plot;
mod magnifier;
mod ownership;
mod painting;
mod pitfalls;
mod walk;

use ch01_projection::viewer::{Method, Options, Shading, View, mesh_scenes};
use painting::Projection;
use pitfalls::Pitfall;
use span_stage::{Choice, Control, Program};

/// The scenes and controls of `ch02-fixed-math`.
pub fn program() -> Program {
    let views = [View::Shaded, View::Faces, View::Overdraw];
    let mut controls = Options::controls(&[Method::Painter], &views, &[Shading::Flat]);
    controls.extend([
        Control::among("the arithmetic of the divide by z", Projection::ALL),
        Control::pitfalls(Pitfall::OPTIONS),
        Control::steps("stop after this many triangles"),
    ]);
    let names = ["island", "cube", "hall", "knot", "sticks"];
    let mut scenes = mesh_scenes(&names, &controls, |_| Box::new(painting::Painting::default()));
    scenes.splice(1..1, [magnifier::scene(), walk::scene(), bits::scene(), error_plot::scene()]);
    Program::new("ch02-fixed-math", "Cuts triangles into spans, in fixed point.", scenes)
}
