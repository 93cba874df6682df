//! Clearing, depth and texture mapping, done wrong on purpose.

use super::Drawing;
use super::scan::Stages;
use crate::{Depth, DepthSpan, FARTHEST, Mapping, Shader, Visibility, ZBuffer};
use ch00_canvas::Frame;
use ch01_projection::demo::{Model, Renderer};
use ch01_projection::{Shot, Vertex};
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

pub(super) const ALL: &[(&str, &str)] = &[
    ("clear-to-max", "clear the depths to 0x7fffffff"),
    ("no-clear", "keep the depths of a last frame in which the model stood a little to the left"),
    ("linear-z", "step z across the screen instead of 1/z"),
    ("z-fighting", "measure depth from a near plane 10,000 times too close"),
    ("affine", "step u and v across the screen instead of u/z and v/z"),
];

/// A [`Drawing`] with the stage that `--pitfall` names swapped for a wrong one.
pub(super) struct Fallible(Drawing);

impl Fallible {
    pub(super) fn new(model: &Model) -> Self {
        Self(Drawing::new(model))
    }
}

impl Renderer for Fallible {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let (pitfall, lesson) = (settings.choice("pitfall"), Stages::LESSON);
        self.0.scan.stages = match pitfall {
            "linear-z" => Stages { depth: |near, z| 1.0 - z / (near * 1e5), ..lesson },
            "z-fighting" => Stages { depth: |near, z| near / 1e4 / z, ..lesson },
            "affine" => Stages { mapping: affine, ..lesson },
            _ => lesson,
        };
        match pitfall {
            "clear-to-max" => self.0.draw_with(&mut ClearedToMax, model, shot, settings, frame),
            "no-clear" => self.0.draw_with(&mut NotCleared, model, shot, settings, frame),
            _ => self.0.draw(model, shot, settings, frame),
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
fn affine(corners: [Vertex; 3]) -> Mapping {
    Mapping::new(corners.map(|corner| Vertex { position: corner.position.with_z(1.0), ..corner }))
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
