//! The lesson's shader, showing what `--view` and `--shading` ask for.

use super::options::{Shading, View};
use super::{Job, Method};
use crate::{Encoding, Fragment, LitModel, LitShader, ShadowMap};
use ch00_canvas::Color;
use ch01_projection::viewer::Order;
use ch01_projection::{DVec3, Model, ScreenTriangle, brightness, lit, sort_far_to_near};
use ch03_zbuffer::{DepthSpan, Shader};
use span_stage::Counters;

/// One frame's triangles, and a shader for them.
#[non_exhaustive]
pub struct Viewed<'a> {
    /// It has a surface for each of the triangles, with the same number.
    pub lit: LitShader<'a>,
    /// Those in view, in the order and as far as the flags say.
    pub triangles: Vec<ScreenTriangle>,
    /// That of its colours.
    pub encoding: Encoding,
    pub(crate) shade: fn(&LitShader, &Fragment) -> DVec3,
    pub(super) model: &'a Model,
    pub(super) view: View,
    pub(super) shading: Shading,
    /// Chapter 1's light on each triangle, unless the shading is lit.
    brightness: Vec<u32>,
    steps: usize,
}

impl<'a> Viewed<'a> {
    /// Projects the model. A view that only a later chapter knows shows the albedo.
    pub fn new(job: &Job<'a>, model: &'a LitModel, shadows: &'a ShadowMap) -> Self {
        let Job { settings, shot, .. } = job;
        let mut triangles = Vec::new();
        shot.triangles(&model.mesh, |triangle| triangles.push(triangle));
        let is_painter = settings.get::<Method>() == Method::Painter;
        let order = if is_painter { Order::FarFirst } else { settings.get() };
        if order != Order::Given {
            sort_far_to_near(&mut triangles);
        }
        if order == Order::NearFirst {
            triangles.reverse();
        }
        let steps = triangles.len();
        triangles.truncate(settings.step().unwrap_or(steps));

        let mut lit = LitShader::new(model, job.light, shadows, shot);
        triangles.iter().for_each(|triangle| _ = lit.add(triangle));
        let view = settings.chosen().unwrap_or(View::Albedo);
        let shading = if view == View::Shaded { settings.get() } else { Shading::Lit };
        let unlit = triangles.iter().filter(|_| shading != Shading::Lit);
        let brightness = unlit.map(|it| brightness(it.normal, shot.camera.to_lamp())).collect();
        let shade: fn(&LitShader, &Fragment) -> DVec3 = match view {
            View::Shaded => |lit, fragment| lit.shade(fragment),
            View::Albedo => |lit, fragment| lit.albedo(fragment),
            View::Normals => |lit, fragment| lit.normal(fragment) * 0.5 + 0.5,
            View::Shadow => |lit, fragment| DVec3::splat(reached(lit, fragment)),
        };
        let holds_numbers = matches!(view, View::Normals | View::Shadow);
        let encoding = if holds_numbers { Encoding::Linear } else { Encoding::Srgb };
        Self { lit, triangles, encoding, shade, model: job.model, view, shading, brightness, steps }
    }

    /// A pixel of a surface, before it is encoded.
    pub fn value(&self, surface: u32, x: i32, line: i32) -> DVec3 {
        match self.shading {
            Shading::Lit => (self.shade)(&self.lit, &self.lit.fragment(surface, x, line)),
            _ => self.encoding.decode(self.color(surface, x, line)),
        }
    }

    /// The same, encoded.
    #[inline]
    pub fn color(&self, surface: u32, x: i32, line: i32) -> Color {
        let index = surface as usize;
        let own = match self.shading {
            Shading::Lit => return self.encoding.encode(self.value(surface, x, line)),
            Shading::Flat => self.model.skins[self.triangles[index].source].color,
            Shading::Textured => {
                self.encoding.encode(self.lit.albedo(&self.lit.fragment(surface, x, line)))
            }
        };
        lit(own, self.brightness[index])
    }

    /// What to call a surface in a sentence.
    pub fn name(&self, surface: u32) -> String {
        super::explain::name(self.model, self.lit.source(surface))
    }

    /// Those of a frame that shaded so many pixels.
    pub fn counters(&self, pixels_shaded: usize) -> Counters {
        vec![("pixels_shaded", pixels_shaded), ("steps", self.steps)]
    }
}

/// How much of the sun reaches the side that is seen.
fn reached(lit: &LitShader, fragment: &Fragment) -> f64 {
    let faces_the_sun = lit.normal(fragment).dot(lit.light.to_sun) > 0.0;
    if faces_the_sun { lit.shadows.sunlit(fragment.position()) } else { 0.0 }
}

impl Shader for Viewed<'_> {
    fn background(&self, line: i32) -> Color {
        if self.view == View::Shaded { self.lit.background(line) } else { 0 }
    }

    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |x| self.color(span.surface, x, span.line)
    }
}
