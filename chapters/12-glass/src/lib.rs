//! Some things in front do not hide what is behind them. A cut-out is there or not, texel by
//! texel, so [`solid_parts`] can turn it into ordinary spans. Glass is a [`Layer`] over what lies
//! behind it, and layers must be blended in order. [`draw_sorted`] takes that order from whole
//! triangles, and is sometimes wrong; [`Stacks`] takes it from the spans, and is exact.

mod cut_out;
mod layer;
mod model;
mod shader;
mod sorted;
mod stacks;
mod stretches;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use cut_out::{CASTS_A_SHADOW, solid_parts};
pub use layer::{Layer, LayerShader};
pub use model::{GlassModel, alpha_of, opacity_of, premultiplied, rank};
pub use shader::GlassShader;
pub use sorted::draw_sorted;
pub use stacks::Stacks;
pub use stretches::stretches;
