//! Chapter 9's checks.

mod lanes;
mod marks;
mod tiles;

pub use {lanes::lanes, marks::marks, tiles::tiles};
