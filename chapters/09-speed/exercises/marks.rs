//! Extend the lesson: a line of bits.
//!
//! `claim` gives up on a long span, and only says whether all its pixels were clear. Go further: set
//! the bits of a `span` of any length, and return the runs of it that were clear, from left to right
//! and each as long as it can be. Given spans from front to back, that is chapter 7's `cover` with no
//! list of gaps, and the scene is drawn with it.
//!
//! Pixel x is bit `x % 16` of `words[x / 16]`. The words are short so that you can read them. The
//! span is not empty, and lies inside the line.
//!
//! A loop over the pixels will pass. Then make it take one turn for each word and one for each run,
//! with `trailing_zeros` and `trailing_ones`.

use std::ops::Range;

pub fn marks(words: &mut [u16], span: Range<usize>) -> Vec<Range<usize>> {
    todo!()
}
