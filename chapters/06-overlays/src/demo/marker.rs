//! Drawing over a finished picture: rectangles, and fading it.

use crate::Rect;
use ch00_canvas::color::{channels, mix, rgb};
use ch00_canvas::{Color, Frame};

pub(super) const INK: Color = 0x1c1626;

pub(super) fn within_frame(area: Rect, frame: &Frame) -> Rect {
    area.intersection(Rect::new(0, 0, frame.width() as i32, frame.height() as i32))
}

pub(super) fn wash(frame: &mut Frame, area: Rect, color: Color, strength: f64) {
    let seen = within_frame(area, frame);
    for y in (seen.top..seen.bottom).filter(|_| !seen.is_empty()) {
        let pixels = &mut frame.row_mut(y as usize)[seen.left as usize..seen.right as usize];
        if strength == 1.0 {
            pixels.fill(color);
        } else {
            pixels.iter_mut().for_each(|pixel| *pixel = mix(*pixel, color, strength));
        }
    }
}

/// Colours the outermost pixels of an area.
pub(super) fn outline(frame: &mut Frame, area: Rect, color: Color) {
    let Rect { left, top, right, bottom } = area;
    let (upper, lower) = (Rect { bottom: top + 1, ..area }, Rect { top: bottom - 1, ..area });
    for side in [upper, lower, Rect { right: left + 1, ..area }, Rect { left: right - 1, ..area }] {
        wash(frame, side, color, 1.0);
    }
}

pub(super) fn grey(color: Color) -> u8 {
    let [red, green, blue] = channels(color).map(u32::from);
    ((3 * red + 6 * green + blue) / 10) as u8
}

/// Drains and darkens the picture, so that what is drawn next stands out.
pub(super) fn fade(frame: &mut Frame, drain: f64, darken: f64) {
    for pixel in frame.pixels_mut() {
        let level = grey(*pixel);
        *pixel = mix(mix(*pixel, rgb(level, level, level), drain), INK, darken);
    }
}
