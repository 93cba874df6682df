//! Sines by looking them up.

use fixed::types::I2F30;
use std::f64::consts::TAU;
use std::sync::LazyLock;

// ANCHOR: sine
/// Angles count 4,096ths of a turn, so that going once round is an integer wrapping.
pub const FULL_TURN: i32 = 4096;

static TABLE: LazyLock<Vec<I2F30>> = LazyLock::new(|| {
    let radians = |angle| f64::from(angle) / f64::from(FULL_TURN) * TAU;
    (0..FULL_TURN).map(|angle| I2F30::from_num(libm::sin(radians(angle)))).collect()
});

/// The sine of any angle, negative ones included.
pub fn sine(angle: i32) -> I2F30 {
    TABLE[(angle & (FULL_TURN - 1)) as usize]
}

/// The cosine: the sine, a quarter of a turn later.
pub fn cosine(angle: i32) -> I2F30 {
    sine(angle.wrapping_add(FULL_TURN / 4))
}
// ANCHOR_END: sine
