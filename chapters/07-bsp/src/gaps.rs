//! What is left of the screen, when whatever comes first is in front.

use ch03_zbuffer::DepthSpan;
use std::ops::Range;

// ANCHOR: gaps
/// For each line, the runs of pixels that nothing has covered yet, from left to right.
#[derive(Clone, Debug, Default)]
pub struct Gaps {
    lines: Vec<Vec<Range<i32>>>,
}
// ANCHOR_END: gaps

impl Gaps {
    /// Starts again, with all of a frame of this size open.
    pub fn reset(&mut self, (width, height): (usize, usize)) {
        self.lines.resize_with(height, Vec::new);
        for gaps in &mut self.lines {
            gaps.clear();
            gaps.push(0..width as i32);
        }
    }

    // ANCHOR: cover
    /// Closes the pixels of `span`, and calls `keep` with each part of it that was open.
    /// Panics if there is no such line.
    #[inline]
    pub fn cover(&mut self, span: DepthSpan, mut keep: impl FnMut(DepthSpan)) {
        let gaps = &mut self.lines[span.line as usize];
        let mut index = gaps.partition_point(|gap| gap.end <= span.start);
        while let Some(&Range { start, end }) = gaps.get(index).filter(|gap| gap.start < span.end) {
            keep(span.part(start.max(span.start)..end.min(span.end)));
            match (start < span.start, span.end < end) {
                (false, false) => drop(gaps.remove(index)),
                (false, true) => gaps[index].start = span.end,
                (true, has_right_end) => {
                    gaps[index].end = span.start;
                    index += 1;
                    if has_right_end {
                        gaps.insert(index, span.end..end);
                    }
                }
            }
        }
    }
    // ANCHOR_END: cover

    // ANCHOR: any_open
    /// Whether a pixel is open in these columns of these lines, which must be in the frame.
    pub fn any_open(&self, [columns, mut lines]: [Range<i32>; 2]) -> bool {
        let meets = |gap: &Range<i32>| gap.start < columns.end && columns.start < gap.end;
        !columns.is_empty() && lines.any(|line| self.lines[line as usize].iter().any(meets))
    }
    // ANCHOR_END: any_open
}
