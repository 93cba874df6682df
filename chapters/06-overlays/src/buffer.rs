//! An array of quads that can tell which of them a view sees, without looking at the rest.

use crate::{Quad, Rect};
use std::ops::Range;

/// How many quads share one of the smallest boxes.
const GROUP: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Buffer {
    quads: Vec<Quad>,
    /// A binary tree. Box 1 holds every quad, and boxes 2n and 2n + 1 hold the halves of box n.
    boxes: Vec<Rect>,
}

impl Buffer {
    pub(crate) fn new(quads: Vec<Quad>) -> Self {
        let groups = quads.len().div_ceil(GROUP).next_power_of_two();
        let mut buffer = Self { quads, boxes: vec![Rect::default(); 2 * groups] };
        buffer.edit(0..buffer.quads.len(), |_| {});
        buffer
    }

    pub(crate) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// Changes some slots, and fits the boxes around them again.
    pub(crate) fn edit(&mut self, slots: Range<usize>, change: impl FnOnce(&mut [Quad])) {
        change(&mut self.quads[slots.clone()]);
        let first_leaf = self.boxes.len() / 2;
        let mut nodes = first_leaf + slots.start / GROUP..first_leaf + slots.end.div_ceil(GROUP);
        for (node, group) in nodes.clone().zip(self.quads.chunks(GROUP).skip(slots.start / GROUP)) {
            self.boxes[node] = group.iter().fold(Rect::default(), |all, quad| all.union(quad.area));
        }
        while nodes.start > 1 {
            nodes = nodes.start / 2..nodes.end.div_ceil(2);
            for node in nodes.clone() {
                self.boxes[node] = self.boxes[2 * node].union(self.boxes[2 * node + 1]);
            }
        }
    }

    /// Calls `found` with each of `slots` that the view sees, in order. Returns the number of
    /// rectangles that were compared with the view.
    pub(crate) fn visit(
        &self,
        slots: Range<usize>,
        view: Rect,
        found: &mut impl FnMut(usize, &Quad),
    ) -> usize {
        let slots = slots.start..slots.end.min(self.quads.len());
        if slots.is_empty() {
            return 0;
        }
        // Start at the smallest box that holds them all: most ranges are short.
        let [first, last] = [slots.start, slots.end - 1].map(|slot| slot / GROUP);
        let levels = usize::BITS - (first ^ last).leading_zeros();
        let start = (first >> levels << levels) * GROUP;
        let mut search = Search { buffer: self, wanted: slots, view, found, tests: 0 };
        search.descend((self.boxes.len() / 2 + first) >> levels, start..start + (GROUP << levels));
        search.tests
    }
}

struct Search<'a, F> {
    buffer: &'a Buffer,
    wanted: Range<usize>,
    view: Rect,
    found: F,
    tests: usize,
}

impl<F: FnMut(usize, &Quad)> Search<'_, F> {
    // ANCHOR: descend
    /// Looks into the box `node`, which holds the quads in `slots`.
    fn descend(&mut self, node: usize, slots: Range<usize>) {
        let wanted = slots.start.max(self.wanted.start)..slots.end.min(self.wanted.end);
        if wanted.is_empty() || !self.sees(self.buffer.boxes[node]) {
            return;
        }
        if wanted.len() > GROUP {
            let middle = slots.start.midpoint(slots.end);
            self.descend(2 * node, slots.start..middle);
            return self.descend(2 * node + 1, middle..slots.end);
        }
        for slot in wanted {
            let quad = &self.buffer.quads[slot];
            if self.sees(quad.area) {
                (self.found)(slot, quad);
            }
        }
    }
    // ANCHOR_END: descend

    #[inline]
    fn sees(&mut self, area: Rect) -> bool {
        self.tests += 1;
        area.meets(self.view)
    }
}
