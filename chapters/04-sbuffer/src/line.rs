//! One line of the S-buffer: spans in order, with no gap and no overlap.

use ch03_zbuffer::DepthSpan;
use std::ops::Range;

// ANCHOR: overlapping
/// The index of the span that holds pixel `x`.
#[inline]
pub(crate) fn find(line: &[DepthSpan], x: i32) -> usize {
    line.partition_point(|span| span.end <= x)
}
// ANCHOR_END: overlapping

// ANCHOR: insert
/// Gives `new` every pixel that it wins from the spans already there.
#[inline]
pub(crate) fn insert(
    line: &mut Vec<DepthSpan>,
    new: &DepthSpan,
    contest: impl Fn(&DepthSpan, &DepthSpan) -> Range<i32>,
) {
    let mut index = find(line, new.start);
    while let Some(&old) = line.get(index).filter(|old| old.start < new.end) {
        let won = contest(new, &old);
        if !won.is_empty() {
            index = replace(line, index, new.part(won));
        }
        index += 1;
    }
}
// ANCHOR_END: insert

// ANCHOR: replace
/// Lays `winner` over part or all of the span at `index`. Returns the index of the last piece.
#[inline]
fn replace(line: &mut Vec<DepthSpan>, mut index: usize, winner: DepthSpan) -> usize {
    let old = line[index];
    if old.start < winner.start {
        // The old span keeps its left end.
        line[index].end = winner.start;
        index += 1;
        line.insert(index, winner);
    } else if index > 0 && continues(&line[index - 1], &winner) {
        // The winner has just won the pixels to the left too: grow that piece.
        line[index - 1].end = winner.end;
        line.remove(index);
        index -= 1;
    } else {
        line[index] = winner;
    }
    if winner.end < old.end {
        // The old span keeps its right end.
        index += 1;
        line.insert(index, old.part(winner.end..old.end));
    }
    index
}

/// Whether `right` is just what `left` would be if it went on.
#[inline]
fn continues(left: &DepthSpan, right: &DepthSpan) -> bool {
    left.part(right.start..right.end) == *right
}
// ANCHOR_END: replace
