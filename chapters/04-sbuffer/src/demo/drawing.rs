//! Chapter 3's drawing, with one more method to choose from.

use super::pitfalls::{self, Contest, Judged};
use super::side_by_side;
use crate::{BACKGROUND, nearer};
use ch00_canvas::Frame;
use ch01_projection::Shot;
use ch01_projection::demo::{Model, Renderer};
use ch03_zbuffer::demo::Drawing;
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

pub(super) struct Race {
    drawing: Drawing,
    judged: Judged<Contest>,
    notes: Vec<(&'static str, String)>,
}

impl Race {
    pub(super) fn new(model: &Model) -> Self {
        Self { drawing: Drawing::new(model), judged: Judged::by(nearer), notes: Vec::new() }
    }
}

impl Renderer for Race {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let Self { drawing, judged, notes } = self;
        notes.clear();
        if settings.choice("method") != "sbuffer" {
            return drawing.draw(model, shot, settings, frame);
        }
        let mut counters = match pitfalls::contest(settings.choice("pitfall")) {
            Some(contest) => {
                judged.contest = contest;
                drawing.draw_with(judged, model, shot, settings, frame)
            }
            None => drawing.draw_with(&mut judged.sbuffer, model, shot, settings, frame),
        };
        counters.push((
            "spans_kept",
            judged.sbuffer.spans().filter(|span| span.surface != BACKGROUND).count(),
        ));
        counters
    }

    fn draw_beside(&mut self, _: &Model, shot: &Shot, settings: &Settings, sketch: &mut Sketch) {
        self.notes = side_by_side::draw(self.drawing.scan(), shot, settings, sketch);
    }

    fn report(&self) -> Report {
        let mut report = self.drawing.report();
        report.notes.clone_from(&self.notes);
        report
    }
}
