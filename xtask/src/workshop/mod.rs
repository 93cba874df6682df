//! `cargo xtask workshop`. It builds the programs; `chapters/support/workshop` judges them.

mod proof;
mod starter;

pub(crate) use proof::prove;
pub(crate) use starter::create;

use crate::watch::Watcher;
use crate::workspace::{self, Workspace, executables};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// In the order in which the checker takes them.
const RIVALS: [&str; 3] = ["ch03-zbuffer", "ch04-sbuffer", "ch09-speed"];

/// The checker's exit code for a program that passes `large`, and fails a later milestone.
const FAILED_AFTER_LARGE: i32 = 3;

pub(crate) enum Entrant {
    /// The folder of a crate.
    Crate(PathBuf),
    Program(PathBuf),
}

pub(crate) struct Wishes {
    pub(crate) entrant: Entrant,
    /// For the program, after the checker's own, and before those that a milestone adds.
    pub(crate) arguments: Vec<OsString>,
    pub(crate) from: Option<String>,
    pub(crate) until: Option<String>,
    pub(crate) watch: bool,
}

/// Where a failure's files go.
fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("workshop")
}

/// Returns whether every milestone passes. With `watch`, it does not return.
pub(crate) fn check(workspace: &Workspace, wishes: &Wishes) -> Result<bool> {
    let watched = match &wishes.entrant {
        Entrant::Crate(folder) => {
            let manifest = folder.join("Cargo.toml");
            let advice =
                "`cargo xtask workshop new DIR` makes a crate, and --program checks a program";
            ensure!(manifest.is_file(), "there is no {}: {advice}", manifest.display());
            vec![manifest, folder.join("src")]
        }
        Entrant::Program(path) => vec![path.clone()],
    };
    let [checker] = packages(workspace, ["span-workshop"], &[])?;
    if !wishes.watch {
        return check_once(workspace, &checker, wishes);
    }
    let mut watcher = Watcher::new(watched);
    loop {
        if let Err(error) = check_once(workspace, &checker, wishes) {
            eprintln!("error: {error:#}");
        }
        say!("\nWaiting for you to save. Ctrl+C stops.");
        watcher.wait();
        say!("\n{}\n", "=".repeat(72));
    }
}

fn check_once(workspace: &Workspace, checker: &Path, wishes: &Wishes) -> Result<bool> {
    let Some(program) = wishes.entrant.build(&[])? else {
        let first = wishes.from.as_deref().unwrap_or("triangle");
        say!("FAIL {first}\n\nYour crate does not compile. What the compiler says is above.");
        return Ok(false);
    };
    let mut climb = Command::new(checker);
    let ends = [&wishes.from, &wishes.until].map(Option::as_deref);
    climb.arg("check").arg(folder(workspace)).args(ends.map(Option::unwrap_or_default));
    let status = climb.arg(program).args(&wishes.arguments).status()?;
    let has_passed = status.success();
    if (has_passed || status.code() == Some(FAILED_AFTER_LARGE)) && ends == [None; 2] {
        let how_far = if has_passed { "That is the whole ladder" } else { "You are past `large`" };
        say!("\n{how_far}. Now for the race; its first build takes a few minutes.");
        let program = wishes.entrant.build(&["--release"])?.context("it needs --release")?;
        let mut race = Command::new(checker);
        race.arg("race").args(packages(workspace, RIVALS, &["--release"])?);
        race.arg(program).args(&wishes.arguments).status()?;
    }
    Ok(has_passed)
}

impl Entrant {
    /// `None` if it does not compile.
    fn build(&self, flags: &[&str]) -> Result<Option<PathBuf>> {
        let folder = match self {
            Self::Program(path) => return Ok(Some(path.clone())),
            Self::Crate(folder) => folder,
        };
        let built = executables(workspace::cargo().current_dir(folder).arg("build"), flags)?;
        let choose = |all: Vec<PathBuf>| {
            let first = all.into_iter().min_by_key(|it| !is_named(it, starter::NAME));
            first.with_context(|| format!("{} has no program", folder.display()))
        };
        built.map(choose).transpose()
    }
}

/// The programs of these packages of the book.
fn packages<const N: usize>(
    workspace: &Workspace,
    names: [&str; N],
    flags: &[&str],
) -> Result<[PathBuf; N]> {
    let mut cargo = workspace.cargo();
    cargo.arg("build").args(names.map(|name| format!("--package={name}")));
    let built =
        executables(&mut cargo, flags)?.with_context(|| format!("cannot build {names:?}"))?;
    Ok(names.map(|name| built.iter().find(|it| is_named(it, name)).cloned().unwrap_or_default()))
}

fn is_named(program: &Path, name: &str) -> bool {
    program.file_stem().is_some_and(|stem| stem == name)
}
