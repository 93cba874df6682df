//! A fixed-point number from scratch, to show that there is no magic in the `fixed` crate.

use std::ops::{Add, Div, Mul, Sub};

// ANCHOR: fix
/// A number kept as a count of 65,536ths: 16 bits before the point and 16 after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fix(pub i32);

const SHIFT: u32 = 16;
const ONE: i32 = 1 << SHIFT;

impl Fix {
    /// The nearest number that the format has.
    pub fn from_f64(value: f64) -> Self {
        Self((value * f64::from(ONE)).round_ties_even() as i32)
    }

    /// Its exact value.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(ONE)
    }
    // ANCHOR_END: fix

    // ANCHOR: rounding
    /// The whole number at or below it. A shift rounds down, also below zero.
    pub fn floor(self) -> i32 {
        self.0 >> SHIFT
    }

    /// The whole number at or above it.
    pub fn ceil(self) -> i32 {
        self.floor() + i32::from(self.0 & (ONE - 1) != 0)
    }

    /// The nearest whole number; a half goes up.
    pub fn round(self) -> i32 {
        self.floor() + i32::from(self.0 & (ONE / 2) != 0)
    }
    // ANCHOR_END: rounding
}

// ANCHOR: add
impl Add for Fix {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
// ANCHOR_END: add

impl Sub for Fix {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

// ANCHOR: multiply
impl Mul for Fix {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        // The product has 32 fraction bits. It needs 64 bits until 16 of them are dropped.
        narrow((i64::from(self.0) * i64::from(other.0)) >> SHIFT)
    }
}

impl Div for Fix {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        // Dividing cancels the fraction bits, so put in 16 more first.
        narrow((i64::from(self.0) << SHIFT) / i64::from(other.0))
    }
}

fn narrow(wide: i64) -> Fix {
    Fix(wide.try_into().expect("the result fits in 16.16"))
}
// ANCHOR_END: multiply
