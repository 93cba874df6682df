//! From the settings to a picture, by the methods that chapter 3 knows.

use super::Scan;
use super::thin::Thinner;
use crate::{BranchlessZBuffer, Painter, Visibility};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Method, Options, Order, Renderer};
use ch01_projection::{DVec2, Model, Shot};
use span_stage::sketch::{Align, MUTED, Sketch};
use span_stage::{Counters, Report, Settings};

/// Draws a model as [`controls`](super::controls) ask.
pub struct Drawing {
    pub(crate) scan: Scan,
    zbuffer: BranchlessZBuffer,
    report: Report,
}

impl Drawing {
    /// Ready to draw `model`.
    pub fn new(model: &Model) -> Self {
        Self {
            scan: Scan::new(model),
            zbuffer: BranchlessZBuffer::default(),
            report: Report::default(),
        }
    }

    /// The spans of the last frame.
    pub fn scan(&self) -> &Scan {
        &self.scan
    }

    /// Draws by the painter's method if the options ask for it, and else by the z-buffer.
    pub fn draw_as(
        &mut self,
        model: &Model,
        shot: &Shot,
        options: Options,
        frame: &mut Frame,
    ) -> Counters {
        if options.method == Some(Method::Painter) {
            return self.draw_by(&mut Painter, model, shot, options, frame);
        }
        let mut zbuffer = std::mem::take(&mut self.zbuffer);
        let counters = self.draw_by(&mut zbuffer, model, shot, options, frame);
        self.zbuffer = zbuffer;
        counters
    }

    /// Draws by `method`, whichever the options ask for.
    pub fn draw_by(
        &mut self,
        method: &mut impl Visibility,
        model: &Model,
        shot: &Shot,
        options: Options,
        frame: &mut Frame,
    ) -> Counters {
        let is_painter = options.method == Some(Method::Painter);
        self.scan.start(model, shot, options.shading, Some(Thinner::new(is_painter)));
        self.scan.add_model(model, shot, if is_painter { Order::FarFirst } else { options.order });
        let steps = self.scan.spans().count();
        if options.step.is_some() || options.is_beside {
            self.scan.stop_after(options.step.unwrap_or(steps));
        }
        self.report.answer = options.asked.map(|(x, y)| {
            // What stands beside the picture is another view of the same pixels.
            let x = if options.is_beside { x % shot.lens.size().0 as i32 } else { x };
            self.scan.explain(method, options.method, (x, y), &shot.lens)
        });
        let pixels_shaded = self.scan.paint(method, options.view, frame);
        vec![
            ("spans", self.scan.spans().count()),
            ("span_pixels", self.scan.span_pixels),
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
        self.draw_as(model, shot, Options::read(settings), frame)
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
