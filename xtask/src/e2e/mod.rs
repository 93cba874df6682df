//! `cargo xtask e2e`: the book in Chromium, the windows under Xvfb, and maps beside Tiled's.

mod foreign;

use crate::book;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

const SUITES: &[&str] =
    &["pages", "manners", "readers", "card", "editor", "kills", "doom", "windows", "tiled"];

pub(crate) struct Wishes<'a> {
    /// Only the tests whose names match it are run.
    pub(crate) filter: Option<&'a str>,
    pub(crate) corpus: Option<&'a Path>,
    /// Another browser or system, in the place of the usual tests.
    pub(crate) on: Option<&'a str>,
    pub(crate) kills: u16,
}

/// Builds all that the tests in `book/figures/e2e` drive, and runs them.
pub(crate) fn run(workspace: &Workspace, wishes: &Wishes) -> Result<()> {
    let &Wishes { filter, corpus, on, kills } = wishes;
    match on {
        Some("wine") => return foreign::wine(workspace),
        Some("arm") => return foreign::arm(workspace),
        Some(browser) => {
            book::build_live(workspace)?;
            return succeed(node(workspace, &["browsers"], None)?.env("ON", browser));
        }
        None => {}
    }
    let find = |folder: &Path| fs::canonicalize(folder).context(folder.display().to_string());
    let corpus = corpus.map(find).transpose()?;
    book::build_live(workspace)?;
    succeed(workspace.cargo().args(["build", "--workspace", "--bins", "--examples"]))?;

    if filter.is_none_or(|filter| filter == "freedoom") {
        walk_freedoom(workspace, corpus.as_deref())?;
    }
    let mut node = node(workspace, SUITES, filter)?;
    succeed(node.envs(corpus.map(|folder| ("CORPUS", folder))).env("KILLS", kills.to_string()))
}

/// Installs the tests' packages, and returns the command that runs these suites.
fn node(workspace: &Workspace, suites: &[&str], filter: Option<&str>) -> Result<Command> {
    let folder = workspace.root.join("book/figures");
    succeed(Command::new("npm").args(["ci", "--no-audit", "--no-fund"]).current_dir(&folder))?;
    let mut node = Command::new("node");
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=1"]);
    node.args(filter.map(|filter| format!("--test-name-pattern={filter}")));
    node.args(suites.iter().map(|suite| format!("e2e/{suite}.test.js")));
    node.current_dir(folder).env("BOOK", book::folder(workspace));
    node.env("PROGRAMS", workspace.target.join("debug"));
    Ok(node)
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
