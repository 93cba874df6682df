//! One frame of a model, as spans and the surfaces that they belong to.

use super::inspect::Progress;
use super::surfaces::Surfaces;
use super::thin::Thinner;
use super::views::{self, Faces, SpanColors};
use crate::{DepthSpan, Visibility, triangle_spans};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Order, Shading, View};
use ch01_projection::{Model, ScreenTriangle, Shot, Skin, Vertex, brightness, sort_far_to_near};

/// What a pitfall has put in the place of a lesson's step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Swaps {
    /// From the near plane and a corner's z to its depth.
    pub(crate) depth: Option<fn(f64, f64) -> f64>,
    /// From a corner to the one that its texture is mapped by.
    pub(crate) corner: Option<fn(Vertex) -> Vertex>,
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
    pub(crate) swaps: Swaps,
    /// While depths are swapped: each surface's triangle as it really is, to judge an answer by.
    pub(super) unswapped: Vec<ScreenTriangle>,
    thinner: Option<Thinner>,
}

impl Scan {
    /// An empty scan, ready for `model`.
    pub fn new(model: &Model) -> Self {
        Self {
            bands: Vec::new(),
            span_pixels: 0,
            surfaces: Surfaces::new(model),
            progress: Progress::default(),
            sorted: Vec::new(),
            swaps: Swaps::default(),
            unswapped: Vec::new(),
            thinner: None,
        }
    }

    /// Cuts the model into spans. It keeps every one of them, as a benchmark needs.
    pub fn cut(&mut self, model: &Model, shot: &Shot, shading: Shading, order: Order) {
        self.start(model, shot, shading, None);
        self.add_model(model, shot, order);
    }

    /// Starts a frame with no spans, for a method that finds their order and [adds](Self::add) them.
    pub fn start_in_order(&mut self, model: &Model, shot: &Shot, shading: Shading) {
        self.start(model, shot, shading, Some(Thinner::new(true)));
    }

    pub(super) fn start(
        &mut self,
        model: &Model,
        shot: &Shot,
        shading: Shading,
        thinner: Option<Thinner>,
    ) {
        self.thinner = thinner;
        self.unswapped.clear();
        let (_, height) = shot.lens.size();
        self.bands.resize_with(height.div_ceil(BAND), Vec::new);
        self.refill(&[]);
        self.surfaces.reset(model, shading, height);
    }

    pub(super) fn add_model(&mut self, model: &Model, shot: &Shot, order: Order) {
        if order == Order::Given {
            return shot
                .triangles(&model.mesh, |triangle| self.add_triangle(model, shot, &triangle));
        }
        let mut sorted = std::mem::take(&mut self.sorted);
        sorted.clear();
        shot.triangles(&model.mesh, |triangle| sorted.push(triangle));
        sort_far_to_near(&mut sorted);
        if order == Order::NearFirst {
            sorted.reverse();
        }
        sorted.iter().for_each(|triangle| self.add_triangle(model, shot, triangle));
        self.sorted = sorted;
    }

    fn add_triangle(&mut self, model: &Model, shot: &Shot, triangle: &ScreenTriangle) {
        let swapped = self.swaps.depth.map(|depth| with_depths(*triangle, shot.lens.near(), depth));
        let surface = self.surfaces.next_number();
        let covered =
            self.file(triangle_spans(swapped.as_ref().unwrap_or(triangle), &shot.lens, surface));
        if covered > 0 {
            if swapped.is_some() {
                self.unswapped.push(*triangle);
            }
            self.add_surface(model.skins[triangle.source], shot, triangle);
        }
    }

    /// Adds a triangle, and those of its spans that are to be painted.
    pub fn add(
        &mut self,
        model: &Model,
        shot: &Shot,
        triangle: &ScreenTriangle,
        spans: &[DepthSpan],
    ) {
        self.add_as(model.skins[triangle.source], shot, triangle, spans);
    }

    pub(super) fn add_as(
        &mut self,
        skin: Skin,
        shot: &Shot,
        triangle: &ScreenTriangle,
        spans: &[DepthSpan],
    ) {
        let surface = self.surfaces.next_number();
        self.file(spans.iter().map(|&span| DepthSpan { surface, ..span }));
        self.add_surface(skin, shot, triangle);
    }

    /// Returns how many pixels the spans have.
    #[inline]
    fn file(&mut self, spans: impl Iterator<Item = DepthSpan>) -> usize {
        let bands = self.bands.as_mut_slice();
        let mut covered = 0;
        spans.for_each(|span| {
            covered += (span.end - span.start) as usize;
            bands[span.line as usize / BAND].push(span);
        });
        self.span_pixels += covered;
        covered
    }

    #[inline(always)]
    fn add_surface(&mut self, skin: Skin, shot: &Shot, triangle: &ScreenTriangle) {
        let light = brightness(triangle.normal, shot.camera.to_lamp());
        let swapped = self.swaps.corner.map(|swap| triangle.corners.map(swap));
        self.surfaces.add(skin, swapped.as_ref().unwrap_or(&triangle.corners), light);
        if let Some(thinner) = &mut self.thinner {
            thinner.after_triangle(&mut self.bands, shot.lens.size().0);
        }
    }

    /// Replaces the spans with some of them.
    pub(super) fn refill(&mut self, spans: &[DepthSpan]) {
        self.bands.iter_mut().for_each(Vec::clear);
        self.span_pixels = 0;
        self.file(spans.iter().copied());
    }

    /// The spans, a band of lines at a time; those of a line are in the order of their triangles.
    pub fn spans(&self) -> impl Iterator<Item = DepthSpan> {
        self.bands.iter().flatten().copied()
    }

    /// Has `method` draw the spans, and returns how many pixels were shaded.
    pub fn paint(&self, method: &mut impl Visibility, view: View, frame: &mut Frame) -> usize {
        let surfaces = &self.surfaces;
        match view {
            View::Depth => views::depth(method, self.spans(), frame),
            View::Overdraw => views::overdraw(method, self.spans(), frame),
            View::Spans => method.draw(self.spans(), &SpanColors(surfaces), frame),
            View::Faces => method.draw(self.spans(), &Faces(surfaces), frame),
            _ if surfaces.is_textured => method.draw(self.spans(), &surfaces.textured, frame),
            _ => method.draw(self.spans(), &surfaces.flat, frame),
        }
    }
}

/// The triangle whose corners get these depths from the lesson's `near / z`.
fn with_depths(
    mut triangle: ScreenTriangle,
    near: f64,
    depth: fn(f64, f64) -> f64,
) -> ScreenTriangle {
    for corner in &mut triangle.corners {
        corner.position.z = near / depth(near, corner.position.z);
    }
    triangle
}
