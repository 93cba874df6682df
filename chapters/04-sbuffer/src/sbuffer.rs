//! The S-buffer: for every line, the spans that are in front so far.

use crate::{line, nearer};
use ch03_zbuffer::{Depth, DepthSpan, FARTHEST};
use std::ops::Range;

// ANCHOR: sbuffer
/// The surface of the pixels that nothing has covered.
pub const BACKGROUND: u32 = u32::MAX;

/// Every pixel of every line belongs to exactly one span: the nearest that has been inserted.
#[derive(Clone, Debug, Default)]
pub struct SBuffer {
    lines: Vec<Vec<DepthSpan>>,
}

impl SBuffer {
    /// Starts again with `lines` lines of `length` pixels, each one span of [`BACKGROUND`].
    pub fn reset(&mut self, length: usize, lines: usize) {
        self.lines.resize_with(lines, Vec::new);
        for (line, spans) in (0..).zip(&mut self.lines) {
            spans.clear();
            spans.push(DepthSpan {
                line,
                start: 0,
                end: length as i32,
                depth: FARTHEST,
                step: Depth::ZERO,
                surface: BACKGROUND,
            });
        }
    }

    /// Adds the parts of `span` that are nearer than what is there. On a tie, the older stays.
    /// Pixels beyond the ends of the line are ignored. Panics if there is no such line.
    #[inline]
    pub fn insert(&mut self, span: &DepthSpan) {
        self.insert_by(span, nearer);
    }
    // ANCHOR_END: sbuffer

    /// Like [`insert`](Self::insert), with `contest(new, old)` in the place of [`nearer`].
    #[inline]
    pub fn insert_by(
        &mut self,
        span: &DepthSpan,
        contest: impl Fn(&DepthSpan, &DepthSpan) -> Range<i32>,
    ) {
        if span.start < span.end {
            line::insert(&mut self.lines[span.line as usize], span, contest);
        }
    }

    /// The spans of one line, in order. Panics if there is no such line.
    pub fn line(&self, line: usize) -> &[DepthSpan] {
        &self.lines[line]
    }

    /// Every span, line by line. Together they cover each pixel once.
    pub fn spans(&self) -> impl Iterator<Item = &DepthSpan> {
        self.lines.iter().flatten()
    }

    // ANCHOR: visible_parts
    /// The parts of `span` that an insert would keep, in order, without changing anything.
    pub fn visible_parts(&self, span: DepthSpan) -> impl Iterator<Item = DepthSpan> {
        let spans = self.line(span.line as usize);
        spans[line::find(spans, span.start)..]
            .iter()
            .take_while(move |old| old.start.max(span.start) < span.end)
            .map(move |old| nearer(&span, old))
            .filter(|won| !won.is_empty())
            .map(move |won| span.part(won))
    }
    // ANCHOR_END: visible_parts
}
