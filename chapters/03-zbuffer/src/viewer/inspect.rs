//! A scan at close quarters: stopped part of the way, plotted a line at a time, and asked why.

use super::Scan;
use super::views::{Grey, Numbers};
use crate::{DepthSpan, Visibility, ZBuffer, triangle_spans};
use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::{Cover, Method, figures, verdict};
use ch01_projection::{DVec2, Lens, Shot};
use span_stage::Answer;
use span_stage::sketch::{FAINT, ORANGE, Sketch};

/// What is known of all the spans, when only some of them are left.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    latest: Option<DepthSpan>,
    grey: Grey,
}

impl Scan {
    /// Keeps the first `count` spans, in the order in which the triangles gave them.
    pub(super) fn stop_after(&mut self, count: usize) {
        let mut spans: Vec<_> = self.spans().collect();
        let (grey, all) = (Grey::spanning(&spans), spans.len());
        spans.sort_by_key(|span| span.surface);
        spans.truncate(count);
        self.progress = Progress { latest: spans.last().copied().filter(|_| count < all), grey };
        self.refill(&spans);
    }

    /// The colour of a span's triangle under flat shading.
    pub fn color(&self, span: &DepthSpan) -> Color {
        self.surfaces.color(span)
    }

    /// The line of the latest span, or the middle one when all are in.
    pub fn line_in_focus(&self, shot: &Shot) -> i32 {
        self.progress.latest.map_or(shot.lens.size().1 as i32 / 2, |span| span.line)
    }

    /// Marks that line and that span on a picture whose left edge is at `left`.
    pub fn mark_focus(&self, shot: &Shot, sketch: &mut Sketch, left: f64) {
        let (line, width) = (self.line_in_focus(shot), shot.lens.size().0 as i32);
        let ends = |sketch: &Sketch, xs: [i32; 2]| {
            xs.map(|x| sketch.place_of((x, line)) + DVec2::X * left)
        };
        let [from, to] = ends(sketch, [0, width - 1]);
        sketch.dashes(from, to, 0xffffff);
        if let Some(span) = self.progress.latest {
            let [from, to] = ends(sketch, [span.start, span.end - 1]);
            sketch.line(from, to, 3.0, ORANGE);
        }
    }

    /// The z-buffer, in greys that stay the same from step to step.
    pub(super) fn depths(&self, shot: &Shot) -> Frame {
        let mut frame = Frame::new(shot.lens.size().0, shot.lens.size().1);
        ZBuffer::default().draw(self.spans(), &self.progress.grey, &mut frame);
        frame
    }

    /// The line in focus between two corners: a bar for each stored depth, and a line for each span.
    pub fn plot_line(&self, shot: &Shot, sketch: &mut Sketch, [low, high]: [DVec2; 2]) {
        let (line, width) = (self.line_in_focus(shot), shot.lens.size().0);
        let spans: Vec<_> = self.spans().filter(|span| span.line == line).collect();
        let at = |x: i32, nearness: f64| {
            low + (high - low) * DVec2::new(f64::from(x) / width as f64, 1.0 - nearness)
        };
        let nearness = |span: &DepthSpan, x| self.progress.grey.share(span.depth_at(x));
        sketch.rectangle(low, high, FAINT, 0.4);
        for x in 0..width as i32 {
            let covering = spans.iter().filter(|span| (span.start..span.end).contains(&x));
            let stored = covering.map(|span| nearness(span, x)).fold(0.0, f64::max);
            sketch.rectangle(at(x, stored), at(x + 1, 0.0), 0xffffff, 0.3);
        }
        for span in &spans {
            let (width, color) = if self.progress.latest == Some(*span) {
                (3.5, ORANGE)
            } else {
                (2.0, self.color(span))
            };
            let ends = [span.start, span.end - 1].map(|x| at(x, nearness(span, x)));
            sketch.line(ends[0], ends[1], width, color);
        }
    }

    /// Has `method` decide the pixel's line again, and reports what it did.
    pub(super) fn explain(
        &self,
        method: &mut impl Visibility,
        name: Option<Method>,
        (x, y): (i32, i32),
        lens: &Lens,
    ) -> Answer {
        let (width, height) = lens.size();
        let on_line = || self.spans().filter(|span| span.line == y);
        let mut numbers = Frame::new(width, height);
        method.draw(on_line(), &Numbers, &mut numbers);
        let spans: Vec<_> = on_line().filter(|span| (span.start..span.end).contains(&x)).collect();
        let winner =
            spans.iter().position(|span| numbers.row(y as usize)[x as usize] == span.surface + 1);

        let cover = |span: &DepthSpan| {
            let depth = f64::from(span.depth_at(x));
            let real = self.unswapped.get(span.surface as usize).and_then(|triangle| {
                triangle_spans(triangle, lens, span.surface).find(|span| span.line == y)
            });
            let nearness = f64::from(real.unwrap_or(*span).depth_at(x));
            let z = figures(lens.near() / nearness);
            let cells = vec![format!("{}..{}", span.start, span.end), format!("{depth:.9}"), z];
            let name = format!("face {}", self.surfaces.face(span));
            Cover { name, color: self.color(span), nearness, cells }
        };
        let covers: Vec<_> = spans.iter().map(cover).collect();
        let ties = |won: usize| {
            spans.iter().filter(|it| it.depth_at(x) == spans[won].depth_at(x)).count() > 1
        };
        let rule = match name {
            Some(Method::Painter) => "it was painted last",
            _ if winner.is_some_and(ties) => "on a tie the first one stays",
            Some(Method::ZBuffer) => {
                "its depth was greater than the stored one, and no later depth was greater still"
            }
            _ => "its span won this pixel in its contests, and no later span took it away",
        };
        verdict(&["span", "depth", "z"], &covers, winner, rule)
    }
}
