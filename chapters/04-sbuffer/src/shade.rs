//! Colouring what is left when all the spans have been inserted.

use crate::{BACKGROUND, SBuffer};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Shader, Visibility};

// ANCHOR: shade
impl SBuffer {
    /// Writes each pixel of the frame once. Returns how many of them were not background.
    pub fn shade(&self, shader: &impl Shader, frame: &mut Frame) -> usize {
        let mut shaded = 0;
        for span in self.spans() {
            if span.surface == BACKGROUND {
                frame.row_mut(span.line as usize)[span.pixels()].fill(shader.background(span.line));
            } else {
                shaded += shader.paint(span, frame);
            }
        }
        shaded
    }
}

impl Visibility for SBuffer {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        self.reset(frame.width(), frame.height());
        spans.for_each(|span| self.insert(&span));
        self.shade(shader, frame)
    }
}
// ANCHOR_END: shade
