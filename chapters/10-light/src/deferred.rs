//! A z-buffer that shades each pixel once.

use ch00_canvas::{Color, Frame};
use ch03_zbuffer::{DepthSpan, Shader, Visibility, ZBuffer};

// ANCHOR: numbers
/// What [`SurfaceNumbers`] paints where there is no span.
pub const NOTHING: u32 = u32::MAX;

/// The cheapest shader there is: a pixel's "colour" is the number of its surface.
#[derive(Clone, Copy, Debug)]
pub struct SurfaceNumbers;

impl Shader for SurfaceNumbers {
    #[inline]
    fn background(&self, _line: i32) -> Color {
        NOTHING
    }

    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_x| span.surface
    }
}
// ANCHOR_END: numbers

/// Finds every pixel's winner first, and shades afterwards.
#[derive(Clone, Debug, Default)]
pub struct DeferredZBuffer {
    zbuffer: ZBuffer,
    spans: Vec<DepthSpan>,
}

// ANCHOR: deferred
impl Visibility for DeferredZBuffer {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        // First, each pixel gets the number of the span that wins it.
        self.spans.clear();
        self.spans.extend(spans);
        let numbered = (0..).zip(&self.spans).map(|(surface, it)| DepthSpan { surface, ..*it });
        self.zbuffer.draw(numbered, &SurfaceNumbers, frame);

        // Then each run of one number is painted as that span would paint it.
        let mut shaded = 0;
        for line in 0..frame.height() {
            let mut start = 0;
            for run in frame.row(line).to_vec().chunk_by(|a, b| a == b) {
                let end = start + run.len();
                if run[0] == NOTHING {
                    frame.row_mut(line)[start..end].fill(shader.background(line as i32));
                } else {
                    let span = self.spans[run[0] as usize];
                    shaded += shader.paint(&span.part(start as i32..end as i32), frame);
                }
                start = end;
            }
        }
        shaded
    }
}
// ANCHOR_END: deferred
