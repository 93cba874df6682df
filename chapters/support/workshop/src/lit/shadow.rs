//! Whether the sun reaches a point: by its own ray, and by a ring of rays round that.

use super::is_near;
use super::surface::{Surfaces, blend};
use crate::scene::{Paint, Scene};
use glam::{DMat3, DVec2, DVec3};
use std::f64::consts::TAU;

/// The ring's radius. The rules promise less, since a shadow's corner can get between its rays.
const BAND: f64 = 0.07;
/// What is no more than this far above a point need not shadow it.
const GAP: f64 = 0.1;
/// What is no more than this far above a point is its own surface.
const SKIN: f64 = 0.01;
/// Below this cosine the sun grazes a face, and no bias is right.
const GRAZING: f64 = 0.2;

/// The scene in the sun's space, where z is towards the sun.
pub(super) struct SunView {
    from_world: DMat3,
    faces: Vec<[DVec3; 3]>,
}

impl SunView {
    pub(super) fn new(scene: &Scene) -> Self {
        let to_sun = scene.sun.normalize();
        let (x, y) = to_sun.any_orthonormal_pair();
        let from_world = DMat3::from_cols(x, y, to_sun).transpose();
        let faces = scene.faces.iter().map(|face| face.corners.map(|it| from_world * it));
        Self { from_world, faces: faces.collect() }
    }
}

impl Surfaces<'_> {
    /// The least and the most of the sun that may reach a point of a face with this normal.
    pub(super) fn sunlit(&self, point: DVec3, normal: DVec3) -> [f64; 2] {
        let Self { sun_view: SunView { from_world, faces }, leeway, optics, .. } = self;
        let [point, normal] = [point, normal].map(|it| *from_world * it);
        if normal.z.abs() < GRAZING * leeway {
            return [0.0, 1.0];
        }
        let is_over = |&corner: &DVec3| (corner - point).dot(normal) / normal.z > SKIN;
        let is_close = |&face: &usize| {
            let [a, b, c] = faces[face];
            is_near([a.truncate(), b.truncate(), c.truncate()], point.truncate(), BAND)
                && faces[face].iter().any(is_over)
        };
        let close = Vec::from_iter((0..faces.len()).filter(is_close));
        if close.is_empty() {
            return (optics.sunlit)([1.0; 2]);
        }
        let gap = optics.gap.max(GAP * leeway).max(SKIN);
        // A cut-out's shadow may end anywhere between a texel and the hole beside it.
        let [faint, dense] = [-0.499, 0.499].map(|it| 0.5 + it * leeway);

        let (mut may_be_dark, mut may_be_lit) = (false, false);
        let ring = (0..8).map(|i| DVec2::from_angle(f64::from(i) / 8.0 * TAU) * BAND * *leeway);
        for step in ring.chain([DVec2::ZERO]) {
            // Along the face, so that it is not in its own way.
            let start = point + step.extend(-step.dot(normal.truncate()) / normal.z);
            let mut is_dark = false;
            for (height, alpha) in close.iter().filter_map(|&face| self.above(face, start)) {
                may_be_dark |= height > SKIN && alpha > faint;
                is_dark |= height > gap && alpha > dense;
            }
            may_be_lit |= !is_dark;
        }
        (optics.sunlit)([!may_be_dark, may_be_lit].map(f64::from))
    }

    /// How far up the sun's ray through `start` a face is, and its alpha there.
    fn above(&self, face: usize, start: DVec3) -> Option<(f64, f64)> {
        let corners = self.sun_view.faces[face];
        let [a, b, c] = corners.map(|corner| (corner - start).truncate());
        let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let weights = Some(areas / areas.element_sum())
            .filter(|weights| weights.cmpge(DVec3::splat(-1e-9)).all())?;
        let alpha = match self.scene.faces[face].paint {
            Paint::Plain(_) => f64::from(self.scene.faces[face].opacity == 1.0),
            Paint::Textured(uvs) => self.texture.trilinear(blend(uvs, weights), 0.0).w,
        };
        Some((blend(corners, weights).z - start.z, (self.optics.shadow_alpha)(alpha)))
    }
}
