//! The two halves of drawing spans: deciding which pixels are seen, and colouring those.

use crate::DepthSpan;
use ch00_canvas::{Color, Frame};

// ANCHOR: shader
/// Knows what colour things are, and nothing about what hides what.
pub trait Shader {
    /// The colour of a line's pixels where nothing covers them.
    fn background(&self, line: i32) -> Color;

    /// A function from x to the colour of that pixel of `span`.
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color;
    // ANCHOR_END: shader

    /// Colours the whole frame as background.
    fn paint_background(&self, frame: &mut Frame) {
        for line in 0..frame.height() {
            frame.row_mut(line).fill(self.background(line as i32));
        }
    }

    // ANCHOR: paint
    /// Colours every pixel of `span`, with no questions asked, and counts them.
    #[inline]
    fn paint(&self, span: &DepthSpan, frame: &mut Frame) -> usize {
        let mut brush = self.brush(span);
        let pixels = &mut frame.row_mut(span.line as usize)[span.pixels()];
        pixels.iter_mut().zip(span.start..span.end).for_each(|(pixel, x)| *pixel = brush(x));
        pixels.len()
    }
    // ANCHOR_END: paint
}

// ANCHOR: visibility
/// Knows what hides what, and nothing about colours.
pub trait Visibility {
    /// Paints every pixel of the frame from the nearest span that covers it; among equals, from
    /// the first. The spans must lie inside the frame. Returns how many pixels it had to shade.
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize;
}
// ANCHOR_END: visibility
