//! Let every pixel remember how near its colour is, and overwrite it only with something nearer.
//! Nearness is `near / z`, because that, unlike z, changes by the same step from each pixel of a
//! triangle to the next. A [`DepthSpan`] carries it, the [`ZBuffer`] compares it, and a
//! [`Shader`] colours the winners. The same reasoning puts a [`Texture`] on a triangle.

pub mod demo;
mod depth;
mod gradient;
mod mapping;
mod shader;
mod texture;
mod triangle;
mod zbuffer;

pub use depth::{Depth, DepthSpan, FARTHEST};
pub use gradient::Gradient;
pub use mapping::Mapping;
pub use shader::{Shader, Visibility};
pub use texture::{Texel, Texture};
pub use triangle::{depth_spans, round_depth};
pub use zbuffer::ZBuffer;
