//! From the settings to a picture, by the methods that chapter 3 knows.

use super::Scan;
use super::thin::Thinner;
use crate::{DepthSpan, Shader, Visibility, ZBuffer};
use ch00_canvas::Frame;
use ch01_projection::demo::{Model, Renderer};
use ch01_projection::{DVec2, Shot};
use span_stage::sketch::{Align, MUTED, Sketch};
use span_stage::{Counters, Report, Settings};

/// Draws a model as [`controls`](super::controls) ask.
pub struct Drawing {
    pub(super) scan: Scan,
    zbuffer: ZBuffer,
    report: Report,
}

impl Drawing {
    /// Ready to draw `model`.
    pub fn new(model: &Model) -> Self {
        Self { scan: Scan::new(model), zbuffer: ZBuffer::default(), report: Report::default() }
    }

    /// The spans of the last frame.
    pub fn scan(&self) -> &Scan {
        &self.scan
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
        self.scan.start(model, shot, Some(Thinner::new(is_painter)));
        self.scan.cut(model, shot, settings.choice("shading"), order);
        let steps = self.scan.spans().count();
        if settings.step().is_some() || settings.switch("beside") {
            self.scan.stop_after(settings.step().unwrap_or(steps));
        }
        self.report.answer = settings.asked().map(|(x, y)| {
            let (size, near) = (shot.lens.size(), shot.lens.near());
            // What stands beside the picture is another view of the same pixels.
            let x = if settings.switch("beside") { x % size.0 as i32 } else { x };
            let near = ((self.scan.stages.depth)(near, near) == 1.0).then_some(near);
            self.scan.explain(method, settings.choice("method"), (x, y), size, near)
        });
        let pixels_shaded = self.scan.draw(method, settings.choice("view"), frame);
        let (spans, span_pixels) = (self.scan.spans().count(), self.scan.span_pixels);
        vec![
            ("spans", spans),
            ("span_pixels", span_pixels),
            ("pixels_shaded", pixels_shaded),
            ("steps", steps),
        ]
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

    fn draw_beside(&mut self, _: &Model, shot: &Shot, _: &Settings, sketch: &mut Sketch) {
        sketch.picture(DVec2::X * 360.0, &self.scan.depths(shot), 1);
        [0.0, 360.0].into_iter().for_each(|left| self.scan.mark_focus(shot, sketch, left));
        let title =
            format!("the depths along line {}; higher is nearer", self.scan.line_in_focus(shot));
        sketch.label(DVec2::new(12.0, 288.0), Align::Left, MUTED, &title);
        self.scan.plot_line(shot, sketch, [DVec2::new(12.0, 304.0), DVec2::new(708.0, 396.0)]);
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}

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
