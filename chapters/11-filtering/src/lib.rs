//! A pixel is an area, and so far we have looked at one point of it. For a texture, a [`Mipmap`]
//! has the mean of the area worked out beforehand. For an edge there are three ways, all on a
//! [`Grid`] that is finer than the frame: [`shrink`] a larger picture, [`multisample`] the depths
//! alone, or [`resolve`] an S-buffer, whose spans say how much of a pixel each surface covers.

mod bilinear;
mod coverage;
mod filter;
mod grid;
mod mipmap;
mod multisample;
mod shares;
mod supersample;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use bilinear::Level;
pub use coverage::resolve;
pub use filter::{Filter, footprint};
pub use grid::Grid;
pub use mipmap::Mipmap;
pub use multisample::multisample;
pub use supersample::shrink;
