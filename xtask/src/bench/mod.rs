//! `cargo xtask bench`: the races between the methods, and their place in the book.

mod best;
mod chart;
mod criterion;
mod curve;
mod directive;
mod grid;
mod mesa;
mod race;
mod run;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod trade;

pub(crate) use directive::{figure, number};
pub(crate) use run::{Runs, Suite};

use crate::workspace::{Workspace, output};
use anyhow::{Context, Result, ensure};
use run::{Entry, Run};
use serde::Serialize;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// What to race, as the package `span-race` reads it.
#[derive(Serialize)]
pub(crate) struct Wishes {
    #[serde(skip)]
    pub(crate) suite: Suite,
    #[serde(skip)]
    pub(crate) record: bool,
    pub(crate) filter: Option<String>,
    pub(crate) full: bool,
    pub(crate) rounds: u16,
    /// For the race against Mesa: each number to run it with, and where Mesa is if not the
    /// system's.
    #[serde(skip)]
    pub(crate) threads: Vec<u16>,
    #[serde(skip)]
    pub(crate) mesa: Option<PathBuf>,
    /// Each is a file, and then perhaps an image and flags for its camera.
    pub(crate) models: Vec<Vec<String>>,
}

/// Runs the benchmarks, prints the comparison, and stores it for the book.
pub(crate) fn race(workspace: &Workspace, wishes: &Wishes) -> Result<()> {
    fs::create_dir_all(&workspace.target)?;
    let (entries, peer) = match wishes.suite {
        Suite::Methods => {
            let targets =
                ["-p=ch04-sbuffer", "-p=ch09-speed", "--bench=race", "--features=ch09-speed/peers"];
            (with_criterion(workspace, wishes, &targets)?, None)
        }
        Suite::Light => {
            (with_criterion(workspace, wishes, &["-p=ch11-filtering", "--bench=light"])?, None)
        }
        Suite::Frames => {
            (with_criterion(workspace, wishes, &["-p=ch13-fast-shading", "--bench=frames"])?, None)
        }
        Suite::Mesa => {
            mesa::race(workspace, wishes).map(|(entries, peer)| (entries, Some(peer)))?
        }
    };
    let flags = env::args().skip(1);
    let run = Run {
        cpu: cpu_name(),
        rustc: output(Command::new("rustc").arg("--version"))?,
        date: humantime::format_rfc3339(SystemTime::now()).to_string()[..10].to_owned(),
        command: format!(
            "cargo xtask {}",
            shlex::try_join(Vec::from_iter(flags).iter().map(String::as_str))?
        ),
        peer,
        entries,
    };
    say!("\n{}", if run.peer.is_some() { mesa::for_terminal } else { table::for_terminal }(&run));
    let file =
        if wishes.record { Runs::books_file } else { Runs::readers_file }(workspace, wishes.suite);
    run.save(&file).with_context(|| format!("cannot write {}", file.display()))?;
    say!("Stored in {}; `cargo xtask book` draws it beside the book's own.", file.display());
    Ok(())
}

fn with_criterion(workspace: &Workspace, wishes: &Wishes, targets: &[&str]) -> Result<Vec<Entry>> {
    let bench = || {
        let mut cargo = workspace.cargo();
        cargo.arg("bench").args(targets);
        cargo
    };
    eprintln!("Compiling the benchmarks (slow only the first time)");
    ensure!(bench().arg("--no-run").status()?.success(), "the benchmarks do not compile");
    let mut entries = Vec::new();
    for round in 1..=wishes.rounds {
        eprintln!("Round {round} of {}", wishes.rounds);
        // Criterion gets an empty folder, so that no earlier result can pass for one of this run's.
        let (results, mut cargo) = (tempfile::tempdir_in(&workspace.target)?, bench());
        cargo.env("CRITERION_HOME", results.path());
        cargo.env("SPAN_RACE", serde_json::to_string(wishes)?);
        show_progress(cargo.args(["--quiet", "--", "--output-format=bencher"]))?;
        keep_best(&mut entries, criterion::read(results.path())?);
    }
    Ok(entries)
}

/// Other programs can only ever slow a method down, so its fastest round is its truest.
fn keep_best(best: &mut Vec<Entry>, round: Vec<Entry>) {
    for entry in round {
        match best.iter_mut().find(|it| it.case == entry.case && it.method == entry.method) {
            Some(known) if entry.ms < known.ms => *known = entry,
            Some(_) => {}
            None => best.push(entry),
        }
    }
}

/// Passes on the line that counts the cases. Criterion's own words only matter after a failure.
fn show_progress(cargo: &mut Command) -> Result<()> {
    let errors = tempfile::NamedTempFile::new()?;
    let mut child = cargo.stdout(Stdio::piped()).stderr(errors.reopen()?).spawn()?;
    for line in BufReader::new(child.stdout.take().context("it is piped")?).lines() {
        let line = line?;
        if line.starts_with('[') {
            eprintln!("{line}");
        }
    }
    let (status, errors) = (child.wait()?, fs::read_to_string(errors)?);
    let causes = errors.lines().filter(|it| !it.is_empty() && !it.starts_with("Warning: Unable"));
    ensure!(status.success(), "the benchmarks failed\n{}", Vec::from_iter(causes).join("\n"));
    Ok(())
}

fn cpu_name() -> String {
    let cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    let system = System::new_with_specifics(cpus);
    let brand = system.cpus().first().map(|cpu| cpu.brand().trim());
    let brand = brand.filter(|brand| !brand.is_empty()).unwrap_or(env::consts::ARCH);
    format!("{brand}, {} cores, {}", system.cpus().len(), instructions())
}

/// The widest that the processor has, which are those that the chapters pick.
fn instructions() -> &'static str {
    #[cfg(target_arch = "x86_64")]
    return match (is_x86_feature_detected!("avx512vbmi2"), is_x86_feature_detected!("avx2")) {
        (true, _) => "AVX-512",
        (_, true) => "AVX2",
        _ => "SSE",
    };
    #[cfg(not(target_arch = "x86_64"))]
    if cfg!(target_arch = "aarch64") { "NEON" } else { "no SIMD" }
}
