//! One frame of a model, as spans and the surfaces that they belong to.

use super::inspect::Progress;
use super::surfaces::{Faces, Flat, Surfaces, Textured};
use super::thin::Thinner;
use super::views::{self, SpanColors};
use crate::{DepthSpan, Mapping, Visibility, depth_spans};
use ch00_canvas::Frame;
use ch01_projection::demo::Model;
use ch01_projection::{ScreenTriangle, Shot, Vertex, sort_far_to_near};
use ch02_fixed_math::Point;

/// The two steps that a pitfall can replace.
#[derive(Clone, Copy)]
pub(super) struct Stages {
    /// From the near plane and a corner's z to its depth.
    pub(super) depth: fn(f64, f64) -> f64,
    pub(super) mapping: fn([Vertex; 3]) -> Mapping,
}

impl Stages {
    pub(super) const LESSON: Self = Self { depth: |near, z| near / z, mapping: Mapping::new };
}

/// Spans are filed in bands of this many lines, whose pixels and depths fit in the cache.
const BAND: usize = 32;

/// Everything that a visibility method needs to draw a model. Its memory is kept between frames.
pub struct Scan {
    bands: Vec<Vec<DepthSpan>>,
    pub(super) span_pixels: usize,
    pub(super) surfaces: Surfaces,
    pub(super) progress: Progress,
    sorted: Vec<ScreenTriangle>,
    pub(super) stages: Stages,
    thinner: Option<Thinner>,
}

impl Scan {
    /// An empty scan, ready for `model`.
    pub fn new(model: &Model) -> Self {
        let surfaces = Surfaces::new(model);
        Self {
            bands: Vec::new(),
            span_pixels: 0,
            surfaces,
            progress: Progress::default(),
            sorted: Vec::new(),
            stages: Stages::LESSON,
            thinner: None,
        }
    }

    /// Cuts the model into spans. `shading` and `order` are values of the flags with those names.
    /// It keeps every span, as a benchmark needs.
    pub fn prepare(&mut self, model: &Model, shot: &Shot, shading: &str, order: &str) {
        self.start(model, shot, None);
        self.cut(model, shot, shading, order);
    }

    pub(super) fn cut(&mut self, model: &Model, shot: &Shot, shading: &str, order: &str) {
        let Self { bands, span_pixels, surfaces, sorted, stages, thinner, .. } = self;
        let (near, size) = (shot.lens.near(), shot.lens.size());
        let mapping = (shading == "textured").then_some(stages.mapping);
        let bands = bands.as_mut_slice();

        // ANCHOR: add
        let mut add = |triangle: ScreenTriangle, bands: &mut [Vec<DepthSpan>]| {
            let corners = triangle.outline().map(Point::snap);
            let depths = triangle.corners.map(|corner| (stages.depth)(near, corner.position.z));
            let mut covered = 0;
            depth_spans(corners, depths, surfaces.next_number(), size).for_each(|span| {
                covered += (span.end - span.start) as usize;
                bands[span.line as usize / BAND].push(span);
            });
            if covered > 0 {
                *span_pixels += covered;
                surfaces.push(model, &shot.camera, &triangle, mapping);
            }
        };
        // ANCHOR_END: add
        let mut add = |triangle| {
            add(triangle, bands);
            thinner.iter_mut().for_each(|thinner| thinner.after_triangle(bands, size.0));
        };
        if order == "given" {
            return shot.triangles(&model.mesh, add);
        }
        sorted.clear();
        shot.triangles(&model.mesh, |triangle| sorted.push(triangle));
        sort_far_to_near(sorted);
        if order == "near-first" {
            sorted.reverse();
        }
        sorted.iter().copied().for_each(&mut add);
    }

    /// Starts a frame with no spans, for [`push`](Self::push).
    pub fn restart(&mut self, model: &Model, shot: &Shot) {
        self.start(model, shot, Some(Thinner::new(true)));
    }

    pub(super) fn start(&mut self, model: &Model, shot: &Shot, thinner: Option<Thinner>) {
        self.thinner = thinner;
        let (_, height) = shot.lens.size();
        self.bands.resize_with(height.div_ceil(BAND), Vec::new);
        self.refill(&[]);
        self.surfaces.reset(model, height);
    }

    /// Adds one triangle's spans, for a method that has found their order, and needs only a painter.
    pub fn push(
        &mut self,
        model: &Model,
        shot: &Shot,
        is_textured: bool,
        triangle: &ScreenTriangle,
        spans: &[DepthSpan],
    ) {
        let surface = self.surfaces.next_number();
        for &span in spans {
            self.span_pixels += span.pixels().len();
            self.bands[span.line as usize / BAND].push(DepthSpan { surface, ..span });
        }
        if let Some(thinner) = &mut self.thinner {
            thinner.after_triangle(&mut self.bands, shot.lens.size().0);
        }
        let mapping = is_textured.then_some(self.stages.mapping);
        self.surfaces.push(model, &shot.camera, triangle, mapping);
    }

    /// Replaces the spans with some of them.
    pub(super) fn refill(&mut self, spans: &[DepthSpan]) {
        self.bands.iter_mut().for_each(Vec::clear);
        spans.iter().for_each(|&span| self.bands[span.line as usize / BAND].push(span));
        self.span_pixels = spans.iter().map(|span| span.pixels().len()).sum();
    }

    /// The spans, a band of lines at a time; those of a line are in the order of their triangles.
    pub fn spans(&self) -> impl Iterator<Item = DepthSpan> {
        self.bands.iter().flatten().copied()
    }

    /// Draws the spans as a value of `--view` asks, and returns how many pixels were shaded.
    pub fn draw(&self, method: &mut impl Visibility, view: &str, frame: &mut Frame) -> usize {
        let (spans, surfaces) = (self.spans(), &self.surfaces);
        match view {
            "depth" => views::depth(method, spans, frame),
            "overdraw" => views::overdraw(method, spans, frame),
            "spans" => method.draw(spans, &SpanColors(surfaces), frame),
            "faces" => method.draw(spans, &Faces(surfaces), frame),
            _ if surfaces.any_textured() => method.draw(spans, &Textured(surfaces), frame),
            _ => method.draw(spans, &Flat(surfaces), frame),
        }
    }
}
