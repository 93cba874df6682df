//! The race against llvmpipe: running it, and its table.

use super::Wishes;
use super::run::{Entry, Run, Runs, factor, rounded};
use super::table::{Row, aligned, table};
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const PEER: &str = "llvmpipe";
const METHODS: [&str; 2] = ["tuned z-buffer", "tuned S-buffer"];
const HEADINGS: [&str; 6] = ["Scene", PEER, "tuned z-buffer", "tuned S-buffer", "Floor", "Floors"];
const EXPLANATION: &str = "Milliseconds a frame, as medians of interleaved rounds, and in brackets \
    how many times as fast as llvmpipe. The last column is the faster of ours, in floors.";

/// The entries, and Mesa's words for itself.
pub(super) fn race(workspace: &Workspace, wishes: &Wishes) -> Result<(Vec<Entry>, String)> {
    eprintln!("Compiling the race (slow only the first time)");
    let build = ["build", "--release", "--package=span-mesa", "--features=opengl"];
    ensure!(workspace.cargo().args(build).status()?.success(), "the race does not compile");
    let (mut entries, mut peer) = (Vec::new(), String::new());
    // Mesa reads its number of threads once, as a program starts.
    for &threads in &wishes.threads {
        let mut command = Command::new(workspace.target.join("release/span-mesa"));
        command.env("SPAN_RACE", serde_json::to_string(wishes)?);
        command.env("SPAN_THREADS", threads.to_string());
        // With none of its own, it draws on the caller's.
        command.env("LP_NUM_THREADS", if threads == 1 { 0 } else { threads }.to_string());
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("GALLIUM_DRIVER", "llvmpipe");
        if let Some(folder) = &wishes.mesa {
            let vendors = folder.join("share/glvnd/egl_vendor.d");
            ensure!(
                vendors.is_dir(),
                "{} holds no Mesa: {} is missing",
                folder.display(),
                vendors.display()
            );
            command
                .env("LD_LIBRARY_PATH", folder.join("lib"))
                .env("__EGL_VENDOR_LIBRARY_DIRS", vendors);
        }
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        for line in BufReader::new(child.stdout.take().context("it is piped")?).lines() {
            let line = line?;
            match serde_json::from_str::<Value>(&line) {
                Ok(facts) if facts["peer"].is_string() => {
                    peer = serde_json::from_value(facts["peer"].clone())?
                }
                Ok(entry) => entries.push(serde_json::from_value(entry)?),
                Err(_) => eprintln!("{line}"),
            }
        }
        ensure!(child.wait()?.success(), "the race failed");
    }
    ensure!(!entries.is_empty(), "nothing was timed: a textured case needs a texture");
    Ok((entries, peer))
}

/// How many times as fast as llvmpipe the best of these methods is, on each case with that ending.
fn factors(run: &Run, ending: &str, methods: &[&str]) -> Vec<f64> {
    let of = |case: &str| {
        let times = methods.iter().filter_map(|method| Some(run.get(case, method)?.ms));
        Some(run.get(case, PEER)?.ms / times.reduce(f64::min)?)
    };
    run.cases().into_iter().filter(|case| case.ends_with(ending)).filter_map(of).collect()
}

/// `{{#bench mesa least|mean|most ENDING; METHOD; ...}}`. The mean is the geometric one.
pub(super) fn summary(run: &Run, what: &str, ending: &str, methods: &[&str]) -> Result<String> {
    let all = factors(run, ending, methods);
    ensure!(!all.is_empty(), "the book's run has no such method on a case that ends in `{ending}`");
    Ok(factor(match what {
        "least" => all.into_iter().fold(f64::MAX, f64::min),
        "most" => all.into_iter().fold(0.0, f64::max),
        _ => (all.iter().map(|it| it.ln()).sum::<f64>() / all.len() as f64).exp(),
    }))
}

/// That of a case, or with just the ending, of the means.
fn row(run: &Run, ending: &str, key: &str) -> Option<Row> {
    if key == ending {
        let [one, other] = METHODS.map(|it| summary(run, "mean", ending, &[it]).ok());
        let cells = [
            "geometric mean".into(),
            String::new(),
            format!("({}×)", one?),
            format!("({}×)", other?),
        ];
        return Some([&cells[..], &[String::new(), String::new()]].concat());
    }
    let ms = |method| Some(run.get(key, method)?.ms);
    let (peer, floor, ours) = (ms(PEER)?, ms("floor")?, [ms(METHODS[0])?, ms(METHODS[1])?]);
    let [one, other] = ours.map(|ms| format!("{} ({}×)", rounded(ms), factor(peer / ms)));
    let scene = key.strip_suffix(ending)?.trim_end_matches([',', ' ']);
    Some(vec![
        scene.into(),
        rounded(peer),
        one,
        other,
        rounded(floor),
        factor(ours[0].min(ours[1]) / floor),
    ])
}

fn keys<'a>(cases: Vec<&'a str>, ending: &'a str) -> Vec<&'a str> {
    cases.into_iter().filter(|case| case.ends_with(ending)).chain([ending]).collect()
}

/// `{{#bench mesa factors ENDING}}`
pub(super) fn figure(runs: &Runs, ending: &str) -> Result<String> {
    table(
        runs,
        &HEADINGS,
        &keys(runs.cases(), ending),
        |run, key| row(run, ending, key),
        EXPLANATION,
    )
}

pub(super) fn for_terminal(run: &Run) -> String {
    let mut endings = Vec::new();
    for case in run.cases() {
        let ending = case.rmatch_indices(", ").nth(1).map_or(case, |(at, _)| &case[at + 2..]);
        if !endings.contains(&ending) {
            endings.push(ending);
        }
    }
    let mut rows = Vec::new();
    for ending in endings {
        rows.push([&[ending], &HEADINGS[1..]].concat().into_iter().map(String::from).collect());
        let indented = |mut row: Row| {
            row[0].insert_str(0, "  ");
            row
        };
        rows.extend(
            keys(run.cases(), ending)
                .into_iter()
                .filter_map(|key| row(run, ending, key))
                .map(indented),
        );
    }
    format!("{}\n{EXPLANATION}\n{}", aligned(&rows).concat(), run.machine())
}
