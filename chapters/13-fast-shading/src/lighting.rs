//! Chapter 10's sums, for a queue of fragments.

use crate::fragments::Fragments;
use crate::lanes::{Floats, Ints, Row, Vectors, splat};
use crate::view::View;
use ch10_light::{GLOSS, Light};
use fearless_simd::prelude::*;
use std::ops::Range;

/// What is kept between the loops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lighting {
    /// How far each normal points up, and towards the sun.
    up: Row,
    facing: Row,
    /// One over its length.
    shortening: Row,
    /// How much of the sun's light arrives, and how much of that goes into the highlight.
    direct: Row,
    gloss: Row,
}

impl Lighting {
    /// Returns whether any fragment faces the sun.
    #[inline(always)]
    pub(crate) fn face<S: Simd>(&mut self, simd: S, view: &View, fragments: &Fragments) -> bool {
        let to_sun = Vectors::splat(simd, view.light.to_sun.as_vec3());
        let mut most = splat(simd, 0.0);
        for group in fragments.groups(simd) {
            let normal = Vectors::get(simd, &fragments.normal, group);
            let shortening = normal.inverse_length();
            let facing = normal.dot(to_sun) * shortening;
            self.up.set(group, normal.0[1] * shortening);
            self.facing.set(group, facing);
            self.shortening.set(group, shortening);
            most = most.max(facing);
        }
        most.simd_gt(0.0).any_true()
    }

    #[inline(always)]
    pub(crate) fn shine<S: Simd>(
        &mut self,
        simd: S,
        view: &View,
        fragments: &Fragments,
        sunlit: &Row,
    ) {
        let to_sun = Vectors::splat(simd, view.light.to_sun.as_vec3());
        for group in fragments.groups(simd) {
            let ray = view.rays.through(simd, &fragments.pixel, group);
            let (normal, length) =
                (Vectors::get(simd, &fragments.normal, group), ray.dot(ray).sqrt());
            // `halfway` is `to_sun`, made as long as the ray, less the ray. These are its product
            // with the normal, and its own square.
            let away = normal.dot(ray) * self.shortening.get(simd, group);
            self.gloss.set(group, self.facing.get(simd, group) * length - away);
            self.direct.set(group, (length * 2.000001 - to_sun.dot(ray) * 2.0) * length);
        }
        for group in fragments.groups(simd) {
            let along = self.gloss.get(simd, group).max(0.0);
            // Without the lower limit, the powers would be so small that some processors crawl.
            let mut power = (along * along / self.direct.get(simd, group)).max(0.05).min(1.0);
            for _ in 0..4 {
                power = power * power;
            }
            self.gloss.set(group, power * GLOSS as f32);
            self.direct.set(group, self.facing.get(simd, group).max(0.0) * sunlit.get(simd, group));
        }
    }

    // ANCHOR: reflect
    /// Turns each fragment's albedo, in `colors`, into the light that it sends to the eye.
    #[inline(always)]
    pub(crate) fn reflect<S: Simd>(
        &self,
        simd: S,
        light: &Light,
        is_sunny: bool,
        groups: Range<usize>,
        colors: &mut [Row; 3],
    ) {
        let sun = Vectors::splat(simd, light.sun.as_vec3());
        let level = Vectors::splat(simd, (light.sky + light.ground).as_vec3() / 2.0);
        let upward = Vectors::splat(simd, (light.sky - light.ground).as_vec3() / 2.0);
        for group in groups {
            let albedo = Vectors::get(simd, colors, group);
            let mut sum = albedo * (level + upward.times(self.up.get(simd, group)));
            if is_sunny {
                let highlight = Vectors([self.gloss.get(simd, group); 3]);
                sum = sum + (albedo + highlight) * sun.times(self.direct.get(simd, group));
            }
            sum.set(colors, group);
        }
    }
    // ANCHOR_END: reflect
}

/// Bends each fragment's normal, as the texels of its normal map ask.
#[inline(always)]
pub(crate) fn bend<S: Simd>(simd: S, fragments: &mut Fragments, texels: &[Row; 3], scale: f32) {
    for group in fragments.groups(simd) {
        let normal = Vectors::get(simd, &fragments.normal, group).normalize();
        let tangent = Vectors::get(simd, &fragments.tangent, group);
        let right = (tangent + normal.times(-tangent.dot(normal))).normalize();
        let hand = splat(simd, 1.0).copysign(fragments.handedness.get(simd, group));
        let Vectors([red, green, blue]) = Vectors::get(simd, texels, group);
        let bent = right.times((red * 2.0 - 1.0) * scale)
            + normal.cross(right).times((green * 2.0 - 1.0) * scale * hand)
            + normal.times(blue * 2.0 - 1.0);
        bent.set(&mut fragments.normal, group);
    }
}

// ANCHOR: encode
/// A group's pixels, each channel within a level of the true sRGB.
#[inline(always)]
pub(crate) fn encode<S: Simd>(Vectors([red, green, blue]): Vectors<S>) -> Ints<S> {
    (byte::<S>(red) << 16 | byte::<S>(green) << 8 | byte::<S>(blue)) & 0xff_ffff
}

#[inline(always)]
fn byte<S: Simd>(light: Floats<S>) -> Ints<S> {
    // The square root is nearly the curve, and a cubic makes up the difference.
    let root = light.min(1.0).sqrt();
    let curved = ((root * 55.355 - 137.907) * root + 346.187) * root - 8.154;
    (light.simd_lt(0.0031308).select(light * (12.92 * 255.0), curved) + 0.5).to_int()
}
// ANCHOR_END: encode
