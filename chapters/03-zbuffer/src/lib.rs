//! Let every pixel remember how near its colour is, and overwrite it only with something nearer.
//! Nearness is `near / z`, because that, unlike z, changes by the same step from each pixel of a
//! triangle to the next. A [`DepthSpan`] carries it, the [`ZBuffer`] compares it, and a
//! [`Shader`] colours the winners. The same reasoning puts a [`Texture`] on a triangle.

mod branchless;
mod depth;
mod flat_shader;
mod gradient;
mod mapping;
mod painter;
mod shader;
mod texture;
mod texture_shader;
mod triangle;
mod zbuffer;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use branchless::BranchlessZBuffer;
pub use depth::{Depth, DepthSpan, FARTHEST};
pub use flat_shader::FlatShader;
pub use gradient::Gradient;
pub use mapping::Mapping;
pub use painter::Painter;
pub use shader::{Shader, Visibility};
pub use texture::{Texel, Texture};
pub use texture_shader::TextureShader;
pub use triangle::{depth_spans, round_depth, triangle_spans};
pub use zbuffer::ZBuffer;
