//! Which piece to cut along. Any will do for the picture; the choice decides the size of the tree.

use crate::Piece;
use crate::piece::Side;

// ANCHOR: cost
/// What a plane would do to some pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Those wholly in front of it.
    pub front: usize,
    /// Those wholly behind it.
    pub back: usize,
    /// Those that it would cut in two.
    pub cut: usize,
}

/// A cost that cares only for few pieces.
pub fn fewest_cuts(tally: Tally) -> usize {
    tally.cut
}

/// A cost that also wants a shallow tree. One cut is as bad as being eight pieces off balance.
pub fn balanced(tally: Tally) -> usize {
    8 * tally.cut + tally.front.abs_diff(tally.back)
}
// ANCHOR_END: cost

// ANCHOR: choose
/// The index of the cheapest of a few pieces, each tried on a sample of the others.
pub(crate) fn choose(pieces: &[Piece], cost: impl Fn(Tally) -> usize) -> usize {
    let (candidates, judges) = sample_sizes(pieces.len());
    let tally = |candidate: &Piece| {
        let mut tally = Tally::default();
        for judge in sample(pieces.len(), judges) {
            match pieces[judge].side_of(&candidate.plane) {
                Side::In => {}
                Side::Front => tally.front += 1,
                Side::Back => tally.back += 1,
                Side::Both => tally.cut += 1,
            }
        }
        tally
    };
    sample(pieces.len(), candidates).min_by_key(|&n| cost(tally(&pieces[n]))).unwrap_or(0)
}
// ANCHOR_END: choose

/// How many of so many pieces to try, and on how many to try each.
pub(crate) fn sample_sizes(count: usize) -> (usize, usize) {
    (count.isqrt().clamp(8, 64).min(count), count.min(256))
}

/// `wanted` indices below `count`, starting with 0. Steps of the golden ratio spread them evenly,
/// and cannot fall in with a pattern in the model, such as ten triangles to every house.
fn sample(count: usize, wanted: usize) -> impl Iterator<Item = usize> {
    let golden =
        move |n: usize| (u64::from((n as u32).wrapping_mul(0x9e37_79b9)) * count as u64) >> 32;
    (0..wanted).map(move |n| if wanted == count { n } else { golden(n) as usize })
}
