//! A buffer in drawing order, with room to spare in every row.

use crate::buffer::Buffer;
use crate::order::sort;
use crate::{Item, Key, Quad, Rect};
use std::ops::Range;

/// Spare slots at the end of each row.
const SLACK: usize = 4;
/// However long a row is, there is a spare slot after every so many quads.
const LONGEST_RUN: usize = 8;

/// Slot n has the key `keys[n]`. Keys never decrease, those of gaps included.
#[derive(Clone, Debug)]
pub(crate) struct Sorted {
    pub(crate) keys: Vec<Key>,
    pub(crate) buffer: Buffer,
    pub(crate) row_bottoms: Vec<i32>,
    pub(crate) reach: Reach,
}

/// No quad reaches further above its root, or below it, than this.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    up: i32,
    down: i32,
}

impl Reach {
    pub(crate) fn including(self, Item { key, quad }: &Item) -> Self {
        if quad.is_gap() {
            return self;
        }
        let (up, down) = (key.root - quad.area.top, quad.area.bottom - key.root);
        Self { up: self.up.max(up), down: self.down.max(down) }
    }
}

impl Sorted {
    // ANCHOR: new
    pub(crate) fn with_slack(mut items: Vec<Item>, row_bottoms: Vec<i32>) -> Self {
        sort(&mut items);
        let gap = |key| Item { key, quad: Quad::GAP };
        let runs = items.chunks_exact(LONGEST_RUN);
        let mut gaps: Vec<_> = runs.map(|run| gap(run[LONGEST_RUN - 1].key)).collect();
        for &root in &row_bottoms {
            // This key sorts after everything else in the row.
            gaps.extend([gap(Key { root, ..Key::LAST }); SLACK]);
        }
        items.extend(gaps);
        Self { row_bottoms, ..Self::packed(items) }
    }

    pub(crate) fn packed(mut items: Vec<Item>) -> Self {
        sort(&mut items);
        let (keys, quads) = items.iter().map(|item| (item.key, item.quad)).unzip();
        let reach = items.iter().fold(Reach::default(), Reach::including);
        Self { keys, buffer: Buffer::new(quads), row_bottoms: Vec::new(), reach }
    }
    // ANCHOR_END: new

    // ANCHOR: near
    /// The slots whose roots are near enough for their quads to reach into the view's lines.
    pub(crate) fn near(&self, view: Rect) -> Range<usize> {
        let first_from = |y| self.keys.partition_point(|key| key.root < y);
        first_from(view.top - self.reach.down)..first_from(view.bottom + self.reach.up)
    }
    // ANCHOR_END: near

    pub(crate) fn is_gap(&self, slot: usize) -> bool {
        self.buffer.quads()[slot].is_gap()
    }
}
