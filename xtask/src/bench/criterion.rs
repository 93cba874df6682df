//! Reads what a run leaves: criterion's `GROUP/FUNCTION/new/*.json`, and the benchmarks' own counts.

use super::run::Entry;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use walkdir::WalkDir;

#[derive(Deserialize)]
struct Benchmark {
    group_id: String,
    function_id: Option<String>,
}

#[derive(Deserialize)]
struct Estimates {
    mean: Estimate,
}

/// In nanoseconds.
#[derive(Deserialize)]
struct Estimate {
    point_estimate: f64,
    confidence_interval: Interval,
}

#[derive(Deserialize)]
struct Interval {
    lower_bound: f64,
    upper_bound: f64,
}

pub(super) fn read(folder: &Path) -> Result<Vec<Entry>> {
    let facts = std::fs::read_to_string(folder.join("facts.jsonl")).context("nothing was timed")?;
    let mut entries: Vec<Entry> =
        facts.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    for file in WalkDir::new(folder) {
        let path = file?.into_path();
        if !path.ends_with("new/benchmark.json") {
            continue;
        }
        // The folders' names are mangled; this file has the real ones.
        let Benchmark { group_id, function_id } = json(&path)?;
        let Estimates { mean } = json(&path.with_file_name("estimates.json"))?;
        let Interval { lower_bound, upper_bound } = mean.confidence_interval;
        let is_it =
            |it: &&mut Entry| it.case == group_id && function_id.as_ref() == Some(&it.method);
        if let Some(entry) = entries.iter_mut().find(is_it) {
            [entry.ms, entry.low, entry.high] =
                [mean.point_estimate, lower_bound, upper_bound].map(|ns| ns.round() / 1e6);
        }
    }
    ensure!(entries.iter().all(|entry| entry.ms > 0.0), "a benchmark left no time");
    Ok(entries)
}

fn json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}
