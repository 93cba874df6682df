//! Labels inside a frame.

use ch00_canvas::{Color, Frame};
use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_5X8, FONT_7X13, FONT_9X18_BOLD};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use std::convert::Infallible;

/// The width and height of one character, in pixels.
pub const GLYPH_SIZE: (i32, i32) = (7, 13);

/// The largest font whose characters are no wider than this, or else the smallest.
pub(crate) fn font(width: f64) -> &'static MonoFont<'static> {
    let fonts = [&FONT_9X18_BOLD, &FONT_7X13, &FONT_5X8];
    let fits = |font: &&MonoFont| f64::from(font.character_size.width) <= width;
    fonts.into_iter().find(fits).unwrap_or(&FONT_4X6)
}

/// Writes Latin-1 text with its top left corner at (x, y).
pub fn draw_text(frame: &mut Frame, x: i32, y: i32, color: Color, text: &str) {
    write(frame, (x, y), &FONT_7X13, color, text);
}

pub(crate) fn write(
    frame: &mut Frame,
    (x, y): (i32, i32),
    font: &MonoFont,
    color: Color,
    text: &str,
) {
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let text = Text::with_baseline(text, Point::new(x, y), style, Baseline::Top);
    let Ok(_) = text.draw(&mut Pen { frame, color });
}

struct Pen<'a> {
    frame: &'a mut Frame,
    color: Color,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(self.frame.width() as u32, self.frame.height() as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, _) in pixels {
            self.frame.set(point.x, point.y, self.color);
        }
        Ok(())
    }
}

/// Breaks a text into lines of at most so many letters, at spaces where it can.
pub fn wrap(text: &str, letters: usize) -> Vec<String> {
    textwrap::wrap(text, letters).into_iter().map(Into::into).collect()
}
