//! Extend the lesson: glass at a slant.
//!
//! A window is clear when you face it, and a mirror when you look along it. Schlick's formula gives
//! the share of the light that is mirrored, where `cos` is the cosine of the angle between the
//! normal and the way to the eye:
//!
//! `HEAD_ON + (1 - HEAD_ON) * (1 - cos)^5`
//!
//! Think of the mirror as one more layer, in front of the `glass`. That share is its alpha, and if
//! it were opaque it would send the light `sky`. Return one layer that does what the two do together.
//!
//! Both directions have length 1. The `normal` may point out of either side of the pane.

use ch12_glass::Layer;
use glam::DVec3;

/// The share that glass mirrors when you face it.
const HEAD_ON: f64 = 0.04;

pub fn fresnel(glass: Layer, normal: DVec3, to_eye: DVec3, sky: DVec3) -> Layer {
    // ANSWER
    let cos = normal.dot(to_eye).abs();
    let mirror = Layer::new(sky, HEAD_ON + (1.0 - HEAD_ON) * (1.0 - cos).powi(5));
    let alpha = mirror.alpha + glass.alpha * (1.0 - mirror.alpha);
    Layer { light: mirror.over(glass.light), alpha }
    // END OF ANSWER
}
