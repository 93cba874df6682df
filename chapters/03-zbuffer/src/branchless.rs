//! The same z-buffer, in a form that the compiler can make fast.

use crate::{DepthSpan, FARTHEST, Shader, Visibility, ZBuffer};
use ch00_canvas::Frame;
use std::hint::select_unpredictable;

/// Draws just what a [`ZBuffer`] does, but writes every pixel of a span, if only with what it held.
#[derive(Clone, Debug, Default)]
pub struct BranchlessZBuffer(ZBuffer);

impl BranchlessZBuffer {
    #[inline]
    fn draw_span(&mut self, span: &DepthSpan, shader: &impl Shader, frame: &mut Frame) -> usize {
        let address = span.line as usize * frame.width() + span.start as usize;
        let addresses = address..address + (span.start..span.end).len();
        let depths = &mut self.0.depths[addresses.clone()];
        let pixels = &mut frame.pixels_mut()[addresses];
        let mut brush = shader.brush(span);
        let mut depth = span.depth;
        let mut shaded = 0;
        // ANCHOR: loop
        for ((stored, pixel), x) in depths.iter_mut().zip(pixels).zip(span.start..span.end) {
            let is_nearer = *stored < depth;
            let color = if is_nearer { brush(x) } else { 0 };
            *stored = select_unpredictable(is_nearer, depth, *stored);
            *pixel = select_unpredictable(is_nearer, color, *pixel);
            shaded += u32::from(is_nearer);
            depth = depth.wrapping_add(span.step);
        }
        // ANCHOR_END: loop
        shaded as usize
    }
}

impl Visibility for BranchlessZBuffer {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        self.0.clear(FARTHEST, shader, frame);
        spans.map(|span| self.draw_span(&span, shader, frame)).sum()
    }
}
