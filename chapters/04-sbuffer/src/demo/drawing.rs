//! Chapter 3's drawing, with one more method to choose from.

use super::pitfalls::{self, Contest, WithContest};
use super::side_by_side;
use crate::viewer::PlainMethods;
use crate::{BACKGROUND, nearer};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Method, Options, Renderer};
use ch01_projection::{Model, Shot};
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

pub(super) struct Race {
    methods: PlainMethods,
    mistaken: WithContest<Contest>,
    notes: Vec<(&'static str, String)>,
}

impl Race {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            methods: PlainMethods::new(model),
            mistaken: WithContest::by(nearer),
            notes: Vec::new(),
        }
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
        let Self { methods, mistaken, notes } = self;
        let options = Options::read(settings);
        notes.clear();
        if options.method != Some(Method::SBuffer) {
            return methods.draw(model, shot, options, frame);
        }
        let (mut counters, sbuffer) = match settings.chosen() {
            None => (methods.draw(model, shot, options, frame), &methods.sbuffer),
            pitfall => {
                mistaken.contest = pitfalls::contest(pitfall);
                (methods.drawing.draw_by(mistaken, model, shot, options, frame), &mistaken.sbuffer)
            }
        };
        let kept = sbuffer.spans().filter(|span| span.surface != BACKGROUND);
        counters.push(("spans_kept", kept.count()));
        counters
    }

    fn draw_beside(&mut self, _: &Model, shot: &Shot, settings: &Settings, sketch: &mut Sketch) {
        self.notes = side_by_side::draw(self.methods.drawing.scan(), shot, settings, sketch);
    }

    fn report(&self) -> Report {
        let mut report = self.methods.drawing.report();
        report.notes.clone_from(&self.notes);
        report
    }
}
