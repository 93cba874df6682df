//! The results of a run of the benchmarks, as they are stored.

use crate::book::html::escape;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

/// One method on one case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entry {
    pub(super) case: String,
    pub(super) method: String,
    /// Milliseconds a frame: the estimate, and the ends of its confidence interval.
    pub(super) ms: f64,
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) pixels_shaded: Option<u64>,
    pub(super) spans: Option<u64>,
    pub(super) bytes: u64,
    /// The share of its pixels that are not the z-buffer's.
    pub(super) wrong: Option<f64>,
    /// The root of the mean square of its difference from the ideal picture, in levels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) error: Option<f64>,
}

impl Entry {
    /// A machine drifts by more than criterion's intervals say, so a small lead is a tie.
    pub(super) fn beats(&self, other: &Self) -> bool {
        self.high < other.low && self.ms * 1.5 <= other.ms
    }

    pub(super) fn with_interval(&self) -> String {
        format!("{} ({}–{})", rounded(self.ms), rounded(self.low), rounded(self.high))
    }
}

/// A time to about three figures.
pub(super) fn rounded(ms: f64) -> String {
    let decimals = [99.95, 9.995, 0.9995].iter().filter(|&&limit| ms < limit).count();
    format!("{ms:.decimals$}")
}

/// A ratio to about two.
pub(super) fn factor(ratio: f64) -> String {
    let decimals = [9.95, 1.095].iter().filter(|&&limit| ratio < limit).count();
    format!("{ratio:.decimals$}")
}

#[derive(Serialize, Deserialize)]
pub(super) struct Run {
    pub(super) cpu: String,
    pub(super) rustc: String,
    pub(super) date: String,
    pub(super) command: String,
    /// What it raced against, if not only itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) peer: Option<String>,
    /// In the order in which they ran.
    pub(super) entries: Vec<Entry>,
}

impl Run {
    /// An entry to a line, so that two runs can be compared as text.
    pub(super) fn save(&self, file: &Path) -> Result<()> {
        Ok(fs::write(
            file,
            serde_json::to_string(self)?.replace("{\"case\"", "\n{\"case\"") + "\n",
        )?)
    }

    fn load(file: &Path) -> Result<Self> {
        let load = || {
            let run: Self = serde_json::from_slice(&fs::read(file)?)?;
            ensure!(run.entries.iter().all(|entry| entry.ms > 0.0), "a time is not positive");
            Ok(run)
        };
        load().with_context(|| format!("cannot read {}", file.display()))
    }

    pub(super) fn get(&self, case: &str, method: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.case == case && entry.method == method)
    }

    pub(super) fn need(&self, case: &str, method: &str) -> Result<&Entry> {
        self.get(case, method)
            .with_context(|| format!("the book's run has no `{method}` on `{case}`"))
    }

    /// Each once.
    pub(super) fn cases(&self) -> Vec<&str> {
        let mut seen = std::collections::BTreeSet::new();
        self.entries.iter().map(|entry| &*entry.case).filter(|case| seen.insert(*case)).collect()
    }

    /// The cases named `sheets: AXIS` and then numbers, with those numbers.
    pub(super) fn along(&self, axis: &str) -> Vec<(Vec<f64>, &str)> {
        let numbers = |case: &str| {
            let rest = case.strip_prefix("sheets: ")?.strip_prefix(axis)?;
            rest.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<f64>>>()
        };
        self.cases().into_iter().filter_map(|case| Some((numbers(case)?, case))).collect()
    }

    pub(super) fn machine(&self) -> String {
        let peer = self.peer.as_ref().map_or(String::new(), |peer| format!(", {peer}"));
        format!("{}, {}{peer}", self.cpu, self.rustc)
    }

    fn credit(&self, whose: &str) -> String {
        let machine = escape(&format!("{}, {}", self.machine(), self.date));
        // The book's own command is long, and would push the figure apart if it were always open.
        let command = escape(&self.command);
        format!(
            "<details class=\"machine\"><summary>{whose}: {machine}</summary><code>{command}</code></details>"
        )
    }
}

/// Benchmarks that are run, and stored, together.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Suite {
    /// Those of parts I and II.
    Methods,
    /// The lit frames of chapters 10 and 11.
    Light,
    /// Whole frames of chapters 7, 9 and 13.
    Frames,
    /// Those of 9 and 13 against llvmpipe.
    Mesa,
}

impl Suite {
    pub(crate) const ALL: [Self; 4] = [Self::Methods, Self::Light, Self::Frames, Self::Mesa];

    /// The word after `bench`, on the command line and in a page.
    fn word(self) -> Option<&'static str> {
        [None, Some("light"), Some("frames"), Some("mesa")][self as usize]
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|suite| suite.word() == Some(word))
    }

    fn file(self) -> String {
        self.word().map_or("benchmarks.json".into(), |word| format!("benchmarks-{word}.json"))
    }
}

/// The book's own run, and the reader's if there is one.
pub(crate) struct Runs {
    pub(super) book: Run,
    pub(super) reader: Option<Run>,
}

impl Runs {
    pub(super) fn books_file(workspace: &Workspace, suite: Suite) -> PathBuf {
        workspace.root.join("book").join(suite.file())
    }

    pub(crate) fn readers_file(workspace: &Workspace, suite: Suite) -> PathBuf {
        workspace.target.join(suite.file())
    }

    pub(crate) fn load(workspace: &Workspace, suite: Suite) -> Result<Self> {
        let book = Run::load(&Self::books_file(workspace, suite))?;
        let file = Self::readers_file(workspace, suite);
        Ok(Self { book, reader: file.exists().then(|| Run::load(&file)).transpose()? })
    }

    /// The book's, and then those that only the reader has.
    pub(super) fn cases(&self) -> Vec<&str> {
        let mut cases = self.book.cases();
        let readers = self.reader.iter().flat_map(Run::cases);
        cases.extend(readers.filter(|case| !self.book.cases().contains(case)));
        cases
    }

    /// Each run, and whether it is the reader's.
    pub(super) fn both(&self) -> impl Iterator<Item = (&Run, bool)> {
        [(&self.book, false)].into_iter().chain(self.reader.iter().map(|run| (run, true)))
    }

    /// A figure, with a caption that says where and how the times were taken.
    pub(super) fn figure(&self, body: &str, explanation: &str) -> String {
        let readers = self.reader.as_ref().map(|run| run.credit("Yours")).unwrap_or_default();
        let books = self.book.credit("The book’s run");
        format!(
            "<figure class=\"bench\">{body}<figcaption><p>{explanation}</p>{books}{readers}</figcaption></figure>"
        )
    }
}
