//! One depth for every pixel.

use crate::{Depth, DepthSpan, FARTHEST, Shader, Visibility};
use ch00_canvas::Frame;
use std::hint::select_unpredictable;

// ANCHOR: zbuffer
/// For each pixel of a frame, how near the nearest thing drawn there so far is.
#[derive(Clone, Debug, Default)]
pub struct ZBuffer {
    depths: Vec<Depth>,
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
        let address = span.line as usize * frame.width() + span.start as usize;
        let addresses = address..address + (span.start..span.end).len();
        let depths = &mut self.depths[addresses.clone()];
        let pixels = &mut frame.pixels_mut()[addresses];

        let mut brush = shader.brush(span);
        let (mut depth, mut shaded) = (span.depth, 0);
        for ((stored, pixel), x) in depths.iter_mut().zip(pixels).zip(span.start..span.end) {
            let is_nearer = *stored < depth;
            let color = if is_nearer { brush(x) } else { 0 };
            *stored = select_unpredictable(is_nearer, depth, *stored);
            *pixel = select_unpredictable(is_nearer, color, *pixel);
            shaded += u32::from(is_nearer);
            // The step beyond the last pixel may leave the format, but nothing reads it.
            depth = depth.wrapping_add(span.step);
        }
        shaded as usize
    }
    // ANCHOR_END: draw_span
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
