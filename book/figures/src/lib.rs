//! The list of the book's demos. Whatever shows a figure finds its program here, by package name.

use span_stage::Program;

/// The program of every chapter from 1 on. Chapter 0 is older than the stage, and has none.
pub fn programs() -> Vec<Program> {
    vec![
        #[cfg(feature = "ch06-overlays")]
        ch06_overlays::demo::program(),
    ]
}
