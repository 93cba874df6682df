//! Write the merge.
//!
//! Each stream is sorted, any may be empty, and no two keys are equal. Return all the keys in order,
//! as ranges: `(2, 0..3)` stands for the first three keys of `streams[2]`.
//!
//! Each range is a draw call, so make them as long as they can be. None may be empty, and none may
//! be followed by another of the same stream.

use ch06_overlays::Key;
use std::ops::Range;

pub fn merge(streams: [&[Key]; 3]) -> Vec<(usize, Range<usize>)> {
    // ANSWER
    let mut ranges = Vec::<(usize, Range<usize>)>::new();
    let mut next = [0; 3];
    loop {
        let waiting = (0..3).filter(|&stream| next[stream] < streams[stream].len());
        let Some(stream) = waiting.min_by_key(|&stream| streams[stream][next[stream]]) else {
            return ranges;
        };
        match ranges.last_mut() {
            Some((last, range)) if *last == stream => range.end += 1,
            _ => ranges.push((stream, next[stream]..next[stream] + 1)),
        }
        next[stream] += 1;
    }
    // END OF ANSWER
}
