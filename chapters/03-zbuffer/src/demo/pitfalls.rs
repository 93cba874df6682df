//! Clearing, depth and texture mapping, done wrong on purpose.

use crate::viewer::{Drawing, Swaps};
use crate::{Depth, DepthSpan, FARTHEST, Shader, Visibility, ZBuffer};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Options, Renderer};
use ch01_projection::{Model, Shot, Vertex};
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        ClearToMax = "clear-to-max": "clear the depths to 0x7fffffff",
        NoClear = "no-clear":
            "keep the depths of a last frame in which the model stood a little to the left",
        LinearZ = "linear-z": "step z across the screen instead of 1/z",
        ZFighting = "z-fighting": "measure depth from a near plane 10,000 times too close",
        Affine = "affine": "step u and v across the screen instead of u/z and v/z",
        DepthReversed = "depth-reversed": "let what is farther have the greater depth",
        VFlipped = "v-flipped": "count v from the bottom of the image",
    }
}

/// A [`Drawing`] with the stage that `--pitfall` names swapped for a wrong one.
pub(super) struct WithPitfalls(Drawing);

impl WithPitfalls {
    pub(super) fn new(model: &Model) -> Self {
        Self(Drawing::new(model))
    }
}

impl Renderer for WithPitfalls {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let pitfall = settings.chosen();
        let none = Swaps::default();
        self.0.scan.swaps = match pitfall {
            Some(Pitfall::LinearZ) => {
                Swaps { depth: Some(|near, z| 1.0 - z / (near * 1e5)), ..none }
            }
            Some(Pitfall::ZFighting) => Swaps { depth: Some(|near, z| near / 1e4 / z), ..none },
            Some(Pitfall::Affine) => Swaps { corner: Some(affine), ..none },
            Some(Pitfall::DepthReversed) => Swaps { depth: Some(|near, z| 1.0 - near / z), ..none },
            Some(Pitfall::VFlipped) => Swaps { corner: Some(flip_v), ..none },
            _ => none,
        };
        let options = Options::read(settings);
        match pitfall {
            Some(Pitfall::ClearToMax) => {
                self.0.draw_by(&mut ClearedToMax, model, shot, options, frame)
            }
            Some(Pitfall::NoClear) => self.0.draw_by(&mut NotCleared, model, shot, options, frame),
            _ => self.0.draw_as(model, shot, options, frame),
        }
    }

    fn draw_beside(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        sketch: &mut Sketch,
    ) {
        self.0.draw_beside(model, shot, settings, sketch);
    }

    fn report(&self) -> Report {
        self.0.report()
    }
}

/// With every z the same, dividing by it changes nothing.
fn affine(corner: Vertex) -> Vertex {
    Vertex { position: corner.position.with_z(1.0), ..corner }
}

fn flip_v(corner: Vertex) -> Vertex {
    Vertex { uv: corner.uv.with_y(1.0 - corner.uv.y), ..corner }
}

struct ClearedToMax;

impl Visibility for ClearedToMax {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        let mut zbuffer = ZBuffer::default();
        zbuffer.clear(Depth::from_bits(0x7fff_ffff), shader, frame);
        spans.map(|span| zbuffer.draw_span(&span, shader, frame)).sum()
    }
}

/// Makes up its last frame, so that a single picture shows the mistake.
struct NotCleared;

impl Visibility for NotCleared {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        let mut zbuffer = ZBuffer::default();
        zbuffer.clear(FARTHEST, shader, frame);
        let spans: Vec<_> = spans.collect();
        let shift = frame.width() as i32 / 40;
        for span in spans.iter().filter(|span| span.end > shift) {
            let part = span.part(span.start.max(shift)..span.end);
            let moved = DepthSpan { start: part.start - shift, end: part.end - shift, ..part };
            zbuffer.draw_span(&moved, shader, frame);
        }
        shader.paint_background(frame);
        spans.iter().map(|span| zbuffer.draw_span(span, shader, frame)).sum()
    }
}
