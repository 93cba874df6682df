//! Give every pixel its own light. A [`Fragment`] knows how much of each corner of its triangle it
//! has, and so its own place, normal and texel. The [`Light`] makes a colour of those, in amounts
//! that can be added, and an [`Encoding`] turns that into a pixel. A [`ShadowMap`] is chapter 3's
//! z-buffer, seen from the sun. All of it is one more shader, the [`LitShader`].

mod deferred;
mod encoding;
mod fragment;
mod light;
mod model;
mod normals;
mod sampler;
mod shader;
mod shadow;
mod sun_view;
mod tangents;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use deferred::{DeferredZBuffer, NOTHING, SurfaceNumbers};
pub use encoding::{Encoding, linear_to_srgb, srgb_to_linear};
pub use fragment::{CORNER_WEIGHTS, Fragment, blend, weights};
pub use light::{GLOSS, Light};
pub use model::{Attributes, LitModel};
pub use normals::{CREASE_DEGREES, corner_normals, normal_matrix};
pub use sampler::{Nearest, Sampler};
pub use shader::LitShader;
pub use shadow::{Bias, ShadowMap};
pub use span_mesh::{Alpha, Material, Wrap};
pub use sun_view::SunView;
pub use tangents::{bend, corner_tangents};
