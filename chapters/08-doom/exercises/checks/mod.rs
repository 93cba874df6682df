//! Chapter 8's checks.

mod light;
mod peek;
mod sector;

pub use {light::light, peek::peek, sector::sector};
