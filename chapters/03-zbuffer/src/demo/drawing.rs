//! From the settings to a picture, by the methods that chapter 3 knows.

use super::Scan;
use crate::{DepthSpan, Shader, Visibility, ZBuffer};
use ch00_canvas::Frame;
use ch01_projection::Shot;
use ch01_projection::demo::{Model, Renderer};
use span_stage::{Counters, Settings};

/// Draws a model as [`controls`](super::controls) ask.
pub struct Drawing {
    pub(super) scan: Scan,
    zbuffer: ZBuffer,
}

impl Drawing {
    /// Ready to draw `model`.
    pub fn new(model: &Model) -> Self {
        Self { scan: Scan::new(model), zbuffer: ZBuffer::default() }
    }

    /// Draws with `method`, whatever `--method` says.
    pub fn draw_with(
        &mut self,
        method: &mut impl Visibility,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let is_painter = settings.choice("method") == "painter";
        let order = if is_painter { "far-first" } else { settings.choice("order") };
        self.scan.prepare(model, shot, settings.choice("shading"), order);
        let pixels_shaded = self.scan.draw(method, settings.choice("view"), frame);
        let (spans, span_pixels) = (self.scan.spans().count(), self.scan.span_pixels);
        vec![("spans", spans), ("span_pixels", span_pixels), ("pixels_shaded", pixels_shaded)]
    }
}

impl Renderer for Drawing {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        if settings.choice("method") == "painter" {
            return self.draw_with(&mut Painter, model, shot, settings, frame);
        }
        let mut zbuffer = std::mem::take(&mut self.zbuffer);
        let counters = self.draw_with(&mut zbuffer, model, shot, settings, frame);
        self.zbuffer = zbuffer;
        counters
    }
}

/// Compares nothing: it is only as right as the order of the spans.
struct Painter;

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
