//! Three sorted streams become one order, without a quad being copied.

use crate::sorted::Sorted;
use crate::{Key, Rect};
use std::ops::Range;

/// One of the buffers that a frame is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The terrain, then the flat overlays.
    Ground,
    /// Raised tiles, by overlay row.
    Overlays,
    /// Fixtures, by root.
    Fixtures,
    /// This frame's sprites, by root.
    Sprites,
    /// What covers everything else.
    Above,
}

/// An instruction: draw these slots of that buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// The buffer.
    pub source: Source,
    /// The range of it, which may have gaps inside.
    pub slots: Range<usize>,
}

// ANCHOR: merge
pub(crate) fn merge(mut streams: [Stream; 3], batches: &mut Vec<Batch>) {
    loop {
        streams.sort_by_key(Stream::head);
        let [first, second, _] = &mut streams;
        if first.slots.is_empty() {
            return;
        }
        batches.push(first.take_up_to(second.head()));
    }
}
// ANCHOR_END: merge

/// The part of a sorted buffer that is still to be drawn. It never starts with a gap.
pub(crate) struct Stream<'a> {
    source: Source,
    sorted: &'a Sorted,
    slots: Range<usize>,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(source: Source, sorted: &'a Sorted, view: Rect) -> Self {
        Self { source, sorted, slots: without_outer_gaps(sorted, sorted.near(view)) }
    }

    // ANCHOR: stream
    /// The next key. A stream that has run dry waits behind all others.
    fn head(&self) -> Key {
        if self.slots.is_empty() { Key::LAST } else { self.sorted.keys[self.slots.start] }
    }

    /// Gives up everything that need not wait for `limit`.
    fn take_up_to(&mut self, limit: Key) -> Batch {
        let Range { start, end } = self.slots;
        let cut = start + self.sorted.keys[start..end].partition_point(|key| *key <= limit);
        self.slots = without_outer_gaps(self.sorted, cut..end);
        Batch { source: self.source, slots: without_outer_gaps(self.sorted, start..cut) }
    }
    // ANCHOR_END: stream
}

fn without_outer_gaps(sorted: &Sorted, slots: Range<usize>) -> Range<usize> {
    let mut filled = slots.filter(|&slot| !sorted.is_gap(slot));
    let Some(first) = filled.next() else { return 0..0 };
    first..filled.next_back().unwrap_or(first) + 1
}
