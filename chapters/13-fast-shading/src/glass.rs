//! Glass, by an A-buffer of one band.

use crate::brush::Brush;
use crate::model::{FastModel, Material};
use crate::span_walk::{Visitor, is_partly_nearer};
use crate::view::View;
use ch00_canvas::Color;
use ch03_zbuffer::DepthSpan;
use ch09_speed::parts::{Band, Entry, ZBand};
use ch10_light::Encoding;
use ch12_glass::Layer;
use glam::Vec3;

// ANCHOR: abuffer
/// For each pixel, a chain of the fragments of glass that lie in front of what is solid.
#[derive(Clone, Debug, Default)]
pub(crate) struct ABuffer {
    panes: Vec<Pane>,
    /// For each pixel, the index of its latest.
    latest: Vec<u32>,
    pile: Vec<Pane>,
}

#[derive(Clone, Copy, Debug)]
struct Pane {
    depth: i32,
    rank: u64,
    light: Vec3,
    alpha: f32,
    /// The pixel's pane before this one.
    previous: u32,
}

impl ABuffer {
    /// Blends each pixel's panes over it, from far to near.
    pub(crate) fn blend(&mut self, pixels: &mut [Color]) {
        let Self { panes, latest, pile } = self;
        for (pixel, &latest) in pixels.iter_mut().zip(&*latest) {
            let Some(latest) = panes.get(latest as usize) else { continue };
            pile.clear();
            pile.extend(std::iter::successors(Some(latest), |it| panes.get(it.previous as usize)));
            pile.sort_unstable_by_key(|pane| (pane.depth, pane.rank));
            let layers = pile.iter().map(|it| Layer::new(it.light.as_dvec3(), it.alpha.into()));
            let light = layers.fold(Encoding::Srgb.decode(*pixel), |behind, it| it.over(behind));
            *pixel = Encoding::Srgb.encode(light);
        }
    }
    // ANCHOR_END: abuffer

    pub(crate) fn reset(&mut self, pixels: usize) {
        self.panes.clear();
        self.latest.clear();
        self.latest.resize(pixels, u32::MAX);
    }
}

/// Shades glass, and puts it into an A-buffer.
pub(crate) struct Glass<'a> {
    pub(crate) model: &'a FastModel,
    pub(crate) view: &'a View<'a>,
    pub(crate) band: &'a Band<'a>,
    pub(crate) zband: &'a mut ZBand,
    pub(crate) abuffer: &'a mut ABuffer,
}

impl Visitor for Glass<'_> {
    fn may_show(&mut self, _: &Material, span: &DepthSpan) -> bool {
        is_partly_nearer(span, self.zband)
    }

    fn visit(&mut self, entry: &Entry, material: &Material, span: &DepthSpan, brush: &mut Brush) {
        let Self { model, view, band, zband, abuffer: ABuffer { panes, latest, .. } } = self;
        brush.find_opacity(band.level(), model, material, model.uses_mipmaps);
        brush.shade(band.level(), model, material, view);
        let rank = model.ranks[(entry.source - model.glass.start) as usize];
        for (n, x) in (span.start..span.end).enumerate() {
            let depth = span.depth_at(x).to_bits();
            if *zband.pixel(x, span.line).0 < depth {
                let pixel = ((span.line - band.lines.start) * band.width + x) as usize;
                let light = Vec3::from(brush.colors.each_ref().map(|row| row.0[n]));
                let previous = std::mem::replace(&mut latest[pixel], panes.len() as u32);
                panes.push(Pane { depth, rank, light, alpha: brush.opacity.0[n], previous });
            }
        }
    }
}
