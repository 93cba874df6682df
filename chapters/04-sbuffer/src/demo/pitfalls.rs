//! The contest between two spans, done wrong on purpose.

use crate::{SBuffer, nearer};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Shader, Visibility};
use std::ops::Range;

pub(super) const ALL: &[(&str, &str)] = &[
    ("one-end", "compare depths only at the first shared pixel"),
    ("off-by-one", "forget the + 1 at the crossing"),
];

type Contest = fn(&DepthSpan, &DepthSpan) -> Range<i32>;

/// The wrong contest with this name.
pub(super) fn contest(pitfall: &str) -> Option<Contest> {
    match pitfall {
        "one-end" => Some(one_end),
        "off-by-one" => Some(off_by_one),
        _ => None,
    }
}

fn shared(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    new.start.max(old.start)..new.end.min(old.end)
}

fn one_end(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    let shared = shared(new, old);
    if new.depth_at(shared.start) > old.depth_at(shared.start) { shared } else { 0..0 }
}

fn off_by_one(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    let (won, shared) = (nearer(new, old), shared(new, old));
    if won.is_empty() {
        won
    } else {
        (won.start - 1).max(shared.start)..(won.end + 1).min(shared.end)
    }
}

/// An S-buffer that holds another contest than its own.
pub(super) struct Judged<'a>(
    pub(super) &'a mut SBuffer,
    pub(super) &'a dyn Fn(&DepthSpan, &DepthSpan) -> Range<i32>,
);

impl Visibility for Judged<'_> {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        self.0.reset(frame.width(), frame.height());
        spans.for_each(|span| self.0.insert_by(&span, self.1));
        self.0.shade(shader, frame)
    }
}
