//! A model through its tree, or by an earlier chapter's method to compare with.

use super::inspect::{self, Question};
use super::pitfalls;
use crate::budget::MOST_PIECES;
use crate::{Gaps, Piece, TooLarge, Tree, draw_far_first, draw_near_first};
use ch00_canvas::Frame;
use ch01_projection::demo::{Model, Renderer};
use ch01_projection::{ScreenTriangle, Shot};
use ch03_zbuffer::DepthSpan;
use ch03_zbuffer::demo::{Drawing, Painter, Scan};
use ch04_sbuffer::SBuffer;
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

/// Keeps a model's tree, and builds it again when the settings ask for another.
pub(super) struct Forester {
    built_with: [&'static str; 2],
    tree: Result<Tree, TooLarge>,
    size: Counters,
    gaps: Gaps,
    scan: Scan,
    /// The source of each triangle that the last frame drew, in order.
    drawn: Vec<usize>,
    others: Drawing,
    sbuffer: SBuffer,
    report: Report,
}

impl Forester {
    pub(super) fn new(model: &Model) -> Self {
        let (built_with, size, gaps, drawn, sbuffer, report) = Default::default();
        let (tree, scan, others) = (Ok(Tree::default()), Scan::new(model), Drawing::new(model));
        Self { built_with, tree, size, gaps, scan, drawn, others, sbuffer, report }
    }

    fn uses_tree(&self, settings: &Settings) -> bool {
        settings.choice("method") == "bsp" && self.tree.is_ok()
    }

    fn draw_tree(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let Self { tree: Ok(tree), gaps, scan, drawn, .. } = self else { return Counters::new() };
        let (limit, view) = (settings.step().unwrap_or(usize::MAX), settings.choice("view"));
        let is_textured = settings.choice("shading") == "textured";
        let mut question = settings.asked().map(|pixel| Question::new(model, shot, pixel));
        let mut steps = 0;
        scan.restart(model, shot);
        drawn.clear();
        let paint = |triangle: &ScreenTriangle, spans: &[DepthSpan]| {
            steps += usize::from(!spans.is_empty());
            if !spans.is_empty() && steps <= limit {
                scan.push(model, shot, is_textured, triangle, spans);
                drawn.push(triangle.source);
                question.iter_mut().for_each(|question| question.hear(triangle, spans));
            }
        };
        let effort = if settings.choice("order") == "far-first" {
            let effort = draw_far_first(tree, shot, paint);
            self.report.answer = question.map(Question::answer_far_first);
            effort
        } else {
            let effort = draw_near_first(tree, shot, gaps, paint);
            self.report.answer = question.map(|question| question.answer_near_first(tree));
            effort
        };
        let pixels_shaded = scan.draw(&mut Painter, view, frame);
        if view == "pieces" {
            inspect::tint_pieces(tree, shot, frame);
        }
        let frames_own = [
            ("nodes_entered", effort.entered),
            ("triangles_drawn", drawn.len()),
            ("spans", scan.spans().count()),
            ("pixels_shaded", pixels_shaded),
            ("steps", steps),
        ];
        [&self.size[..], &frames_own].concat()
    }
}

impl Renderer for Forester {
    fn prepare(&mut self, model: &Model, settings: &Settings) -> anyhow::Result<()> {
        if settings.choice("method") != "bsp" {
            return Ok(());
        }
        let pitfall = if settings.has("pitfall") { settings.choice("pitfall") } else { "none" };
        let wanted = [settings.choice("splitter"), pitfall];
        if std::mem::replace(&mut self.built_with, wanted) != wanted {
            // Making so many pieces would take longer than reading their file did.
            self.tree = match model.mesh.triangles.len() > MOST_PIECES {
                true => Err(TooLarge::Pieces),
                false => {
                    pitfalls::build(pitfall, Piece::triangles(&model.mesh), super::cost(settings))
                }
            };
            self.size = self.tree.as_ref().map_or(Counters::new(), super::size);
        }
        match &self.tree {
            Ok(_) => Ok(()),
            Err(why) => anyhow::bail!("{why}; --method zbuffer needs no tree"),
        }
    }

    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let refusal = self.prepare(model, settings).err();
        self.report = Report::default();
        if self.uses_tree(settings) {
            return self.draw_tree(model, shot, settings, frame);
        }
        let counters = match settings.choice("method") {
            "sbuffer" => self.others.draw_with(&mut self.sbuffer, model, shot, settings, frame),
            _ => self.others.draw(model, shot, settings, frame),
        };
        self.report = self.others.report();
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
        if self.uses_tree(settings) {
            inspect::draw_from_above(model, shot, &self.drawn, sketch);
        } else {
            self.others.draw_beside(model, shot, settings, sketch);
        }
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
