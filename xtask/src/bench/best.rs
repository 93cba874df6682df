//! Each method at its best, on whole frames: `{{#bench frames best}}` and `{{#bench frames
//! advice}}`.

use super::run::{Entry, Run, Runs, factor, rounded};
use super::svg::color_of;
use super::table::{Row, table, table_of_html};
use crate::book::html::escape;
use anyhow::Result;

const METHODS: [&str; 3] = ["tuned z-buffer", "tuned S-buffer", "BSP"];
const LOOKS: [&str; 3] = ["flat", "textured", "lit"];

/// The methods that ran, and those of them that no other beats.
fn field<'a>(run: &'a Run, case: &str) -> (Vec<&'a Entry>, Vec<&'a Entry>) {
    let all = Vec::from_iter(METHODS.iter().filter_map(|method| run.get(case, method)));
    let unbeaten =
        all.iter().filter(|it| !all.iter().any(|other| other.beats(it))).copied().collect();
    (all, unbeaten)
}

fn cell(run: &Run, case: &str) -> String {
    let (all, unbeaten) = field(run, case);
    let line = |entry: &&Entry| {
        let name = escape(entry.method.trim_start_matches("tuned "));
        let words = format!(
            "<span class=\"{}\">{name}</span> {}",
            color_of(&entry.method),
            rounded(entry.ms)
        );
        match (unbeaten.contains(entry), unbeaten.len()) {
            (false, _) => words,
            (true, 1) => format!("<strong>{words}</strong>"),
            (true, _) => format!("{words} (tie)"),
        }
    };
    Vec::from_iter(all.iter().map(line)).join("<br>")
}

pub(super) fn best(runs: &Runs) -> Result<String> {
    let mut scenes =
        Vec::from_iter(runs.cases().into_iter().filter_map(|case| Some(case.rsplit_once(", ")?.0)));
    scenes.dedup();
    let row = |run: &Run, scene: &str| {
        let cells = LOOKS.map(|look| cell(run, &format!("{scene}, {look}")));
        cells.iter().any(|cell| !cell.is_empty()).then(|| [&[escape(scene)], &cells[..]].concat())
    };
    let explanation = "Milliseconds for a whole frame of 1280 by 720, on one thread. A winner is in bold. \
        Methods that are within 1.5 times of the fastest tie.";
    table_of_html(runs, &[&["Scene"], &LOOKS[..]].concat(), &scenes, row, explanation)
}

/// On each case that the method ran: its time over the fastest, and the case.
fn lags<'a>(run: &'a Run, method: &str) -> Vec<(f64, &'a str)> {
    let lag = |case: &'a str| {
        let fastest = field(run, case).0.iter().map(|it| it.ms).reduce(f64::min)?;
        Some((run.get(case, method)?.ms / fastest, case))
    };
    run.cases().into_iter().filter_map(lag).collect()
}

fn worst<'a>(run: &'a Run, method: &str) -> Option<(f64, &'a str)> {
    lags(run, method).into_iter().max_by(|a, b| a.0.total_cmp(&b.0))
}

/// `{{#bench frames safest}}`: the method whose worst case is the least bad.
pub(super) fn safest(run: &Run) -> Option<&'static str> {
    let all = METHODS.into_iter().filter_map(|method| Some((worst(run, method)?.0, method)));
    all.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, method)| method)
}

pub(super) fn advice(runs: &Runs) -> Result<String> {
    let row = |run: &Run, method: &str| -> Option<Row> {
        let (lag, worst_case) = worst(run, method)?;
        let (mut wins, mut ties, mut losses) = (Vec::new(), 0, 0);
        for (_, case) in lags(run, method) {
            match field(run, case).1[..] {
                [only] if only.method == method => wins.push(case),
                ref unbeaten if unbeaten.iter().any(|it| it.method == method) => ties += 1,
                _ => losses += 1,
            }
        }
        let wins = if (1..5).contains(&wins.len()) {
            format!("{}: {}", wins.len(), wins.join("; "))
        } else {
            wins.len().to_string()
        };
        Some(vec![
            method.into(),
            wins,
            ties.to_string(),
            losses.to_string(),
            format!("{}× ({worst_case})", factor(lag)),
        ])
    };
    let explanation = "Counted from the table above. The last column is its time over the fastest, where that is largest.";
    table(runs, &["Method", "Wins", "Ties", "Losses", "At worst"], &METHODS, row, explanation)
}
