//! The list of the book's demos. Whatever shows a figure finds its program here, by package name.

use span_stage::Program;

/// The program of every chapter from 1 on. Chapter 0 is older than the stage, and has none.
pub fn programs() -> Vec<Program> {
    vec![
        #[cfg(feature = "ch01-projection")]
        ch01_projection::demo::program(),
        #[cfg(feature = "ch02-fixed-math")]
        ch02_fixed_math::demo::program(),
        #[cfg(feature = "ch03-zbuffer")]
        ch03_zbuffer::demo::program(),
        #[cfg(feature = "ch04-sbuffer")]
        ch04_sbuffer::demo::program(),
        #[cfg(feature = "ch05-walls")]
        ch05_walls::demo::program(),
        #[cfg(feature = "ch06-overlays")]
        ch06_overlays::demo::program(),
    ]
}
