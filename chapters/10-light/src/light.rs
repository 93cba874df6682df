//! How much light a point of a surface sends to the eye.

use glam::{DVec3, dvec3};

// ANCHOR: light
/// The sun, and the light that comes from everywhere else. Colours are amounts of light.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// The way to the sun, at length 1.
    pub to_sun: DVec3,
    /// What a surface gets that faces the sun.
    pub sun: DVec3,
    /// What it gets in the shade, if it faces up.
    pub sky: DVec3,
    /// And if it faces down.
    pub ground: DVec3,
}
// ANCHOR_END: light

// ANCHOR: reflected
/// How bright the middle of a highlight is.
pub const GLOSS: f64 = 0.2;

impl Light {
    /// What leaves a surface of the colour `albedo` towards the eye. Both directions have length 1,
    /// and `sunlit` runs from 0 in a shadow to 1 in the open.
    #[inline]
    pub fn reflected(&self, albedo: DVec3, normal: DVec3, to_eye: DVec3, sunlit: f64) -> DVec3 {
        let ambient = self.ground.lerp(self.sky, 0.5 + 0.5 * normal.y);
        let facing = normal.dot(self.to_sun).max(0.0);
        let halfway = (self.to_sun + to_eye).normalize_or_zero();
        let highlight = GLOSS * to_the_32nd(normal.dot(halfway).max(0.0));
        albedo * ambient + (albedo + highlight) * self.sun * facing * sunlit
    }
    // ANCHOR_END: reflected

    /// A white sun, and a quarter as much from all round.
    pub fn white(to_sun: DVec3) -> Self {
        let ambient = DVec3::splat(0.25);
        Self { to_sun: to_sun.normalize(), sun: DVec3::ONE, sky: ambient, ground: ambient }
    }

    /// A strong orange sun under a blue sky.
    pub fn evening(to_sun: DVec3) -> Self {
        Self {
            to_sun: to_sun.normalize(),
            sun: dvec3(1.6, 1.05, 0.55),
            sky: dvec3(0.3, 0.34, 0.56),
            ground: dvec3(0.2, 0.14, 0.14),
        }
    }
}

/// `powi` may round differently from one platform to the next.
#[inline]
fn to_the_32nd(number: f64) -> f64 {
    (0..5).fold(number, |power, _| power * power)
}
