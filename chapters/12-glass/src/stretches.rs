//! Cutting a line into pieces in which the order of its spans does not change.

use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::nearer;
use std::ops::Range;

// ANCHOR: stretches
/// Takes the spans of one line, in any order. From left to right, hands `emit` each stretch in
/// which none of them starts, ends or crosses another, and those that cover it from far to near.
/// `rank` settles a tie.
pub fn stretches(
    mut waiting: Vec<DepthSpan>,
    rank: impl Fn(u32) -> u64,
    mut emit: impl FnMut(Range<i32>, &[DepthSpan]),
) {
    waiting.sort_by_key(|span| -span.start);
    let mut pile: Vec<DepthSpan> = Vec::new();
    let mut x = 0;
    while !(waiting.is_empty() && pile.is_empty()) {
        while let Some(span) = waiting.pop_if(|span| span.start <= x) {
            pile.push(span);
        }
        pile.sort_by(|a, b| {
            let by_depth = a.depth_at(x).cmp(&b.depth_at(x));
            by_depth.then_with(|| rank(a.surface).cmp(&rank(b.surface)))
        });

        // The first two to change places must be next to each other in the pile.
        let crossings = pile.windows(2).map(|pair| nearer(&pair[0].part(x..pair[0].end), &pair[1]));
        let crossings = crossings.filter(|won| !won.is_empty()).map(|won| won.start);
        let ends = pile.iter().map(|span| span.end);
        let next_start = waiting.last().map(|span| span.start);
        let end = crossings.chain(ends).chain(next_start).min().unwrap_or(x);

        if !pile.is_empty() {
            emit(x..end, &pile);
        }
        pile.retain(|span| span.end > end);
        x = end;
    }
}
// ANCHOR_END: stretches
