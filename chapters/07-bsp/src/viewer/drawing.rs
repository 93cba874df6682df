//! A model through its tree.

use super::Splitter;
use super::inspect::{self, Question};
use crate::budget::MOST_PIECES;
use crate::{Gaps, Piece, Tally, TooLarge, Tree, draw_far_first, draw_near_first};
use anyhow::{Result, anyhow};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Options, Order, View};
use ch01_projection::{Model, ScreenTriangle, Shot};
use ch03_zbuffer::viewer::Scan;
use ch03_zbuffer::{DepthSpan, Painter};
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report};

pub(crate) type Build = fn(Vec<Piece>, fn(Tally) -> usize) -> Result<Tree, TooLarge>;

/// Keeps a model's tree, and builds it again when another splitter is asked for.
pub struct TreeDrawing {
    build: Build,
    built_with: Option<Splitter>,
    tree: Result<Tree, TooLarge>,
    size: Counters,
    gaps: Gaps,
    scan: Scan,
    /// The source of each triangle that the last frame drew, in order.
    drawn: Vec<usize>,
    report: Report,
}

impl TreeDrawing {
    /// Ready for `model`. It builds no tree until one is wanted.
    pub fn new(model: &Model) -> Self {
        Self {
            build: Tree::build,
            built_with: None,
            tree: Ok(Tree::default()),
            size: Counters::new(),
            gaps: Gaps::default(),
            scan: Scan::new(model),
            drawn: Vec::new(),
            report: Report::default(),
        }
    }

    /// From now on, `build` takes the place of [`Tree::build`].
    pub(crate) fn build_with(&mut self, build: Build) {
        self.build = build;
        self.built_with = None;
    }

    /// Builds the tree, unless that has been done. The error says what to use instead.
    pub fn prepare(&mut self, model: &Model, splitter: Splitter) -> Result<()> {
        if self.built_with.replace(splitter) != Some(splitter) {
            // Making so many pieces would take longer than reading their file did.
            self.tree = match model.mesh.triangles.len() > MOST_PIECES {
                true => Err(TooLarge::Pieces),
                false => (self.build)(Piece::triangles(&model.mesh), splitter.cost()),
            };
            self.size = self.tree.as_ref().map_or(Counters::new(), super::size);
        }
        let refusal = |why| anyhow!("{why}; --method zbuffer needs no tree");
        self.tree.as_ref().map(drop).map_err(refusal)
    }

    /// Draws the tree that was last prepared, or nothing if that failed.
    pub fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        options: Options,
        frame: &mut Frame,
    ) -> Counters {
        let Self { tree: Ok(tree), gaps, scan, drawn, .. } = self else { return Counters::new() };
        let limit = options.step.unwrap_or(usize::MAX);
        let mut question = options.asked.map(|pixel| Question::new(model, shot, pixel));
        let mut steps = 0;
        scan.start_in_order(model, shot, options.shading);
        drawn.clear();
        let paint = |triangle: &ScreenTriangle, spans: &[DepthSpan]| {
            steps += usize::from(!spans.is_empty());
            if !spans.is_empty() && steps <= limit {
                scan.add(model, shot, triangle, spans);
                drawn.push(triangle.source);
                question.iter_mut().for_each(|question| question.hear(triangle, spans));
            }
        };
        let effort = if options.order == Order::FarFirst {
            let effort = draw_far_first(tree, shot, paint);
            self.report.answer = question.map(Question::answer_far_first);
            effort
        } else {
            let effort = draw_near_first(tree, shot, gaps, paint);
            self.report.answer = question.map(|question| question.answer_near_first(tree));
            effort
        };
        let pixels_shaded = scan.paint(&mut Painter, options.view, frame);
        if options.view == View::Pieces {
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

    /// The model from above, with what the last frame took from it.
    pub fn draw_beside(&self, model: &Model, shot: &Shot, sketch: &mut Sketch) {
        inspect::draw_from_above(model, shot, &self.drawn, sketch);
    }

    /// What there is to say about the last frame.
    pub fn report(&self) -> Report {
        self.report.clone()
    }
}
