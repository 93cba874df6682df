//! Changing a sorted buffer without sorting it again. Each edit returns the slots that it touched.

use crate::sorted::Sorted;
use crate::{Batch, Item, Key, Quad};
use std::ops::Range;

/// No insertion moves more quads than this.
const LONGEST_SLIDE: usize = 4096;

impl Sorted {
    // ANCHOR: remove
    /// Leaves a gap. It keeps the old key, so the keys stay in order.
    pub(crate) fn remove(&mut self, key: Key) -> Option<Range<usize>> {
        let slot = self.keys.partition_point(|other| *other < key);
        if self.keys.get(slot) != Some(&key) || self.is_gap(slot) {
            return None;
        }
        self.buffer.edit(slot..slot + 1, |quads| quads[0] = Quad::GAP);
        Some(slot..slot + 1)
    }
    // ANCHOR_END: remove

    // ANCHOR: insert
    /// Fills the nearest gap, and slides the item from there to where it belongs.
    fn insert(&mut self, item: &Item) -> Option<Range<usize>> {
        let place = self.keys.partition_point(|other| *other < item.key);
        let gap = self.nearest_gap(place)?;
        let from_left = gap < place;
        let touched = if from_left { gap..place } else { place..gap + 1 };
        push(&mut self.keys[touched.clone()], item.key, from_left);
        self.buffer.edit(touched.clone(), |quads| push(quads, item.quad, from_left));
        self.reach = self.reach.including(item);
        Some(touched)
    }
    // ANCHOR_END: insert

    fn nearest_gap(&self, place: usize) -> Option<usize> {
        let outwards =
            (0..LONGEST_SLIDE).flat_map(|step| [Some(place + step), place.checked_sub(step + 1)]);
        outwards.flatten().find(|&slot| slot < self.keys.len() && self.is_gap(slot))
    }

    // ANCHOR: insert_all
    /// Once there is no gap near enough, the buffer is built again with all that are left.
    pub(crate) fn insert_all(&mut self, items: &[Item]) -> Vec<Range<usize>> {
        let mut touched: Vec<_> = items.iter().map_while(|item| self.insert(item)).collect();
        if let left @ [_, ..] = &items[touched.len()..] {
            let all = self.items().chain(left.iter().copied()).collect();
            *self = Self::with_slack(all, std::mem::take(&mut self.row_bottoms));
            touched.push(0..self.keys.len());
        }
        touched
    }
    // ANCHOR_END: insert_all

    fn items(&self) -> impl Iterator<Item = Item> {
        let slots = self.keys.iter().zip(self.buffer.quads());
        slots.filter(|(_, quad)| !quad.is_gap()).map(|(&key, &quad)| Item { key, quad })
    }
}

impl Batch {
    /// Sorts batches, and makes one of any that touch.
    pub(crate) fn join(batches: &mut Vec<Self>) {
        batches.sort_by_key(|batch| (batch.source, batch.slots.start));
        batches.dedup_by(|next, last| {
            let touches = next.source == last.source && next.slots.start <= last.slots.end;
            if touches {
                last.slots.end = last.slots.end.max(next.slots.end);
            }
            touches
        });
    }
}

/// Overwrites the gap at one end of `slots` with `new`, and moves that to the other end.
fn push<T>(slots: &mut [T], new: T, from_left: bool) {
    if from_left {
        slots[0] = new;
        slots.rotate_left(1);
    } else {
        slots.rotate_right(1);
        slots[0] = new;
    }
}
