//! Surfaces that must be shaded, at least in part, before it is known what is in front.

use crate::brush::Brush;
use crate::fragments::Fragments;
use crate::model::{FastModel, Material};
use crate::shadow::push_back;
use crate::surface::Surface;
use ch03_zbuffer::DepthSpan;
use ch09_speed::parts::{Band, Entry, Ready, SpanQueue, ZBand};
use fearless_simd::dispatch;

/// Goes through a band's spans, and fills the brush's queue with one at a time.
pub(crate) struct SpanWalk<'a> {
    pub(crate) model: &'a FastModel,
    pub(crate) band: Band<'a>,
    /// The view's, or `None` in the sun's view.
    pub(crate) unit: Option<f64>,
    pub(crate) queue: &'a mut SpanQueue,
    pub(crate) brush: &'a mut Brush,
}

/// What is to be done with each span.
pub(crate) trait Visitor {
    /// Whether it is worth filling the queue.
    fn may_show(&mut self, material: &Material, span: &DepthSpan) -> bool;

    /// The brush's fragments are the span's pixels.
    fn visit(&mut self, entry: &Entry, material: &Material, span: &DepthSpan, brush: &mut Brush);
}

impl SpanWalk<'_> {
    pub(crate) fn go(self, visitor: &mut dyn Visitor) {
        let Self { model, band, unit, queue, brush } = self;
        dispatch!(band.level(), simd => {
            for (number, group) in band.groups() {
                let mut ready = Ready::new(simd, &band, (number, group));
                if unit.is_none() {
                    push_back(&mut ready);
                }
                for (n, entry) in group.iter().enumerate() {
                    let surface = Surface::new(simd, model, &band, entry, unit.unwrap_or(1.0));
                    let material = &model.materials[surface.material];
                    let mut is_done = false;
                    while !is_done {
                        is_done = ready.spans(simd, n, band.width, queue);
                        for part in queue.drain().flat_map(parts) {
                            if visitor.may_show(material, &part) {
                                let DepthSpan { line, start, end, .. } = part;
                                brush.fragments.count = 0;
                                brush.fragments.add(simd, &surface, line, start..end);
                                visitor.visit(entry, material, &part, brush);
                            }
                        }
                    }
                }
            }
        });
    }
}

/// Each fits into an empty queue.
fn parts(span: DepthSpan) -> impl Iterator<Item = DepthSpan> {
    let part = move |start: i32| span.part(start..span.end.min(start + Fragments::ROOM as i32));
    (span.start..span.end).step_by(Fragments::ROOM).map(part)
}

/// Whether any pixel of the span is nearer than what the z-buffer holds.
pub(crate) fn is_partly_nearer(span: &DepthSpan, zband: &mut ZBand) -> bool {
    (span.start..span.end).any(|x| *zband.pixel(x, span.line).0 < span.depth_at(x).to_bits())
}
