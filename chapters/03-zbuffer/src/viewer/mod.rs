//! The mesh viewer's way of drawing by spans, for this chapter's demo and all later ones: a
//! [`Scan`] is a frame's spans, and a [`Drawing`] draws, steps and explains one as the flags ask.

mod drawing;
mod inspect;
mod released;
mod scan;
mod surfaces;
mod thin;
pub(crate) mod views;

pub use drawing::Drawing;
pub use scan::Scan;
pub(crate) use scan::Swaps;

use ch01_projection::viewer::{Method, Order, Shading, View};
use span_stage::{Choice, Control};

/// The scenes of every chapter that draws a [`Scan`].
pub const SCENES: &[&str] =
    &["island", "yard", "city", "layers", "knot", "pencil", "sticks", "crossing", "cube", "hall"];

/// The controls that a [`Drawing`] reads. `methods` come before chapter 3's own, and `views` after.
pub fn controls(
    methods: &[(&'static str, &'static str)],
    views: &[(&'static str, &'static str)],
) -> Vec<Control> {
    let own_methods = [Method::ZBuffer, Method::Painter].map(Method::option);
    let own_views = [View::Shaded, View::Depth, View::Overdraw, View::Faces].map(View::option);
    vec![
        Control::choice(
            "method",
            "what decides what is in front",
            &[methods, &own_methods].concat(),
        ),
        Control::choice("view", "what a pixel shows", &[&own_views, views].concat()),
        Control::among("what colours a surface", &[Shading::Textured, Shading::Flat]),
        Control::among("the order in which triangles are drawn", Order::ALL),
        Control::steps("stop after this many spans"),
    ]
}
