//! The S-buffer knows where each surface ends, so it knows how much of a pixel each one covers.

use crate::Grid;
use crate::shares::{PixelShader, Shares};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Shader};
use ch04_sbuffer::SBuffer;
use ch10_light::Encoding;

// ANCHOR: resolve
/// Paints the frame from an S-buffer of the grid's size, with a shader that knows only whole
/// pixels. Returns how often it had to shade.
pub fn resolve(
    sbuffer: &SBuffer,
    grid: &Grid,
    shader: &impl Shader,
    encoding: Encoding,
    frame: &mut Frame,
) -> usize {
    let across = grid.across();
    let mut by_pixel = PixelShader { shader, shaded: 0 };
    let mut shares = Shares::default();
    for line in 0..frame.height() {
        let pixels = frame.row_mut(line);
        // Of each sub-line, the spans that are still to come.
        let sub_lines = line * grid.down()..(line + 1) * grid.down();
        let mut rests = Vec::from_iter(sub_lines.map(|y| sbuffer.line(y)));
        let mut x = 0;
        while x < pixels.len() {
            for rest in &mut rests {
                while rest[0].pixels().end <= x * across {
                    *rest = &rest[1..];
                }
            }
            let whole = agreed_until(&rests) / across;
            if whole > x {
                let surface = rests[0][0].surface;
                (x..whole).for_each(|x| pixels[x] = by_pixel.color(surface, x, line));
                x = whole;
            } else {
                rests.iter().for_each(|rest| measure(rest, x * across, across, &mut shares));
                pixels[x] = shares.mix(encoding, |surface| by_pixel.color(surface, x, line));
                x += 1;
            }
        }
    }
    by_pixel.shaded
}
// ANCHOR_END: resolve

// ANCHOR: agreed
/// Up to which sample every sub-line shows one and the same surface. If they differ now, 0.
#[inline]
fn agreed_until(rests: &[&[DepthSpan]]) -> usize {
    let surface = rests[0][0].surface;
    let until = |span: &DepthSpan| if span.surface == surface { span.pixels().end } else { 0 };
    rests.iter().map(|rest| until(&rest[0])).min().unwrap_or(0)
}
// ANCHOR_END: agreed

// ANCHOR: measure
/// Gives each span its length inside the pixel that begins at the sample `left`.
#[inline]
fn measure(spans: &[DepthSpan], left: usize, across: usize, shares: &mut Shares) {
    let right = left + across;
    for span in spans.iter().take_while(|span| span.pixels().start < right) {
        shares.add(span.surface, span.pixels().end.min(right) - span.pixels().start.max(left));
    }
}
// ANCHOR_END: measure
