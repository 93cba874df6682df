//! Spans that have been made, and wait to be drawn.

use ch03_zbuffer::{Depth, DepthSpan};
use fearless_simd::i32x8;
use fearless_simd::prelude::*;

const ROOM: usize = 264;

// ANCHOR: queue
/// It has room for eight triangles' spans in a band of 32 lines.
#[derive(Clone, Debug)]
pub struct SpanQueue {
    /// A list for each field of a `DepthSpan`.
    fields: [[i32; ROOM]; 6],
    count: usize,
}

impl SpanQueue {
    /// All eight lanes are written down. Those after `count` are overwritten by the next.
    #[inline(always)]
    pub(crate) fn push<S: Simd>(&mut self, spans: [i32x8<S>; 6], count: i32) {
        let first = self.count;
        for (field, lanes) in self.fields.iter_mut().zip(spans) {
            lanes.store_slice(&mut field[first..first + 8]);
        }
        self.count = first + count as usize;
    }
    // ANCHOR_END: queue

    #[inline(always)]
    pub(crate) fn is_full(&self) -> bool {
        self.count > ROOM - 8
    }

    /// Takes them all out, in order.
    #[inline(always)]
    pub fn drain(&mut self) -> impl ExactSizeIterator<Item = DepthSpan> {
        let count = std::mem::take(&mut self.count).min(ROOM);
        let [line, start, end, depth, step, surface] = &self.fields;
        (0..count).map(move |n| DepthSpan {
            line: line[n],
            start: start[n],
            end: end[n],
            depth: Depth::from_bits(depth[n]),
            step: Depth::from_bits(step[n]),
            surface: surface[n] as u32,
        })
    }
}

impl Default for SpanQueue {
    fn default() -> Self {
        Self { fields: [[0; ROOM]; 6], count: 0 }
    }
}
