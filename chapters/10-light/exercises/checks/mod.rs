//! Chapter 10's checks, and what those of later chapters share with them.

mod dull;
pub(crate) mod lit;
mod soft_shadow;
mod weights;

pub use {dull::highlight, soft_shadow::soft_shadow, weights::weights};

use crate::Dice;
use glam::DVec3;

/// From `0` for none to `9` for all, or `?` for what is no share.
pub(crate) fn digit(share: f64) -> char {
    match share {
        // A rounding error must not change the digit of a half.
        -0.001..1.001 => char::from(b'0' + (share * 9.0 + 0.501) as u8),
        _ => '?',
    }
}

/// So many shares that add up to 1: quarters, or in a large case sixteenths.
pub(crate) fn any_shares<const N: usize>(dice: &mut Dice) -> [f64; N] {
    let parts = if dice.size > 4 { 16 } else { 4 };
    let mut left = parts;
    std::array::from_fn(|index| {
        let taken = if index + 1 == N { left } else { dice.int(0..=left.min(parts / 2)) };
        left -= taken;
        f64::from(taken) / f64::from(parts)
    })
}

/// A direction of length 1 that leans away from +z, by up to `most` eighths in x and in y.
pub(crate) fn any_direction(dice: &mut Dice, most: i32) -> DVec3 {
    DVec3::new(dice.number(-most..=most), dice.number(-most..=most), 8.0).normalize()
}
