//! Chapter 1's projection without a single float.

use crate::{Subpixel, cosine, sine};
use fixed::types::{I2F30, I16F16, I32F32, I48F16};

// ANCHOR: project
/// Turns a point about the vertical, as the world turns when the eye turns right by `angle`.
pub fn turn_fixed([x, y, z]: [I16F16; 3], angle: i32) -> [I16F16; 3] {
    let times = |length: I16F16, factor: I2F30| length.wide_mul(factor);
    let (sine, cosine) = (sine(angle), cosine(angle));
    let turned_x = times(x, cosine) - times(z, sine);
    let turned_z = times(x, sine) + times(z, cosine);
    [turned_x.saturating_to_num(), y, turned_z.saturating_to_num()]
}

/// How far right of the screen's centre, and how far above it, a point appears. Panics if z is 0.
#[inline]
pub fn project_fixed([x, y, z]: [I16F16; 3], d: I16F16) -> [Subpixel; 2] {
    // x · d is often too large for 16.16 even when x · d / z is not, so it stays in 32.32.
    // Dividing by z takes 16 of those fraction bits away again.
    let over_z = |wide: I32F32| I48F16::from_bits(wide.to_bits() / i64::from(z.to_bits()));
    [x, y].map(|across| over_z(across.wide_mul(d)).saturating_to_num())
}
// ANCHOR_END: project
