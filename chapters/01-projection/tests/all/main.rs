//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod example;
mod files;
mod geometry;
mod gltf;
mod program;
