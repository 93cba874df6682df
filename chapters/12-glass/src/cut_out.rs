//! Surfaces with holes in them.

use crate::GlassModel;
use ch01_projection::{DVec3, ScreenTriangle, Vertex};
use ch03_zbuffer::{DepthSpan, Mapping};
use ch10_light::{Alpha, CORNER_WEIGHTS, Fragment, ShadowMap};
use ch11_filtering::Grid;

// ANCHOR: parts
/// Hands `emit` each run of the span's pixels that is there. One pixel in every `stride` is asked,
/// and answers for its neighbours.
pub fn solid_parts(
    span: DepthSpan,
    stride: i32,
    is_there: impl Fn(i32) -> bool,
    mut emit: impl FnMut(DepthSpan),
) {
    let mut run_start = span.start;
    for start in (span.start..span.end).step_by(stride as usize) {
        let end = (start + stride).min(span.end);
        if !is_there(start.midpoint(end - 1)) {
            if run_start < start {
                emit(span.part(run_start..start));
            }
            run_start = end;
        }
    }
    if run_start < span.end {
        emit(span.part(run_start..span.end));
    }
}
// ANCHOR_END: parts

/// A shadow map cannot hold part of a shadow. Glass casts a whole one where it hides this much.
pub const CASTS_A_SHADOW: f32 = 0.75;

impl GlassModel {
    // ANCHOR: cut_out
    /// Hands `emit` the spans of a triangle on the grid, without those parts whose opacity is
    /// below `cut_off`.
    pub fn cut_out(
        &self,
        triangle: &ScreenTriangle,
        cut_off: f32,
        grid: &Grid,
        surface: u32,
        mut emit: impl FnMut(DepthSpan),
    ) {
        let on_grid = |v: Vertex| Vertex { position: v.position * grid.stretch().extend(1.0), ..v };
        let mapping = Mapping::new(triangle.corners.map(on_grid));
        // However fine the grid is across, it is enough to ask as often as there are sub-lines.
        let stride = grid.across().div_ceil(grid.down()) as i32;
        for span in grid.spans(triangle, surface) {
            let is_there = |x| self.is_there(triangle.source, &mapping, (x, span.line), cut_off);
            solid_parts(span, stride, is_there, &mut emit);
        }
    }

    fn is_there(&self, source: usize, mapping: &Mapping, pixel: (i32, i32), cut_off: f32) -> bool {
        let fragment = Fragment::new(&self.lit.triangles[source], mapping, 1.0, pixel);
        self.sharp_opacity(&fragment) >= f64::from(cut_off)
    }
    // ANCHOR_END: cut_out

    // ANCHOR: shadows
    /// Draws the shadow map, with the holes in it.
    pub fn cast_shadows(&self, shadows: &mut ShadowMap, to_sun: DVec3) {
        let mesh = &self.lit.mesh;
        shadows.aim(mesh, to_sun);
        for (source, triangle) in self.lit.triangles.iter().enumerate() {
            let spans = shadows.spans(mesh, source);
            let cut_off = match triangle.material.alpha {
                Alpha::Opaque => {
                    spans.for_each(|span| shadows.insert(&span));
                    continue;
                }
                Alpha::CutOff(cut_off) => cut_off,
                Alpha::Blend if triangle.material.opacity < CASTS_A_SHADOW => continue,
                Alpha::Blend => CASTS_A_SHADOW,
            };
            // The sun's rays are parallel. With the same z at every corner, nothing is divided.
            let place = |i: usize| shadows.view().project(triangle.positions[i]).with_z(1.0);
            let corner = |i: usize| Vertex { position: place(i), uv: CORNER_WEIGHTS[i] };
            let mapping = Mapping::new([0, 1, 2].map(corner));
            for span in spans {
                let is_there = |x| self.is_there(source, &mapping, (x, span.line), cut_off);
                solid_parts(span, 1, is_there, |part| shadows.insert(&part));
            }
        }
    }
    // ANCHOR_END: shadows
}
