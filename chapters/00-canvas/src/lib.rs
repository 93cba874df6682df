//! A picture is an array of numbers. Each number is a [`Color`], the array is a [`Frame`], and
//! every later chapter is a way of deciding which number goes where.

pub mod color;
mod frame;
mod image;
mod sunset;

pub use color::Color;
pub use frame::Frame;
pub use image::Image;
pub use sunset::sunset;

/// A released path.
#[doc(hidden)]
pub mod demo {
    pub use crate::sunset;
}
