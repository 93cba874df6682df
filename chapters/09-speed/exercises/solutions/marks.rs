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
    // ANSWER
    // The bits below this one. It is worked out in a wider number, since the bit may be 16.
    let below = |bit: usize| ((1_u32 << bit) - 1) as u16;
    let mut runs = Vec::<Range<usize>>::new();
    for first in (span.start / 16 * 16..span.end).step_by(16) {
        let wanted = below((span.end - first).min(16)) & !below(span.start.saturating_sub(first));
        let mut clear = wanted & !words[first / 16];
        words[first / 16] |= wanted;
        while clear != 0 {
            let start = clear.trailing_zeros() as usize;
            let end = start + (clear >> start).trailing_ones() as usize;
            clear &= !below(end);
            match runs.last_mut() {
                Some(last) if last.end == first + start => last.end = first + end,
                _ => runs.push(first + start..first + end),
            }
        }
    }
    runs
    // END OF ANSWER
}
