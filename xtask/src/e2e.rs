//! `cargo xtask e2e`: the book in Chromium, and the windows under Xvfb.

use crate::book;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::process::Command;

/// Builds all that the tests in `book/figures/e2e` drive, and runs those that match `filter`.
pub(crate) fn run(workspace: &Workspace, filter: Option<&str>) -> Result<()> {
    let site = book::build_live(workspace)?;
    succeed(workspace.cargo().args(["build", "--workspace", "--exclude=xtask", "--bins"]))?;

    let folder = workspace.root.join("book/figures");
    succeed(Command::new("npm").args(["ci", "--no-audit", "--no-fund"]).current_dir(&folder))?;
    let mut node = Command::new("node");
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=1"]);
    node.args(filter.map(|filter| format!("--test-name-pattern={filter}")));
    node.args(["e2e/pages.test.js", "e2e/manners.test.js", "e2e/windows.test.js"]);
    succeed(
        node.current_dir(folder).env("BOOK", site).env("PROGRAMS", workspace.target.join("debug")),
    )
}

fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("these tests need {program}, which cannot be run"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
