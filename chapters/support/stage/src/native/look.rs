//! The spacing, inks and backgrounds of whatever the window lays over the picture.

use crate::GLYPH_SIZE;
use ch00_canvas::{Color, Frame};
use std::ops::Range;

pub(super) const MARGIN: i32 = 8;
pub(super) const LINE_HEIGHT: i32 = GLYPH_SIZE.1 + 3;
pub(super) const PLAIN: Color = 0xe8ecf4;
pub(super) const DIM: Color = 0xa4b0c4;
pub(super) const SELECTED: Color = 0xffd166;

pub(super) fn darken(window: &mut Frame, columns: Range<i32>, lines: Range<i32>) {
    for y in lines.start.max(0)..lines.end.min(window.height() as i32) {
        let row = window.row_mut(y as usize).iter_mut();
        for pixel in row.take(columns.end as usize).skip(columns.start.max(0) as usize) {
            *pixel = ((*pixel >> 2) & 0x3f3f3f) + 0x080a12;
        }
    }
}

pub(super) fn fill(window: &mut Frame, columns: Range<i32>, lines: Range<i32>, color: Color) {
    lines.for_each(|y| columns.clone().for_each(|x| window.set(x, y, color)));
}
