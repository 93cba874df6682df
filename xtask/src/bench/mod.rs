//! `cargo xtask bench`: the race between the z-buffer and the S-buffer, and its place in the book.

mod chart;
mod criterion;
mod run;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use chart::chart;
pub(crate) use run::Runs;
pub(crate) use table::table;

use crate::workspace::{Workspace, output};
use anyhow::{Context, Result, ensure};
use run::Run;
use std::fs;
use std::process::Command;
use std::time::SystemTime;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// Runs the benchmarks, prints the comparison, and stores it for the book.
pub(crate) fn race(workspace: &Workspace, filter: Option<&str>, record: bool) -> Result<()> {
    // Criterion gets an empty folder, so that no earlier result can pass for one of this run's.
    fs::create_dir_all(&workspace.target)?;
    let results = tempfile::tempdir_in(&workspace.target)?;
    let mut cargo = workspace.cargo();
    cargo.args(["bench", "-p", "ch04-sbuffer", "--bench", "race", "--"]).args(filter);
    let status = cargo.env("CRITERION_HOME", results.path()).status()?;
    ensure!(status.success(), "the benchmarks failed ({status})");

    let words = ["cargo", "xtask", "bench"].into_iter().chain(filter);
    let run = Run {
        cpu: cpu_name(),
        rustc: output(Command::new("rustc").arg("--version"))?,
        date: humantime::format_rfc3339(SystemTime::now()).to_string()[..10].to_owned(),
        command: shlex::try_join(words.chain(record.then_some("--record")))?,
        races: criterion::read(results.path())?,
    };
    println!("\n{}", table::for_terminal(&run));
    let file = if record { Runs::books_file(workspace) } else { Runs::readers_file(workspace) };
    run.save(&file).with_context(|| format!("cannot write {}", file.display()))?;
    println!("Stored in {}; `cargo xtask book` charts it in chapter 4.", file.display());
    Ok(())
}

fn cpu_name() -> String {
    let cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    let system = System::new_with_specifics(cpus);
    let brand = system.cpus().first().map(|cpu| cpu.brand().trim());
    brand.filter(|brand| !brand.is_empty()).unwrap_or(std::env::consts::ARCH).to_owned()
}
