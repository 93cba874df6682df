//! The list of the book's demos. Whatever shows a figure finds its program here, by package name.

mod live;
mod own_files;
mod status;
mod subjects;
mod sunset;
mod tiled_files;
#[cfg(all(feature = "ch06-overlays", target_arch = "wasm32"))]
mod webgl;
mod zip;

pub use live::{Download, Figure};
pub use status::{status, widgets};
pub use zip::offer_zip;

use anyhow::Context;
use span_stage::Program;
use std::sync::OnceLock;

/// In a browser, the programs of the module that the page has loaded.
static OFFERED: OnceLock<fn() -> Vec<Program>> = OnceLock::new();

/// Makes these the only programs there are, so that a WebAssembly module need hold no others.
pub fn offer(programs: fn() -> Vec<Program>) {
    OFFERED.get_or_init(|| programs);
}

/// The program with this name.
pub fn program(name: &str) -> anyhow::Result<Program> {
    let found = programs().into_iter().find(|program| program.name() == name);
    found.with_context(|| format!("`{name}` is not in book/figures, or does not compile"))
}

/// The program of every chapter.
pub fn programs() -> Vec<Program> {
    match OFFERED.get() {
        Some(offered) => offered(),
        None if cfg!(target_arch = "wasm32") => Vec::new(),
        None => [scenes(), maps(), light(), game()].into_iter().flatten().collect(),
    }
}

/// Those of every chapter up to 8, but for 6.
pub fn scenes() -> Vec<Program> {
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
        #[cfg(feature = "ch07-bsp")]
        ch07_bsp::demo::program(),
        #[cfg(feature = "ch08-doom")]
        ch08_doom::demo::program(),
    ]
}

/// Chapter 6's, whose art and file formats are as large as all the rest.
pub fn maps() -> Vec<Program> {
    vec![
        #[cfg(all(feature = "ch06-overlays", target_arch = "wasm32"))]
        ch06_overlays::demo::program_with(webgl::open),
        #[cfg(all(feature = "ch06-overlays", not(target_arch = "wasm32")))]
        ch06_overlays::demo::program(),
    ]
}

/// Those of chapter 9 and part III, which no reader of an earlier one should have to wait for.
pub fn light() -> Vec<Program> {
    vec![
        #[cfg(feature = "ch09-speed")]
        ch09_speed::demo::program(),
        #[cfg(feature = "ch10-light")]
        ch10_light::demo::program(),
        #[cfg(feature = "ch11-filtering")]
        ch11_filtering::demo::program(),
        #[cfg(feature = "ch12-glass")]
        ch12_glass::demo::program(),
        #[cfg(feature = "ch13-fast-shading")]
        ch13_fast_shading::demo::program(),
    ]
}

/// The game's, which no reader of a chapter should have to wait for.
pub fn game() -> Vec<Program> {
    vec![
        #[cfg(feature = "span-game")]
        span_game::program(),
    ]
}
