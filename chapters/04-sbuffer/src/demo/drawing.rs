//! Chapter 3's drawing, with one more method to choose from.

use super::pitfalls::{self, Contest, WithContest};
use super::side_by_side;
use crate::viewer::PlainMethods;
use crate::{BACKGROUND, nearer};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Method, Options, Renderer};
use ch01_projection::{Model, Shot};
use span_stage::sketch::Sketch;
use span_stage::{Answer, Counters, Report, Settings};

pub(super) struct Race {
    methods: PlainMethods,
    mistaken: WithContest<Contest>,
    notes: Vec<(&'static str, String)>,
    answer: Option<Answer>,
}

impl Race {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            methods: PlainMethods::new(model),
            mistaken: WithContest::by(nearer),
            notes: Vec::new(),
            answer: None,
        }
    }

    fn draw_as(
        &mut self,
        model: &Model,
        shot: &Shot,
        (settings, options): (&Settings, Options),
        frame: &mut Frame,
    ) -> Counters {
        let Self { methods, mistaken, .. } = self;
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
}

impl Renderer for Race {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let options = Options::read(settings);
        self.notes.clear();
        // Side by side, the picture that is asked decides who answers, and not `--method`.
        self.answer = options.asked.filter(|_| options.is_beside).and_then(|(x, _)| {
            let is_left = (x as usize) < shot.lens.size().0;
            let mut of_picture = options;
            of_picture.method = Some(if is_left { Method::ZBuffer } else { Method::SBuffer });
            self.draw_as(model, shot, (settings, of_picture), frame);
            self.methods.drawing.report().answer
        });
        self.draw_as(model, shot, (settings, options), frame)
    }

    fn draws_twice(&self) -> bool {
        true
    }

    fn draw_beside(&mut self, _: &Model, shot: &Shot, settings: &Settings, sketch: &mut Sketch) {
        self.notes = side_by_side::draw(self.methods.drawing.scan(), shot, settings, sketch);
    }

    fn report(&self) -> Report {
        let mut report = self.methods.drawing.report();
        report.notes.clone_from(&self.notes);
        report.answer = self.answer.clone().or(report.answer);
        report
    }
}
