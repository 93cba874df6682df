//! A picture is an array of numbers. Each number is a [`Color`], the array is a [`Frame`], and
//! every later chapter is a way of deciding which number goes where.

pub mod color;
pub mod demo;
mod frame;

pub use color::Color;
pub use frame::Frame;
