//! Three sorted streams become one order, without a quad being copied.

use crate::sorted::Sorted;
use crate::{Key, Rect};
use std::ops::Range;

/// One of the buffers that a frame is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// Some slots of one buffer: those to draw next, or those that an edit has changed.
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
        streams.sort_by_key(|stream| stream.head);
        let [first, second, _] = &mut streams;
        if first.slots.is_empty() {
            return;
        }
        batches.push(first.take_up_to(second.head));
    }
}
// ANCHOR_END: merge

/// The part of a sorted buffer that is still to be drawn. It never starts with a gap.
pub(crate) struct Stream<'a> {
    source: Source,
    sorted: &'a Sorted,
    slots: Range<usize>,
    /// The next key. A stream that has run dry waits behind all others.
    head: Key,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(source: Source, sorted: &'a Sorted, view: Rect) -> Self {
        let mut stream = Self { source, sorted, slots: sorted.near(view), head: Key::LAST };
        stream.skip_to(stream.slots.start);
        stream
    }

    // ANCHOR: stream
    /// Gives up everything that need not wait for `limit`.
    fn take_up_to(&mut self, limit: Key) -> Batch {
        let start = self.slots.start;
        let mut end = start + count_up_to(&self.sorted.keys[self.slots.clone()], limit);
        self.skip_to(end);
        while self.sorted.is_gap(end - 1) {
            end -= 1;
        }
        Batch { source: self.source, slots: start..end }
    }
    // ANCHOR_END: stream

    /// Goes on to the first quad at this slot or after it.
    fn skip_to(&mut self, slot: usize) {
        let next = (slot..self.slots.end).find(|&slot| !self.sorted.is_gap(slot));
        self.slots.start = next.unwrap_or(self.slots.end);
        self.head = next.map_or(Key::LAST, |slot| self.sorted.keys[slot]);
    }
}

// ANCHOR: count_up_to
/// How many of the keys are no greater than `limit`. The first is known not to be.
fn count_up_to(keys: &[Key], limit: Key) -> usize {
    let mut stride = 1;
    while keys.get(stride).is_some_and(|key| *key <= limit) {
        stride *= 2;
    }
    let unsure = stride / 2 + 1..stride.min(keys.len());
    unsure.start + keys[unsure].partition_point(|key| *key <= limit)
}
// ANCHOR_END: count_up_to
