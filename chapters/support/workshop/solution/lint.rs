//! Puts the solution before rustfmt and clippy.

#![allow(dead_code, reason = "the starter's `main` calls it")]

#[path = "../starter/src/camera.rs"]
mod camera;
mod render;
#[path = "../starter/src/surface.rs"]
mod surface;
