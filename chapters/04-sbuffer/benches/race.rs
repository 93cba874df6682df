//! The z-buffer against the S-buffer: the same spans, the same shader, clearing included.

use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::View;
use ch03_zbuffer::viewer::Scan;
use ch03_zbuffer::{BranchlessZBuffer, Depth, DepthSpan, Shader, Visibility, ZBuffer};
use ch04_sbuffer::{BACKGROUND, SBuffer};
use span_race::{Fit, Heat, Kind, Work};

// ANCHOR: race
fn main() {
    span_race::run(|heat| {
        let mut scan = Scan::new(heat.model);
        scan.cut(heat.model, &heat.shot, heat.shading(), heat.order());
        enter::<BranchlessZBuffer>(heat, "z-buffer", &scan);
        enter::<Deferred>(heat, "deferred z-buffer", &scan);
        enter::<SBuffer>(heat, "S-buffer", &scan);
        if heat.kind == Kind::Scene {
            enter::<ZBuffer>(heat, "z-buffer with if", &scan);
        }
    });
}

fn enter<Method: Visibility + Default>(heat: &mut Heat, name: &str, scan: &Scan) {
    let mut method = Method::default();
    let spans = Some(scan.spans().count());
    let draw = |frame: &mut Frame| Work {
        pixels_shaded: Some(scan.paint(&mut method, View::Shaded, frame)),
        spans,
    };
    heat.time(name, Fit::Identical, || Some(draw));
}
// ANCHOR_END: race

/// A z-buffer that first paints only the numbers of surfaces, and then shades each pixel once.
#[derive(Default)]
struct Deferred(BranchlessZBuffer);

impl Visibility for Deferred {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        self.0.draw(spans, &Numbers, frame);
        let mut shaded = 0;
        for line in 0..frame.height() as i32 {
            let mut start = 0;
            for run in frame.row_mut(line as usize).chunk_by_mut(|a, b| a == b) {
                let end = start + run.len() as i32;
                let surface = run[0];
                if surface == BACKGROUND {
                    run.fill(shader.background(line));
                } else {
                    let span = DepthSpan {
                        line,
                        start,
                        end,
                        depth: Depth::ZERO,
                        step: Depth::ZERO,
                        surface,
                    };
                    let mut brush = shader.brush(&span);
                    run.iter_mut().zip(start..end).for_each(|(pixel, x)| *pixel = brush(x));
                    shaded += run.len();
                }
                start = end;
            }
        }
        shaded
    }
}

struct Numbers;

impl Shader for Numbers {
    fn background(&self, _: i32) -> Color {
        BACKGROUND
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_| span.surface
    }
}
