//! A z-buffer and an S-buffer, on one case.

use super::run::{Entry, Run, Runs, factor};
use anyhow::Result;

pub(super) const ZBUFFER: &str = "z-buffer";
pub(super) const SBUFFER: &str = "S-buffer";

#[derive(Clone, Copy)]
pub(super) struct Race<'a> {
    pub(super) zbuffer: &'a Entry,
    pub(super) sbuffer: &'a Entry,
}

impl<'a> Race<'a> {
    pub(super) fn between([zbuffer, sbuffer]: [&str; 2], case: &str, run: &'a Run) -> Result<Self> {
        Ok(Self { zbuffer: run.need(case, zbuffer)?, sbuffer: run.need(case, sbuffer)? })
    }

    /// Chapter 4's two.
    pub(super) fn on(case: &str, run: &'a Run) -> Option<Self> {
        Self::between([ZBUFFER, SBUFFER], case, run).ok()
    }

    pub(super) fn tuned(case: &str, run: &'a Run) -> Option<Self> {
        Self::between(["tuned z-buffer", "tuned S-buffer"], case, run).ok()
    }

    /// Each of the book's races on a scene, with the reader's; the S-buffer's best first.
    pub(super) fn pairs(runs: &'a Runs) -> Vec<(Self, Option<Self>)> {
        let scenes = runs.book.cases().into_iter().filter(|case| !case.starts_with("sheets:"));
        let readers = |case| runs.reader.as_ref().and_then(|run| Self::on(case, run));
        let mut pairs = Vec::from_iter(
            scenes.filter_map(|case| Some((Self::on(case, &runs.book)?, readers(case)))),
        );
        pairs.sort_by(|(a, _), (b, _)| b.lead().total_cmp(&a.lead()));
        pairs
    }

    pub(super) fn scene(self) -> &'a str {
        &self.zbuffer.case
    }

    /// How many doublings faster the S-buffer is; negative where the z-buffer wins.
    pub(super) fn lead(self) -> f64 {
        (self.zbuffer.ms / self.sbuffer.ms).log2()
    }

    /// It takes a clear lead to win.
    pub(super) fn winner(self) -> &'a str {
        let both = [(self.zbuffer, self.sbuffer), (self.sbuffer, self.zbuffer)];
        both.into_iter().find(|(one, other)| one.beats(other)).map_or("tie", |(one, _)| &one.method)
    }

    /// The slower time over the faster.
    pub(super) fn factor(self) -> String {
        factor(self.lead().abs().exp2())
    }
}
