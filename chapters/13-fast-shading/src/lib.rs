//! Chapter 12's pictures, very nearly, as fast as we can draw them. A [`FastModel`] holds what is
//! worked out once. Each frame, a [`Renderer`] draws the sun's depths, and lets chapter 9 find what
//! is in front. The pixels that are seen then go into a queue, and each step of shading is one
//! short loop over that queue, up to sixteen pixels to an instruction.

mod brush;
mod cut_out;
mod fragments;
mod glass;
mod lanes;
mod lighting;
mod model;
mod renderer;
mod shadow;
mod shadow_spans;
mod span_walk;
mod sunlit;
mod surface;
mod texture;
mod view;

#[cfg(feature = "demo")]
pub mod demo;

pub use model::FastModel;
pub use renderer::Renderer;
