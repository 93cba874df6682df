//! The shader that puts the chapter together.

use crate::{Encoding, Fragment, Light, LitModel, ShadowMap, bend, blend};
use ch00_canvas::Color;
use ch00_canvas::color::mix;
use ch01_projection::{ScreenTriangle, Shot};
use ch03_zbuffer::{DepthSpan, Mapping, Shader};
use glam::{DVec3, dvec3};

/// Lights each pixel of one frame by itself.
#[non_exhaustive]
pub struct LitShader<'a> {
    /// What is drawn.
    pub model: &'a LitModel,
    /// What shines on it.
    pub light: Light,
    /// What the sun sees of it.
    pub shadows: &'a ShadowMap,
    /// From where it is seen.
    pub shot: Shot,
    /// A span's `surface` is an index into this.
    surfaces: Vec<Surface>,
}

/// A triangle as it lies on the screen.
struct Surface {
    mapping: Mapping,
    source: usize,
    side: f64,
}

impl<'a> LitShader<'a> {
    /// Starts a frame, with no surfaces.
    pub fn new(model: &'a LitModel, light: Light, shadows: &'a ShadowMap, shot: &Shot) -> Self {
        Self { model, light, shadows, shot: *shot, surfaces: Vec::new() }
    }

    /// Adds a triangle that came from the [`LitModel`]'s mesh, and returns the number for its spans.
    pub fn add(&mut self, triangle: &ScreenTriangle) -> u32 {
        let [a, b, c] = self.model.mesh.corners(triangle.source);
        self.surfaces.push(Surface {
            mapping: Mapping::new(triangle.corners),
            source: triangle.source,
            side: (b - a).cross(c - a).dot(triangle.normal).signum(),
        });
        self.surfaces.len() as u32 - 1
    }

    /// The index in the mesh of the triangle that a surface came from.
    pub fn source(&self, surface: u32) -> usize {
        self.surfaces[surface as usize].source
    }

    /// One pixel of one surface.
    #[inline]
    pub fn fragment(&self, surface: u32, x: i32, line: i32) -> Fragment<'_> {
        let Surface { mapping, source, side } = &self.surfaces[surface as usize];
        Fragment::new(&self.model.triangles[*source], mapping, *side, (x, line))
    }

    /// The surface's own colour: the share of each kind of light that it throws back.
    #[inline]
    pub fn albedo(&self, fragment: &Fragment) -> DVec3 {
        match fragment.triangle.image {
            Some(image) => self.model.images[image as usize].sample(fragment),
            None => fragment.triangle.color,
        }
    }

    // ANCHOR: normal
    /// Out of the side that the eye sees, and bent by the normal map if there is one.
    #[inline]
    pub fn normal(&self, fragment: &Fragment) -> DVec3 {
        let material = &fragment.triangle.material;
        let mut normal = fragment.normal();
        if let Some(map) = material.normal_map {
            let asked = self.model.maps[map as usize].sample(fragment) * 2.0 - 1.0;
            let scale = f64::from(material.normal_scale);
            let tangent = blend(fragment.triangle.tangents, fragment.weights);
            normal = bend(normal, tangent, asked * dvec3(scale, scale, 1.0));
        }
        normal * fragment.side
    }
    // ANCHOR_END: normal

    // ANCHOR: shade
    /// The light that goes from a fragment to the eye.
    pub fn shade(&self, fragment: &Fragment) -> DVec3 {
        let position = fragment.position();
        let to_eye = (self.shot.camera.eye() - position).normalize_or_zero();
        let normal = self.normal(fragment);
        let faces_the_sun = normal.dot(self.light.to_sun) > 0.0;
        let sunlit = if faces_the_sun { self.shadows.sunlit(position) } else { 0.0 };
        self.light.reflected(self.albedo(fragment), normal, to_eye, sunlit)
    }
}

impl Shader for LitShader<'_> {
    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |x| Encoding::Srgb.encode(self.shade(&self.fragment(span.surface, x, span.line)))
    }
    // ANCHOR_END: shade

    fn background(&self, line: i32) -> Color {
        let [top, bottom] = self.model.sky;
        mix(top, bottom, f64::from(line) / self.shot.lens.size().1 as f64)
    }
}
