//! A line of many short spans. They do not overlap, but they are in no order.

use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::nearer;
use fearless_simd::i16x32;
use fearless_simd::prelude::*;
use std::ops::Range;

const LANES: usize = 32;

// ANCHOR: line
#[derive(Clone, Debug, Default)]
pub(crate) struct Heap {
    spans: Vec<DepthSpan>,
    /// Their starts and ends once more, packed so that one instruction compares 32.
    extents: Vec<Extents>,
    /// A bit for each pixel that is covered. It is only kept up until a long span comes.
    marks: Vec<u64>,
    has_long_span: bool,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
struct Extents {
    starts: [i16; LANES],
    ends: [i16; LANES],
}
// ANCHOR_END: line

impl Heap {
    pub(crate) fn reset(&mut self, width: usize) {
        self.spans.clear();
        self.extents.clear();
        self.marks.clear();
        self.marks.resize(width / 64 + 2, 0);
        self.has_long_span = false;
    }

    pub(crate) fn spans(&self) -> &[DepthSpan] {
        &self.spans
    }

    #[inline(always)]
    fn set(&mut self, index: usize, span: DepthSpan) {
        let Extents { starts, ends } = &mut self.extents[index / LANES];
        (starts[index % LANES], ends[index % LANES]) = (span.start as i16, span.end as i16);
        self.spans[index] = span;
    }

    #[inline(always)]
    fn push(&mut self, span: DepthSpan) {
        if self.spans.len() == LANES * self.extents.len() {
            self.extents.push(Extents::default());
        }
        self.spans.push(span);
        self.set(self.spans.len() - 1, span);
    }

    /// The last span takes its place.
    #[inline(always)]
    fn remove(&mut self, index: usize) {
        let last = self.spans.len() - 1;
        self.set(index, self.spans[last]);
        self.set(last, self.spans[last].part(0..0));
        self.spans.pop();
    }

    // ANCHOR: claim
    /// Marks the span's pixels, and returns whether it is sure that it is the first to have any.
    #[inline(always)]
    fn claim(&mut self, span: &DepthSpan) -> bool {
        let (word, bit, length) =
            (span.start as usize / 64, span.start % 64, span.end - span.start);
        self.has_long_span |= length > 64;
        if self.has_long_span {
            return false;
        }
        let bits = ((1u128 << length) - 1) << bit;
        let (low, high, marks) =
            (bits as u64, (bits >> 64) as u64, &mut self.marks[word..word + 2]);
        let taken = (marks[0] & low) | (marks[1] & high);
        (marks[0], marks[1]) = (marks[0] | low, marks[1] | high);
        taken == 0
    }
    // ANCHOR_END: claim

    // ANCHOR: insert
    /// `lost` is only working space, for the pixels that `new` does not win.
    #[inline(always)]
    pub(crate) fn insert<S: Simd>(&mut self, simd: S, new: &DepthSpan, lost: &mut Vec<Range<i32>>) {
        if self.claim(new) {
            return self.push(*new);
        }
        lost.clear();
        // From the last to the first, so that a span which a removal moves has had its turn.
        for group in (0..self.extents.len()).rev() {
            let Extents { starts, ends } = &self.extents[group];
            let (starts, ends) =
                (i16x32::load_array_ref(simd, starts), i16x32::load_array_ref(simd, ends));
            let mut overlaps =
                (starts.simd_lt(new.end as i16) & ends.simd_gt(new.start as i16)).to_bitmask();
            while let Some(lane) = overlaps.checked_ilog2() {
                overlaps ^= 1 << lane;
                lost.extend(self.contest(group * LANES + lane as usize, new));
            }
        }
        if lost.iter().map(Range::len).sum::<usize>() == new.pixels().len() {
            return;
        }
        lost.sort_unstable_by_key(|pixels| pixels.start);
        let mut start = new.start;
        for pixels in lost.iter().chain([&(new.end..new.end)]) {
            if start < pixels.start {
                self.push(new.part(start..pixels.start));
            }
            start = pixels.end;
        }
    }
    // ANCHOR_END: insert

    /// Takes from one old span what `new` wins of it, and returns what `new` does not.
    #[inline(always)]
    fn contest(&mut self, index: usize, new: &DepthSpan) -> Option<Range<i32>> {
        let old = self.spans[index];
        let (shared, won) = (old.start.max(new.start)..old.end.min(new.end), nearer(new, &old));
        if won.is_empty() {
            return Some(shared);
        }
        let (left, right) = (old.part(old.start..won.start), old.part(won.end..old.end));
        match (left.start < left.end, right.start < right.end) {
            (false, false) => self.remove(index),
            (false, true) => self.set(index, right),
            (true, false) => self.set(index, left),
            (true, true) => {
                self.set(index, left);
                self.push(right);
            }
        }
        [shared.start..won.start, won.end..shared.end].into_iter().find(|rest| !rest.is_empty())
    }
}
