//! A model through its tree, or by an earlier chapter's method to compare with.

use super::pitfalls::{self, Pitfall};
use crate::viewer::TreeDrawing;
use ch00_canvas::Frame;
use ch01_projection::viewer::{Method, Options, Renderer};
use ch01_projection::{Model, Shot};
use ch04_sbuffer::viewer::PlainMethods;
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

pub(super) struct TreeOrPlain {
    tree: TreeDrawing,
    pitfall: Option<Pitfall>,
    plain: PlainMethods,
    used_tree: bool,
    report: Report,
}

impl TreeOrPlain {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            tree: TreeDrawing::new(model),
            pitfall: None,
            plain: PlainMethods::new(model),
            used_tree: false,
            report: Report::default(),
        }
    }
}

impl Renderer for TreeOrPlain {
    fn prepare(&mut self, model: &Model, settings: &Settings) -> anyhow::Result<()> {
        if settings.chosen() != Some(Method::Bsp) {
            return Ok(());
        }
        if self.pitfall != settings.chosen() {
            self.pitfall = settings.chosen();
            self.tree.build_with(pitfalls::build(self.pitfall));
        }
        self.tree.prepare(model, settings.get())
    }

    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let options = Options::read(settings);
        let refusal = self.prepare(model, settings).err();
        self.used_tree = options.method == Some(Method::Bsp) && refusal.is_none();
        if self.used_tree {
            let counters = self.tree.draw(model, shot, options, frame);
            self.report = self.tree.report();
            return counters;
        }
        let counters = self.plain.draw(model, shot, options, frame);
        self.report = self.plain.drawing.report();
        refusal.into_iter().for_each(|why| self.report.note("drawn by the z-buffer", why));
        counters
    }

    fn draw_beside(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        sketch: &mut Sketch,
    ) {
        if self.used_tree {
            self.tree.draw_beside(model, shot, sketch);
        } else {
            self.plain.drawing.draw_beside(model, shot, settings, sketch);
        }
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
