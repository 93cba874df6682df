//! One depth for every pixel.

use crate::{Depth, DepthSpan, FARTHEST, Shader, Visibility};
use ch00_canvas::Frame;

// ANCHOR: zbuffer
/// For each pixel of a frame, how near the nearest thing drawn there so far is.
#[derive(Clone, Debug, Default)]
pub struct ZBuffer {
    pub(crate) depths: Vec<Depth>,
}

impl ZBuffer {
    /// Starts a picture: the frame gets the background, and every pixel gets the depth `depth`.
    pub fn clear(&mut self, depth: Depth, shader: &impl Shader, frame: &mut Frame) {
        self.depths.clear();
        self.depths.resize(frame.pixels().len(), depth);
        shader.paint_background(frame);
    }
    // ANCHOR_END: zbuffer

    // ANCHOR: draw_span
    /// Draws the pixels of `span` that are nearer than what is there, and counts them.
    #[inline]
    pub fn draw_span(
        &mut self,
        span: &DepthSpan,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        let depths = &mut self.depths[span.line as usize * frame.width()..];
        let pixels = frame.row_mut(span.line as usize);
        let mut brush = shader.brush(span);
        let mut depth = span.depth;
        let mut shaded = 0;
        for x in span.pixels() {
            if depths[x] < depth {
                depths[x] = depth;
                pixels[x] = brush(x as i32);
                shaded += 1;
            }
            // The step beyond the last pixel may leave the format, but nothing reads it.
            depth = depth.wrapping_add(span.step);
        }
        shaded
    }
    // ANCHOR_END: draw_span

    /// Every pixel's depth, in the order of the frame's pixels.
    #[inline]
    pub fn depths(&self) -> &[Depth] {
        &self.depths
    }
}

// ANCHOR: draw
impl Visibility for ZBuffer {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        self.clear(FARTHEST, shader, frame);
        spans.map(|span| self.draw_span(&span, shader, frame)).sum()
    }
}
// ANCHOR_END: draw
