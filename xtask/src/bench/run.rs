//! The results of a race, as they are stored.

use crate::book::html::escape;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

pub(super) const ZBUFFER: &str = "z-buffer";
pub(super) const SBUFFER: &str = "S-buffer";

/// Milliseconds a frame: the estimate, and the ends of its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Time {
    pub(super) ms: f64,
    pub(super) low: f64,
    pub(super) high: f64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Race {
    pub(super) scene: String,
    pub(super) zbuffer: Time,
    pub(super) sbuffer: Time,
}

impl Race {
    /// How many doublings faster the S-buffer is; negative where the z-buffer wins.
    pub(super) fn lead(&self) -> f64 {
        (self.zbuffer.ms / self.sbuffer.ms).log2()
    }

    /// Neither wins if their intervals overlap.
    pub(super) fn winner(&self) -> Option<&'static str> {
        let beats = |one: Time, other: Time| one.high < other.low;
        let zbuffer = beats(self.zbuffer, self.sbuffer).then_some(ZBUFFER);
        zbuffer.or(beats(self.sbuffer, self.zbuffer).then_some(SBUFFER))
    }

    /// The slower time over the faster.
    pub(super) fn factor(&self) -> String {
        match self.lead().abs().exp2() {
            factor @ ..1.095 => format!("{factor:.2}"),
            factor @ ..9.95 => format!("{factor:.1}"),
            factor => format!("{factor:.0}"),
        }
    }
}

/// A time to about three figures.
pub(super) fn rounded(ms: f64) -> String {
    let decimals = [99.95, 9.995, 0.9995].iter().filter(|&&limit| ms < limit).count();
    format!("{ms:.decimals$}")
}

#[derive(Serialize, Deserialize)]
pub(super) struct Run {
    pub(super) cpu: String,
    pub(super) rustc: String,
    pub(super) date: String,
    pub(super) command: String,
    pub(super) races: Vec<Race>,
}

impl Run {
    pub(super) fn save(&self, file: &Path) -> Result<()> {
        Ok(fs::write(file, serde_json::to_string_pretty(self)? + "\n")?)
    }

    fn load(file: &Path) -> Result<Self> {
        let load = || {
            let run: Self = serde_json::from_slice(&fs::read(file)?)?;
            let timed = |race: &Race| race.zbuffer.ms > 0.0 && race.lead().is_finite();
            ensure!(run.races.iter().all(timed), "a time is not positive");
            Ok(run)
        };
        load().with_context(|| format!("cannot read {}", file.display()))
    }

    fn race(&self, scene: &str) -> Option<&Race> {
        self.races.iter().find(|race| race.scene == scene)
    }

    fn credit(&self, whose: &str) -> String {
        let machine = escape(&format!("{}, {}, {}", self.cpu, self.rustc, self.date));
        format!(
            "<p class=\"machine\">{whose}: {machine}, <code>{}</code></p>",
            escape(&self.command)
        )
    }
}

/// The book's own run, and the reader's if there is one.
pub(crate) struct Runs {
    book: Run,
    reader: Option<Run>,
}

impl Runs {
    pub(super) fn books_file(workspace: &Workspace) -> PathBuf {
        workspace.root.join("book/benchmarks.json")
    }

    pub(crate) fn readers_file(workspace: &Workspace) -> PathBuf {
        workspace.target.join("benchmarks.json")
    }

    pub(crate) fn load(workspace: &Workspace) -> Result<Self> {
        let book = Run::load(&Self::books_file(workspace))?;
        let file = Self::readers_file(workspace);
        Ok(Self { book, reader: file.exists().then(|| Run::load(&file)).transpose()? })
    }

    /// The winner's factor in the book's run, which is the one that the prose describes.
    pub(crate) fn ratio(&self, scene: &str) -> Result<String> {
        let scenes: Vec<_> = self.book.races.iter().map(|race| &race.scene).collect();
        let unknown = || format!("the book's run has no scene `{scene}`, only {scenes:?}");
        Ok(self.book.race(scene).with_context(unknown)?.factor())
    }

    /// Each of the book's races with the reader's of the same scene, the S-buffer's best first.
    pub(super) fn pairs(&self) -> Vec<(&Race, Option<&Race>)> {
        let readers = |scene| self.reader.as_ref().and_then(|run| run.race(scene));
        let mut pairs: Vec<_> = self.book.races.iter().map(|r| (r, readers(&r.scene))).collect();
        pairs.sort_by(|(a, _), (b, _)| b.lead().total_cmp(&a.lead()));
        pairs
    }

    /// A `figcaption` that says where and how the times were taken.
    pub(super) fn caption(&self, explanation: &str) -> String {
        let readers = self.reader.as_ref().map(|run| run.credit("Yours")).unwrap_or_default();
        let books = self.book.credit("The book’s run");
        format!("<figcaption><p>{explanation}</p>{books}{readers}</figcaption>")
    }
}
