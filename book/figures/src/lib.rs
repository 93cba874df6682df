//! The list of the book's demos. Whatever shows a figure finds its program here, by package name.

mod downloads;
mod live;
mod own_files;
mod status;
mod sunset;
#[cfg(feature = "ch06-overlays")]
mod webgl;

pub use downloads::Download;
pub use live::Figure;
pub use status::{status, widgets};

use anyhow::Context;
use span_stage::Program;

/// The program with this name.
pub fn program(name: &str) -> anyhow::Result<Program> {
    let found = programs().into_iter().find(|program| program.name() == name);
    found.with_context(|| format!("`{name}` is not in book/figures, or does not compile"))
}

/// The program of every chapter.
pub fn programs() -> Vec<Program> {
    vec![
        sunset::program(),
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
        if cfg!(target_arch = "wasm32") {
            ch06_overlays::demo::program_with(webgl::open)
        } else {
            ch06_overlays::demo::program()
        },
    ]
}
