//! Changing a sorted buffer without sorting it again. Each edit returns the slots that it touched.

use crate::sorted::Sorted;
use crate::{Item, Key, Quad};
use std::ops::Range;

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
    pub(crate) fn insert(&mut self, item: Item) -> Range<usize> {
        let place = self.keys.partition_point(|other| *other < item.key);
        let Some(gap) = self.nearest_gap(place) else { return self.rebuild_with(item) };
        let from_left = gap < place;
        let touched = if from_left { gap..place } else { place..gap + 1 };
        push(&mut self.keys[touched.clone()], item.key, from_left);
        self.buffer.edit(touched.clone(), |quads| push(quads, item.quad, from_left));
        self.reach = self.reach.including(&item);
        touched
    }
    // ANCHOR_END: insert

    fn nearest_gap(&self, place: usize) -> Option<usize> {
        let count = self.keys.len();
        let outwards =
            (0..count).flat_map(|step| [Some(place + step), place.checked_sub(step + 1)]);
        outwards.flatten().find(|&slot| slot < count && self.is_gap(slot))
    }

    /// When every gap is used up, all rows get their slack back.
    fn rebuild_with(&mut self, item: Item) -> Range<usize> {
        let old = self.keys.iter().zip(self.buffer.quads()).map(|(&key, &quad)| Item { key, quad });
        *self = Self::new(old.chain([item]).collect(), std::mem::take(&mut self.row_bottoms));
        0..self.keys.len()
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
