//! Asks `book/figures` for pictures, counters and help texts. It is a separate program so that an
//! edit to a chapter redraws the book, and a chapter that does not compile cannot break xtask.

use super::Strictness;
use crate::workspace::{Workspace, output};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::Seek;
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) enum Job {
    Still { program: String, arguments: Vec<String>, png: Option<PathBuf> },
    Help { program: String },
}

#[derive(Clone, Deserialize)]
pub(super) enum Answer {
    Still(Box<Still>),
    Help(String),
    Failed(String),
    /// The chapters have not been compiled yet.
    #[serde(skip)]
    Pending,
}

#[derive(Clone, Default, Deserialize)]
pub(super) struct Still {
    /// What the page's script needs to open the same scene.
    pub(super) request: Value,
    pub(super) status: Status,
    /// By name, with their help.
    pub(super) widgets: BTreeMap<String, (String, Widget)>,
    pub(super) takes_files: bool,
}

#[derive(Clone, Default, Deserialize)]
pub(super) struct Status {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) keys: String,
    /// Each one's name and key.
    pub(super) actions: Vec<(String, String)>,
    pub(super) values: BTreeMap<String, Option<String>>,
    pub(super) counters: BTreeMap<String, u64>,
    pub(super) notes: Vec<(String, String)>,
    pub(super) progress: Option<(u64, u64)>,
}

#[derive(Clone, Deserialize)]
pub(super) enum Widget {
    Switch(bool),
    /// The chosen option, and each with its meaning.
    Choice(String, Vec<(String, String)>),
    /// The value, the least and the most.
    Slider(f64, f64, f64),
}

/// An answer for each job, in order.
pub(super) fn paint(
    workspace: &Workspace,
    jobs: &[Job],
    strictness: Strictness,
) -> Result<Vec<Answer>> {
    eprintln!("Compiling the chapters, which draw the figures (slow only the first time)");
    let mut built = compile(workspace, &["--keep-going"])?;
    if built.program.is_none() && strictness == Strictness::Lenient {
        eprintln!("Leaving out the chapters that do not compile");
        let features = built.chapters.join(",");
        built = compile(workspace, &["--no-default-features", "--features", &features])?;
    }
    let program = built.program.context("book/figures, or a chapter, does not compile")?;

    eprintln!("Running the demos {} times", jobs.len());
    let mut list = tempfile::tempfile()?;
    serde_json::to_writer(&list, jobs)?;
    list.rewind()?;
    let answers = output(Command::new(program).current_dir(&workspace.root).stdin(list))?;
    let answers: Vec<Answer> = serde_json::from_str(&answers).context("bad list of answers")?;
    ensure!(answers.len() == jobs.len(), "book/figures left jobs unanswered");
    Ok(answers)
}

#[derive(Default)]
struct Built {
    program: Option<PathBuf>,
    /// Those that compiled, among the ones that are features of `book/figures`.
    chapters: Vec<String>,
}

fn compile(workspace: &Workspace, flags: &[&str]) -> Result<Built> {
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--package=span-figures", "--bin=span-figures"]);
    cargo.arg("--message-format=json-render-diagnostics");
    let messages = cargo.args(flags).stderr(Stdio::inherit()).output()?.stdout;

    let manifest = super::site::read(&workspace.root, "book/figures/Cargo.toml")?;
    let mut built = Built::default();
    for message in serde_json::Deserializer::from_slice(&messages).into_iter::<Value>() {
        let message = message?;
        let package = message["target"]["name"].as_str().unwrap_or_default().replace('_', "-");
        if let Some(path) = message["executable"].as_str() {
            built.program = Some(path.into());
        } else if manifest.contains(&format!("\n    \"{package}\",")) {
            built.chapters.push(package);
        }
    }
    Ok(built)
}
