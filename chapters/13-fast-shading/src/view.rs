//! What a pixel's column and line say about its ray, before any triangle is known.

use crate::lanes::{Row, Vectors};
use crate::shadow::ShadowMap;
use ch01_projection::Shot;
use ch10_light::Light;
use fearless_simd::prelude::*;
use glam::{DVec3, Vec3, dvec3};

// ANCHOR: rays
/// The way from the eye through each pixel, as far as z = 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rays {
    first: Vec3,
    across: Vec3,
    down: Vec3,
}

impl Rays {
    #[inline(always)]
    pub(crate) fn through<S: Simd>(
        &self,
        simd: S,
        [x, line]: &[Row; 2],
        group: usize,
    ) -> Vectors<S> {
        Vectors::splat(simd, self.first)
            + Vectors::splat(simd, self.across).times(x.get(simd, group))
            + Vectors::splat(simd, self.down).times(line.get(simd, group))
    }
    // ANCHOR_END: rays

    /// `convert` takes a direction from the world to wherever the rays are wanted.
    fn new(Shot { camera, lens, .. }: &Shot, convert: impl Fn(DVec3) -> DVec3) -> Self {
        let corner = lens.centre() - 0.5;
        let [first, across, down] = [dvec3(-corner.x, corner.y, lens.d()), DVec3::X, DVec3::NEG_Y]
            .map(|step| convert(camera.to_world_direction(step / lens.d())).as_vec3());
        Self { first, across, down }
    }
}

/// All that one frame's fragments share.
pub(crate) struct View<'a> {
    pub(crate) light: Light,
    pub(crate) shadows: &'a ShadowMap,
    /// So many times the near plane's distance counts as z = 1. Then z suits an `f32`, whatever the
    /// model's size.
    pub(crate) unit: f64,
    pub(crate) rays: Rays,
    /// The eye and the same rays, as the sun sees them.
    pub(crate) eye_in_map: Vec3,
    pub(crate) rays_in_map: Rays,
}

impl<'a> View<'a> {
    pub(crate) fn new(shot: &Shot, light: Light, shadows: &'a ShadowMap) -> Self {
        let (eye, unit) = (shot.camera.eye(), shadows.reach().min(f64::MAX));
        let in_map = |way: DVec3| shadows.project(eye + way * unit) - shadows.project(eye);
        Self {
            light,
            shadows,
            unit: unit / shot.lens.near(),
            rays: Rays::new(shot, |direction| direction),
            eye_in_map: shadows.project(eye).as_vec3(),
            rays_in_map: Rays::new(shot, in_map),
        }
    }
}
