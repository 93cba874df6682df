//! `cargo xtask e2e`: the book in Chromium, the windows under Xvfb, and maps beside Tiled's.

use crate::book;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

const SUITES: [&str; 7] = ["pages", "manners", "card", "editor", "doom", "windows", "tiled"];

/// Builds all that the tests in `book/figures/e2e` drive, and runs those that match `filter`.
pub(crate) fn run(
    workspace: &Workspace,
    filter: Option<&str>,
    corpus: Option<&Path>,
) -> Result<()> {
    let find = |folder: &Path| fs::canonicalize(folder).context(folder.display().to_string());
    let corpus = corpus.map(find).transpose()?;
    let site = book::build_live(workspace)?;
    succeed(workspace.cargo().args(["build", "--workspace", "--bins", "--examples"]))?;

    if filter.is_none_or(|filter| filter == "freedoom") {
        walk_freedoom(workspace, corpus.as_deref())?;
    }

    let folder = workspace.root.join("book/figures");
    succeed(Command::new("npm").args(["ci", "--no-audit", "--no-fund"]).current_dir(&folder))?;
    let mut node = Command::new("node");
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=1"]);
    node.args(filter.map(|filter| format!("--test-name-pattern={filter}")));
    node.args(SUITES.map(|suite| format!("e2e/{suite}.test.js")));
    node.envs(corpus.map(|folder| ("CORPUS", folder)));
    succeed(
        node.current_dir(folder).env("BOOK", site).env("PROGRAMS", workspace.target.join("debug")),
    )
}

/// Every WAD in the corpus is laid over Freedoom, and walked too.
fn walk_freedoom(workspace: &Workspace, corpus: Option<&Path>) -> Result<()> {
    let files = corpus.into_iter().flat_map(WalkDir::new).flatten().map(|entry| entry.into_path());
    let is_wad = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wad"));
    let mut cargo = workspace.cargo();
    cargo.args([
        "test",
        "--workspace",
        "--test=all",
        "--",
        "freedoom::",
        "--ignored",
        "--nocapture",
    ]);
    succeed(cargo.env("PWADS", std::env::join_paths(files.filter(is_wad))?))
}

fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("these tests need {program}, which cannot be run"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
