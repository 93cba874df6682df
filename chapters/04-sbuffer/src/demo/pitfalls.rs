//! The contest between two spans, done wrong on purpose.

use crate::{SBuffer, nearer};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Shader, Visibility};
use std::ops::Range;

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        OneEnd = "one-end": "compare depths only at the first shared pixel",
        OffByOne = "off-by-one": "forget the + 1 at the crossing",
    }
}

pub(super) type Contest = fn(&DepthSpan, &DepthSpan) -> Range<i32>;

/// The contest to hold.
pub(super) fn contest(pitfall: Option<Pitfall>) -> Contest {
    match pitfall {
        Some(Pitfall::OneEnd) => one_end,
        Some(Pitfall::OffByOne) => off_by_one,
        None => nearer,
    }
}

/// The pitfall `one-end`: the first shared pixel decides for all.
pub fn one_end(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    let shared = shared(new, old);
    if new.depth_at(shared.start) > old.depth_at(shared.start) { shared } else { 0..0 }
}

/// The pitfall `off-by-one`: the new span wins one pixel more at a crossing.
pub fn off_by_one(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    let (won, shared) = (nearer(new, old), shared(new, old));
    if won.is_empty() {
        won
    } else {
        (won.start - 1).max(shared.start)..(won.end + 1).min(shared.end)
    }
}

fn shared(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    new.start.max(old.start)..new.end.min(old.end)
}

/// An S-buffer that holds another contest than its own.
#[derive(Clone)]
pub struct WithContest<C> {
    pub(super) sbuffer: SBuffer,
    pub(super) contest: C,
}

impl<C: Fn(&DepthSpan, &DepthSpan) -> Range<i32>> WithContest<C> {
    /// Puts `contest` in the place of [`nearer`]. It must give only pixels that both spans share.
    pub fn by(contest: C) -> Self {
        Self { sbuffer: SBuffer::default(), contest }
    }
}

impl<C: Fn(&DepthSpan, &DepthSpan) -> Range<i32>> Visibility for WithContest<C> {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        self.sbuffer.reset(frame.width(), frame.height());
        spans.for_each(|span| self.sbuffer.insert_by(&span, &self.contest));
        self.sbuffer.shade(shader, frame)
    }
}
