//! A model by a tuned method, or by an earlier chapter's to compare with.

use super::options::Contender;
use crate::{Method, Paint, Rasterizer, Subject, Tuning};
use ch00_canvas::Frame;
use ch00_canvas::color::mix;
use ch01_projection::viewer::{Options, Renderer, Shading, View};
use ch01_projection::{Model, Shot};
use ch04_sbuffer::viewer::PlainMethods;
use ch07_bsp::viewer::TreeDrawing;
use span_stage::sketch::{BACKDROP, Sketch};
use span_stage::{Counters, Report, Settings};

/// A model as the rasterizer takes it. With no shading, a face's colour is its number.
pub(super) fn subject(model: &Model, shading: Option<Shading>) -> Subject {
    match shading {
        Some(Shading::Textured) => Subject::textured(model),
        Some(_) => Subject::flat(model),
        None => Subject::new(model.mesh.clone(), |n| Paint::flat(model.skins[n].face), Vec::new()),
    }
}

pub(super) struct Contenders {
    subject: Option<(Option<Shading>, Subject)>,
    rasterizer: Option<(Tuning, Rasterizer)>,
    cores: usize,
    plain: PlainMethods,
    tree: TreeDrawing,
    used_tree: bool,
    report: Report,
}

impl Contenders {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            subject: None,
            rasterizer: None,
            cores: Tuning::default().threads,
            plain: PlainMethods::new(model),
            tree: TreeDrawing::new(model),
            used_tree: false,
            report: Report::default(),
        }
    }

    fn draw_tuned(
        &mut self,
        (method, tuning): (Method, Tuning),
        model: &Model,
        shot: &Shot,
        options: Options,
        frame: &mut Frame,
    ) -> Counters {
        let is_lit = options.view == View::Shaded;
        let shading = is_lit.then_some(options.shading);
        self.subject.take_if(|(known, _)| *known != shading);
        self.rasterizer.take_if(|(known, _)| *known != tuning);
        let (_, subject) = self.subject.get_or_insert_with(|| (shading, subject(model, shading)));
        let (_, rasterizer) =
            self.rasterizer.get_or_insert_with(|| (tuning, Rasterizer::new(tuning)));

        let (width, height) = shot.lens.size();
        rasterizer.set_up(subject, shot, is_lit.then(|| shot.camera.to_lamp()));
        let sky = |line| if is_lit { model.sky(line, height) } else { 0 };
        let tally = rasterizer.fill(method, subject, sky, frame);
        let bands = frame.pixels_mut().chunks_mut(tuning.band * width);
        let later = bands.skip(options.step.unwrap_or(height));
        later.flatten().for_each(|pixel| *pixel = mix(*pixel, BACKDROP, 0.85));
        vec![
            ("visits", tally.visits),
            ("rejected", tally.rejected),
            ("spans", tally.spans),
            ("steps", height.div_ceil(tuning.band)),
        ]
    }
}

impl Renderer for Contenders {
    fn prepare(&mut self, model: &Model, settings: &Settings) -> anyhow::Result<()> {
        match settings.get() {
            Contender::Bsp => self.tree.prepare(model, settings.get()),
            _ => Ok(()),
        }
    }

    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let contender: Contender = settings.get();
        let mut options = Options::read(settings);
        options.method = Some(contender.plain());
        let refusal = self.prepare(model, settings).err();
        self.used_tree = contender == Contender::Bsp && refusal.is_none();
        self.report = Report::default();

        if let Some(method) = contender.tuned(options) {
            if options.asked.is_some() {
                // The tuned loops keep no record, so the plain method is asked about its whole
                // frame.
                let mut whole = options;
                whole.step = None;
                self.plain.draw(model, shot, whole, frame);
                self.report = self.plain.drawing.report();
            }
            let tuning = crate::viewer::tuning(settings, self.cores);
            self.draw_tuned((method, tuning), model, shot, options, frame)
        } else if self.used_tree {
            let counters = self.tree.draw(model, shot, options, frame);
            self.report = self.tree.report();
            counters
        } else {
            let counters = self.plain.draw(model, shot, options, frame);
            self.report = self.plain.drawing.report();
            refusal.into_iter().for_each(|why| self.report.note("drawn by the z-buffer", why));
            counters
        }
    }

    fn draw_beside(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        sketch: &mut Sketch,
    ) {
        match self.used_tree {
            true => self.tree.draw_beside(model, shot, sketch),
            false => self.plain.drawing.draw_beside(model, shot, settings, sketch),
        }
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
