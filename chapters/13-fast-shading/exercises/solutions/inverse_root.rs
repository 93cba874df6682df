//! Extend the lesson: one over a square root, by multiplying.
//!
//! Halving a logarithm takes the root, and changing its sign takes one over that. The bits of a float
//! are nearly its logarithm, so `guess` is within 4% of the answer. Improve it once, by Newton's method:
//! work out by what share `number * guess * guess` is more than 1, and make the guess smaller by half of
//! that share.
//!
//! Use no square root and no division, and take just one such step. It leaves about 0.2%.

pub fn inverse_root(number: f32) -> f32 {
    let guess = f32::from_bits(0x5f38_0000 - number.to_bits() / 2);
    // ANSWER
    let excess = number * guess * guess - 1.0;
    guess * (1.0 - 0.5 * excess)
    // END OF ANSWER
}
