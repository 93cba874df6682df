//! Chapter 10's shader, with opacity.

use crate::{GlassModel, Layer, LayerShader};
use ch00_canvas::Color;
use ch03_zbuffer::{DepthSpan, Shader};
use ch10_light::LitShader;

/// Lights glass as it does anything else, and says how much of it there is.
pub struct GlassShader<'a> {
    /// What is drawn.
    pub model: &'a GlassModel,
    /// A shader for its [`lit`](GlassModel::lit) part, with the frame's surfaces in it.
    pub lit: &'a LitShader<'a>,
}

impl Shader for GlassShader<'_> {
    fn background(&self, line: i32) -> Color {
        self.lit.background(line)
    }

    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        self.lit.brush(span)
    }
}

impl LayerShader for GlassShader<'_> {
    // ANCHOR: layer
    fn layer(&self, surface: u32, x: i32, line: i32) -> Layer {
        let fragment = self.lit.fragment(surface, x, line);
        Layer::new(self.lit.shade(&fragment), self.model.opacity(&fragment))
    }
    // ANCHOR_END: layer

    fn rank(&self, surface: u32) -> u64 {
        crate::rank(&self.model.lit.triangles[self.lit.source(surface)])
    }
}
