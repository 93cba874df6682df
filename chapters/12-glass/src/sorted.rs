//! Glass by the z-buffer: the painter's method again.

use crate::LayerShader;
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, ZBuffer};

// ANCHOR: sorted
/// Blends glass into a frame in which `zbuffer` has drawn all that is solid. The spans must come
/// from the farthest triangle to the nearest. Returns how many pixels it shaded.
pub fn draw_sorted(
    glass: impl Iterator<Item = DepthSpan>,
    zbuffer: &ZBuffer,
    shader: &impl LayerShader,
    frame: &mut Frame,
) -> usize {
    let encoding = shader.encoding();
    let mut shaded = 0;
    for span in glass {
        let depths = &zbuffer.depths()[span.line as usize * frame.width()..];
        let pixels = frame.row_mut(span.line as usize);
        for x in span.pixels() {
            // The depth is read, and never written: glass hides nothing.
            if depths[x] < span.depth_at(x as i32) {
                let layer = shader.layer(span.surface, x as i32, span.line);
                pixels[x] = encoding.encode(layer.over(encoding.decode(pixels[x])));
                shaded += 1;
            }
        }
    }
    shaded
}
// ANCHOR_END: sorted
