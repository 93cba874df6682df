//! Chapter 1's method, for spans.

use crate::{DepthSpan, Shader, Visibility};
use ch00_canvas::Frame;

/// Compares nothing: it is only as right as the order of the spans.
pub struct Painter;

impl Visibility for Painter {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        shader.paint_background(frame);
        spans.map(|span| shader.paint(&span, frame)).sum()
    }
}
