//! Write the logarithm of the figure's orange line, with no call of `log2`.
//!
//! It is exact where `number` is a power of two, and goes straight from each of those to the next:
//! 4 gives 2, 6 gives 2.5, and 8 gives 3. The number is above zero.
//!
//! `number.to_bits()` is a `u32`. Its low 23 bits say how far the number is from one power of two to
//! the next, and the 8 above them are that power's exponent, plus 127.

pub fn logarithm(number: f32) -> f32 {
    // ANSWER
    number.to_bits() as f32 / 8_388_608.0 - 127.0
    // END OF ANSWER
}
