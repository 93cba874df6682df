//! The stages of a lit picture. As in the pipeline, each can be swapped for a wrong one.

use crate::scene::Scene;
use ch00_canvas::Color;
use ch00_canvas::color::channels;
use glam::{DVec2, DVec3};

const AMBIENT: f64 = 0.25;

/// What decides the light that leaves a point of a surface.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) albedo: DVec3,
    pub(super) normal: DVec3,
    pub(super) to_sun: DVec3,
    pub(super) to_eye: DVec3,
    pub(super) sunlit: f64,
}

/// A face that a ray from the eye goes through.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub(super) face: usize,
    pub(super) nearness: f64,
}

/// There and back: into the numbers that are averaged.
pub(super) type Space = [fn(DVec3) -> DVec3; 2];
const LINEAR: Space = [|light| light, |light| light];
pub(super) const BYTES: Space = [encoded, decoded];

#[derive(Clone, Copy)]
pub(crate) struct Optics {
    /// From the blend of the corners' normals and the face's own, both turned to the side seen.
    pub(super) normal: fn(DVec3, DVec3) -> DVec3,
    pub(super) reflect: fn(Point) -> DVec3,
    /// From the least and the most of the sun that may reach a point.
    pub(super) sunlit: fn([f64; 2]) -> [f64; 2],
    /// What is no more than this far above a point need not shadow it.
    pub(super) gap: f64,
    /// From the alpha that the sun's ray meets to the alpha that counts.
    pub(super) shadow_alpha: fn(f64) -> f64,
    /// From a place on a level of the texture, in its texels, to one among their centres.
    pub(super) among_centres: fn(DVec2) -> DVec2,
    /// From the right level of detail to the one that is read.
    pub(super) level: fn(f64) -> f64,
    pub(super) texel_space: Space,
    /// From a filtered colour in which holes are black, and the filtered alpha.
    pub(super) albedo: fn(DVec3, f64) -> DVec3,
    /// From a texture's alpha and its level of detail to the alpha that counts.
    pub(super) cut: fn(f64, f64) -> f64,
    /// Whether edges are smoothed, where the scene asks for it.
    pub(super) smooths: bool,
    /// Whether anything may show through an edge between faces that look alike.
    pub(super) has_seams: bool,
    /// Rearranges the glass in front of what is solid, which comes with the farthest first.
    pub(super) order: fn(&Scene, &mut Vec<Hit>),
    pub(super) glass_space: Space,
}

pub(crate) const RIGHT: Optics = Optics {
    normal: |blend, _| blend.normalize(),
    reflect: |point| point.reflected(point.highlight()),
    sunlit: |sunlit| sunlit,
    gap: 0.0,
    shadow_alpha: |alpha| alpha,
    among_centres: |place| place - 0.5,
    level: |level| level,
    texel_space: LINEAR,
    albedo: |color, alpha| color / alpha,
    cut: |alpha, _| alpha,
    smooths: true,
    has_seams: false,
    order: |_, _| {},
    glass_space: LINEAR,
};

impl Point {
    pub(super) fn highlight(self) -> f64 {
        0.2 * self.normal.dot((self.to_sun + self.to_eye).normalize()).max(0.0).powi(32)
    }

    pub(super) fn reflected(self, highlight: f64) -> DVec3 {
        let facing = self.normal.dot(self.to_sun).max(0.0);
        self.albedo * AMBIENT + (self.albedo + highlight) * facing * self.sunlit
    }
}

/// Its bytes, from 0 to 1.
pub(super) fn unpacked(color: Color) -> DVec3 {
    DVec3::from(channels(color).map(f64::from)) / 255.0
}

pub(super) fn decoded(values: DVec3) -> DVec3 {
    values.map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) })
}

pub(super) fn encoded(light: DVec3) -> DVec3 {
    let curve =
        |it: f64| if it <= 0.0031308 { it * 12.92 } else { 1.055 * it.powf(1.0 / 2.4) - 0.055 };
    light.clamp(DVec3::ZERO, DVec3::ONE).map(curve)
}
