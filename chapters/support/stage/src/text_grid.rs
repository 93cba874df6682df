//! Frames as text, for tests.

use ch00_canvas::{Color, Frame};

/// A small frame as text, a character a pixel, for snapshots that a person can read.
pub fn text_grid(frame: &Frame, symbol: impl Fn(Color) -> char) -> String {
    let line = |y| frame.row(y).iter().map(|&color| symbol(color)).chain(['\n']);
    (0..frame.height()).flat_map(line).collect()
}
