//! Surfaces with holes in them, for the eye and for the sun.

use crate::brush::Brush;
use crate::model::{FastModel, Material};
use crate::shadow::{self, Lines};
use crate::span_walk::{Visitor, is_partly_nearer};
use ch03_zbuffer::DepthSpan;
use ch09_speed::parts::{Band, Entry, ZBand};
use ch10_light::Alpha;
use ch12_glass::CASTS_A_SHADOW;

/// Puts cut-outs into a band's z-buffer.
pub(crate) struct CutOuts<'a> {
    pub(crate) model: &'a FastModel,
    pub(crate) band: &'a Band<'a>,
    pub(crate) zband: &'a mut ZBand,
}

impl Visitor for CutOuts<'_> {
    fn may_show(&mut self, _: &Material, span: &DepthSpan) -> bool {
        is_partly_nearer(span, self.zband)
    }

    fn visit(&mut self, _: &Entry, material: &Material, span: &DepthSpan, brush: &mut Brush) {
        brush.find_opacity(self.band.level(), self.model, material, false);
        for (x, &opacity) in (span.start..span.end).zip(&brush.opacity.0) {
            let (depth, pixel) = self.zband.pixel(x, span.line);
            if (opacity >= cut_off(material)) & (*depth < span.depth_at(x).to_bits()) {
                (*depth, *pixel) = (span.depth_at(x).to_bits(), span.surface);
            }
        }
    }
}

/// Puts them into a band of the shadow map, and glass too, where it is nearly opaque.
pub(crate) struct Shadows<'a> {
    pub(crate) model: &'a FastModel,
    pub(crate) band: &'a Band<'a>,
    pub(crate) lines: Lines<'a>,
}

impl Visitor for Shadows<'_> {
    fn may_show(&mut self, material: &Material, _: &DepthSpan) -> bool {
        material.opacity >= cut_off(material)
    }

    fn visit(&mut self, _: &Entry, material: &Material, span: &DepthSpan, brush: &mut Brush) {
        brush.find_opacity(self.band.level(), self.model, material, false);
        let texels = self.lines.under(span);
        for ((x, &opacity), texel) in (span.start..span.end).zip(&brush.opacity.0).zip(texels) {
            if opacity >= cut_off(material) {
                *texel = shadow::texel(span.depth_at(x)).max(*texel);
            }
        }
    }
}

fn cut_off(material: &Material) -> f32 {
    if let Alpha::CutOff(cut_off) = material.alpha { cut_off } else { CASTS_A_SHADOW }
}
