//! Compiles one answer with its check, and runs the two.

use super::list::Exercise;
use crate::workspace::{Workspace, executables};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;
use tempfile::TempDir;

/// Of a report, so many lines are shown from each end.
const LINES_AT_AN_END: usize = 50;
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Solved,
    Wrong,
    /// It panicked, hung or crashed.
    Stopped,
}

/// One answer, in a program of its own, so that another check can be compiled while it runs.
pub(super) struct Attempt {
    program: PathBuf,
    /// Which of the program's answers it is.
    number: usize,
    _folder: Rc<TempDir>,
}

pub(super) fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("exercises")
}

impl Attempt {
    /// Compiles all the answers into one program, and gives an attempt for each. `None` if any does
    /// not compile. What the compiler has to say goes to `complaints`.
    pub(super) fn build(
        workspace: &Workspace,
        answers: &[(&Exercise, PathBuf)],
        complaints: Stdio,
    ) -> Result<Option<Vec<Self>>> {
        let shared = folder(workspace);
        fs::create_dir_all(&shared)?;
        // Cargo leaves every attempt at the same path.
        let lock = File::create(shared.join("lock"))?;
        lock.lock()?;
        let main = shared.join("main.rs");
        fs::write(&main, source(answers))?;

        let modules = BTreeSet::from_iter(answers.iter().map(|(exercise, _)| exercise.module()));
        let features = Vec::from_iter(modules).join(",");
        let mut cargo = workspace.cargo();
        cargo.args(["rustc", "--package=span-exercises", "--bin=attempt", "--no-default-features"]);
        cargo.args(["--features", &features]);
        cargo.arg("--config=profile.dev.package.span-exercises.opt-level=2");
        // A chapter's first check takes a while, and Cargo's progress says why.
        let compiled_before = shared.join(format!("{features}.compiled"));
        cargo.args(compiled_before.exists().then_some("--quiet"));
        let remap = format!("--remap-path-prefix={}=", workspace.root.display());
        let flags = ["--", "--cfg=attempt", "-Cdebug-assertions=on", &remap];
        let built = executables(cargo.env("SPAN_ATTEMPT", &main).stderr(complaints), &flags)?;
        let Some(executable) = built.and_then(|mut only| only.pop()) else { return Ok(None) };
        File::create(compiled_before)?;
        let own = Rc::new(tempfile::tempdir_in(&shared)?);
        let program = own.path().join(executable.file_name().unwrap_or_default());
        fs::copy(&executable, &program)?;
        let attempt = |number| Self { program: program.clone(), number, _folder: Rc::clone(&own) };
        Ok(Some((0..answers.len()).map(attempt).collect()))
    }

    /// The verdict and the report. A failure is drawn into `picture`.
    pub(super) fn check(&self, picture: &Path) -> Result<(Verdict, String)> {
        let (mut reader, writer) = std::io::pipe()?;
        let mut child = self
            .scene()
            .env("SPAN_PICTURE", picture)
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()
            .context("cannot run the check")?;
        let mut printed = Vec::new();
        reader.read_to_end(&mut printed)?;
        let last = printed.rsplit(|&byte| byte == b'\x0c').next().unwrap_or_default();
        let report = shorten(&String::from_utf8_lossy(last));
        Ok(match child.wait()?.code() {
            Some(10) => (Verdict::Solved, report),
            Some(11) => (Verdict::Wrong, report),
            Some(12) => (Verdict::Stopped, report),
            _ => {
                let cause = "Your code stopped the check on this case. If it ran out of stack or \
                             memory, look for a loop or a recursion that does not end.";
                (Verdict::Stopped, format!("{report}\n\n{cause}"))
            }
        })
    }

    /// The chapter's program, with the answer in it.
    pub(super) fn scene(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.env("SPAN_ANSWER", self.number.to_string()).env_remove("SPAN_PICTURE");
        command
    }
}

/// A `main` that runs the answer whose number is in `SPAN_ANSWER`.
fn source(answers: &[(&Exercise, PathBuf)]) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for (number, (exercise, path)) in answers.iter().enumerate() {
        let yours = if answers.len() == 1 { "yours".into() } else { format!("answer_{number}") };
        let (chapter, function) = (exercise.module(), exercise.function());
        modules += &format!("#[allow(warnings)]\n#[path = {path:?}]\nmod {yours};\n");
        arms += &format!(
            "        // The function must keep its name, its `pub` and its types.\n        \
             Ok(\"{number}\") => span_exercises::{chapter}::{function}().main({yours}::{function}),\n"
        );
    }
    format!(
        "{modules}\nfn main() -> std::process::ExitCode {{\n    \
         match std::env::var(\"SPAN_ANSWER\").as_deref() {{\n{arms}        \
         _ => unreachable!(\"xtask names an answer\"),\n    }}\n}}\n"
    )
}

/// An answer may print a great deal.
fn shorten(report: &str) -> String {
    let cut = |line: &str| line.chars().take(LONGEST_LINE).collect::<String>();
    let mut lines = Vec::from_iter(report.lines().map(cut));
    if lines.len() > 2 * LINES_AT_AN_END {
        let middle = LINES_AT_AN_END..lines.len() - LINES_AT_AN_END;
        lines.splice(middle.clone(), [format!("[{} more lines]", middle.len())]);
    }
    lines.join("\n")
}
