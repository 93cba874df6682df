//! Giving up on a tree in good time.

use crate::choose::sample_sizes;

pub(crate) const MOST_PIECES: usize = 300_000;
/// Of a piece with a plane. So many take under a second.
const MOST_COMPARISONS: usize = 50_000_000;

/// Why a tree was not built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// There are too many pieces, from the start or after cutting.
    #[error("its tree would have more than {MOST_PIECES} pieces")]
    Pieces,
    /// It was taking too long.
    #[error(
        "its tree would take more than {MOST_COMPARISONS} comparisons to build, as happens when \
         many small faces make a curved surface"
    )]
    Work,
}

pub(crate) struct Budget {
    pub(crate) pieces: usize,
    comparisons: usize,
}

impl Budget {
    pub(crate) fn new(pieces: usize) -> Self {
        Self { pieces, comparisons: 0 }
    }

    /// Pays for making a node of so many pieces.
    pub(crate) fn spend(&mut self, count: usize) -> Result<(), TooLarge> {
        let (candidates, judges) = sample_sizes(count);
        // Dealing a piece into a heap takes about as long as three.
        self.comparisons += 3 * count + candidates * judges;
        if self.pieces > MOST_PIECES {
            return Err(TooLarge::Pieces);
        }
        if self.comparisons > MOST_COMPARISONS { Err(TooLarge::Work) } else { Ok(()) }
    }
}
