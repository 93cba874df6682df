//! Reads the files that criterion leaves: `GROUP/FUNCTION/new/{benchmark,estimates}.json`.

use super::run::{Race, SBUFFER, Time, ZBUFFER};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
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
    slope: Option<Estimate>,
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

/// A race for each group that timed both methods, the S-buffer's best first.
pub(super) fn read(folder: &Path) -> Result<Vec<Race>> {
    let mut groups: BTreeMap<String, BTreeMap<String, Time>> = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.ends_with("new/benchmark.json") {
            // The folders' names are mangled; this file has the real ones.
            let Benchmark { group_id, function_id } = json(&path)?;
            let time = time(json(&path.with_file_name("estimates.json"))?);
            groups.entry(group_id).or_default().insert(function_id.unwrap_or_default(), time);
        }
    }
    let race = |(scene, times): (String, BTreeMap<String, Time>)| {
        Some(Race { scene, zbuffer: *times.get(ZBUFFER)?, sbuffer: *times.get(SBUFFER)? })
    };
    let mut races: Vec<Race> = groups.into_iter().filter_map(race).collect();
    ensure!(!races.is_empty(), "no scene was timed with both methods; does the filter match one?");
    races.sort_by(|a, b| b.lead().total_cmp(&a.lead()));
    Ok(races)
}

/// The estimate that criterion itself prints: the slope, if its way of sampling gave one.
fn time(estimates: Estimates) -> Time {
    let estimate = estimates.slope.unwrap_or(estimates.mean);
    let Interval { lower_bound, upper_bound } = estimate.confidence_interval;
    let ms = |nanoseconds: f64| nanoseconds.round() / 1e6;
    Time { ms: ms(estimate.point_estimate), low: ms(lower_bound), high: ms(upper_bound) }
}

fn json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}
