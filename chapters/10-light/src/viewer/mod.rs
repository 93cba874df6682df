//! The mesh viewer with a sun in it, for this chapter's demo and all later ones. It moves the sun,
//! keeps the shadow map and hurries while it is dragged; the chapter supplies a [`Technique`].

mod explain;
mod job;
mod options;
mod renderer;
mod scenes;
mod sun;
mod viewed;

pub use explain::explain_light;
pub use job::{Job, Prepared, Technique};
pub use options::{Method, controls};
pub use scenes::{built_in, lit_scenes};
pub use viewed::Viewed;
