//! One column of a wall, and the loop that paints it.

use crate::stepper::Stepper;
use crate::{Mapping, Trapezoid, over, pixel};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::{Texel, Texture};
use glam::DVec2;
use std::ops::Range;

/// A strip of wall one pixel wide. All of it has the same depth and the same u.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    /// Its pixel column.
    pub x: i32,
    /// The screen y of the wall's upper edge, where v is 0.
    pub top: f64,
    /// The screen y of the wall's lower edge, where v is 1.
    pub bottom: f64,
    /// How far along the wall it stands, from 0 at the left to 1 at the right.
    pub u: f64,
    /// Its world depth.
    pub z: f64,
}

impl Column {
    /// The pixels that it covers on a screen `height` pixels high.
    #[inline]
    pub fn rows(&self, height: usize) -> Range<i32> {
        pixel::between(self.top, self.bottom, height)
    }

    // ANCHOR: paint
    /// Sets each pixel of `rows` to `blend(texel, pixel)`. Panics if any lies outside the frame.
    #[inline]
    pub fn paint(
        &self,
        frame: &mut Frame,
        rows: Range<i32>,
        texture: &Texture,
        mapping: &Mapping,
        blend: impl Fn(Texel, Color) -> Color,
    ) {
        let step = 1.0 / (self.bottom - self.top);
        // The pre-step: from the wall's edge down to the centre of the first pixel to paint.
        let v = (pixel::centre(rows.start) - self.top) * step;
        let start = mapping.at(DVec2::new(self.u, v));
        let texels = Stepper::new(texture, start, mapping.change(DVec2::new(0.0, step)));

        let x = self.x as usize;
        let width = frame.width();
        let lines = &mut frame.pixels_mut()[rows.start as usize * width..][..rows.len() * width];
        for (line, texel) in lines.chunks_exact_mut(width).zip(texels) {
            line[x] = blend(texel, line[x]);
        }
    }
    // ANCHOR_END: paint

    /// The texel that it shows on one row of the screen.
    pub fn texel(&self, row: i32, texture: &Texture, mapping: &Mapping) -> Texel {
        let v = (pixel::centre(row) - self.top) / (self.bottom - self.top);
        let mut texels = Stepper::new(texture, mapping.at(DVec2::new(self.u, v)), DVec2::ZERO);
        texels.next().expect("it never ends")
    }
}

// ANCHOR: draw_wall
/// Draws one wall over whatever the frame holds, which shows through where the texture lets it.
pub fn draw_wall(frame: &mut Frame, wall: Trapezoid, texture: &Texture, mapping: &Mapping) {
    for column in wall.columns(frame.width()) {
        column.paint(frame, column.rows(frame.height()), texture, mapping, over);
    }
}
// ANCHOR_END: draw_wall
