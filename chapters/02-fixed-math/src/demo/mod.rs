//! Chapter 2's program.

mod bits;
mod error_plot;
mod magnifier;
mod ownership;
mod painting;
mod pitfalls;
mod walk;

use ch01_projection::demo::{FACES, FLAT, OVERDRAW, PAINTER, SHADED, mesh_scenes};
use span_stage::{Control, Program};

/// The scenes and controls of `ch02-fixed-math`.
pub fn program() -> Program {
    let projections = [("float", "chapter 1's, in f64"), ("fixed", "in 16.16 fixed point")];
    let controls = [
        Control::choice("method", "what decides what is in front", &[PAINTER]),
        Control::choice("view", "what a pixel shows", &[SHADED, FACES, OVERDRAW]),
        Control::choice("shading", "what colours a surface", &[FLAT]),
        Control::choice("projection", "the arithmetic of the divide by z", &projections),
        Control::pitfalls(&[pitfalls::OF_SPANS, &[pitfalls::OVERFLOW]].concat()),
        Control::steps("stop after this many triangles"),
    ];
    let names = ["island", "cube", "hall", "knot", "sticks"];
    let mut scenes = mesh_scenes(&names, &controls, |_| Box::new(painting::Painting::default()));
    scenes.splice(1..1, [magnifier::scene(), walk::scene(), bits::scene(), error_plot::scene()]);
    Program::new("ch02-fixed-math", "Cuts triangles into spans, in fixed point.", scenes)
}
