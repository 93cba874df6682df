//! A run as tables, for the terminal and for a page.

use super::race::{Race, SBUFFER, ZBUFFER};
use super::run::{Entry, Run, Runs, factor, rounded};
use crate::book::html::{escape, with_commas};
use anyhow::{Result, ensure};

const EXPLANATION: &str =
    "Milliseconds a frame, with criterion’s 95% confidence interval in brackets.";
const DETAILS: [&str; 6] = ["Method", "Time", "Pixels shaded", "Spans", "Memory", "Wrong"];

pub(super) type Row = Vec<String>;

fn details(entry: &Entry) -> Row {
    let count = |count: Option<u64>| count.map_or(String::new(), with_commas);
    let error = entry.error.map_or(String::new(), |levels| format!("by {levels:.1} levels"));
    let wrong = entry.wrong.map_or(error, |share| match share {
        0.0 => "none".into(),
        _ => format!("{}%", rounded(100.0 * share)),
    });
    let memory = match entry.error {
        Some(_) => String::new(),
        None => format!("{} kB", with_commas(entry.bytes.div_ceil(1000))),
    };
    vec![
        entry.method.clone(),
        entry.with_interval(),
        count(entry.pixels_shaded),
        count(entry.spans),
        memory,
        wrong,
    ]
}

fn verdict(race: Race) -> String {
    format!("{}, {}×", race.winner(), race.factor())
}

/// As lines of text, with the first column to the left and the others to the right.
pub(super) fn aligned(rows: &[Row]) -> Vec<String> {
    let width = |n: usize| rows.iter().map(|row| row[n].chars().count()).max().unwrap_or(0);
    let cell = |(n, cell): (usize, &String)| match n {
        0 => format!("  {cell:0$}", width(n)),
        _ => format!("  {cell:>0$}", width(n)),
    };
    rows.iter().map(|row| String::from_iter(row.iter().enumerate().map(cell)) + "\n").collect()
}

pub(super) fn for_terminal(run: &Run) -> String {
    let rows = run.entries.iter().map(details).chain([DETAILS.map(String::from).into()]);
    let lines = aligned(&Vec::from_iter(rows));
    let mut text = lines[run.entries.len()].clone();
    for case in run.cases() {
        text += &format!(
            "{case}{}\n",
            Race::on(case, run)
                .or_else(|| Race::tuned(case, run))
                .map_or(String::new(), |it| format!(": {}", verdict(it)))
        );
        let own = run.entries.iter().zip(&lines).filter(|(it, _)| it.case == case);
        text.extend(own.map(|(_, line)| line.as_str()));
    }
    format!("{text}\n{EXPLANATION}\n{}", run.machine())
}

/// A row for each of `keys` that the book's run has, and under it the reader's.
pub(super) fn table(
    runs: &Runs,
    headings: &[&str],
    keys: &[&str],
    row: impl Fn(&Run, &str) -> Option<Row>,
    explanation: &str,
) -> Result<String> {
    let escaped = |run: &Run, key: &str| Some(row(run, key)?.iter().map(|it| escape(it)).collect());
    table_of_html(runs, headings, keys, escaped, explanation)
}

pub(super) fn table_of_html(
    runs: &Runs,
    headings: &[&str],
    keys: &[&str],
    row: impl Fn(&Run, &str) -> Option<Row>,
    explanation: &str,
) -> Result<String> {
    let cells = |tag: &str, row: &[String]| {
        String::from_iter(row.iter().map(|it| format!("<{tag}>{it}</{tag}>")))
    };
    let mut body = String::new();
    for key in keys {
        for (run, is_readers) in runs.both() {
            let Some(mut own) = row(run, key) else { continue };
            if is_readers {
                own[0] = if row(&runs.book, key).is_some() {
                    "yours".into()
                } else {
                    format!("yours: {}", own[0])
                };
            }
            body += &format!(
                "<tr{}>{}</tr>",
                if is_readers { " class=\"yours\"" } else { "" },
                cells("td", &own)
            );
        }
    }
    ensure!(!body.is_empty(), "the book's run has nothing for this table");
    let head = cells("th", &Vec::from_iter(headings.iter().map(|it| escape(it))));
    let html = format!(
        "<div class=\"table-wrapper\"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    );
    Ok(runs.figure(&html, explanation))
}

/// `{{#bench table}}`
pub(super) fn races(runs: &Runs) -> Result<String> {
    let scenes = Vec::from_iter(Race::pairs(runs).into_iter().map(|(race, _)| race.scene()));
    let row = |run: &Run, case: &str| {
        let race = Race::on(case, run)?;
        Some(vec![
            case.into(),
            race.zbuffer.with_interval(),
            race.sbuffer.with_interval(),
            verdict(race),
        ])
    };
    table(runs, &["Scene", ZBUFFER, SBUFFER, "Winner"], &scenes, row, EXPLANATION)
}

/// `{{#bench details CASE; METHOD; ...}}`
pub(super) fn one_case(runs: &Runs, case: &str, methods: &[&str]) -> Result<String> {
    methods.iter().try_for_each(|method| runs.book.need(case, method).map(drop))?;
    table(runs, &DETAILS, methods, |run, method| run.get(case, method).map(details), EXPLANATION)
}

/// `{{#bench versus WORDS; BASE; METHOD; ...}}`: the cases with those words in their names.
pub(super) fn versus(runs: &Runs, words: &str, methods: &[&str]) -> Result<String> {
    let mut cases = runs.cases();
    cases.retain(|case| case.contains(words));
    let row = |run: &Run, case: &str| {
        let base = run.get(case, methods.first()?)?.ms;
        let cell = |method: &&str| Some(format!("{}×", factor(run.get(case, method)?.ms / base)));
        let start = [case.trim_start_matches("sheets: ").into(), format!("{} ms", rounded(base))];
        start.into_iter().map(Some).chain(methods[1..].iter().map(cell)).collect()
    };
    let explanation = format!(
        "The others’ times are multiples of the first, “{}”.",
        escape(methods.first().unwrap_or(&""))
    );
    table(runs, &[&[""], methods].concat(), &cases, row, &explanation)
}

/// `{{#bench steps CASE + CASE; METHOD; ...}}`: each method against the one before it.
pub(super) fn steps(runs: &Runs, cases: &str, methods: &[&str]) -> Result<String> {
    let cases = Vec::from_iter(cases.split('+').map(str::trim));
    // Only some processors have the widest instructions.
    let needed = Vec::from_iter(methods.iter().filter(|&&method| method != "512 bits"));
    cases
        .iter()
        .try_for_each(|case| needed.iter().try_for_each(|it| runs.book.need(case, it).map(drop)))?;
    let row = |run: &Run, method: &str| {
        let cell = |case: &&str| {
            let Some(own) = run.get(case, method) else { return String::new() };
            let before = methods
                .iter()
                .take_while(|&&it| it != method)
                .filter_map(|it| run.get(case, it))
                .last();
            rounded(own.ms)
                + &before.map_or(String::new(), |it| format!(" ({}×)", factor(it.ms / own.ms)))
        };
        let cells = Vec::from_iter(cases.iter().map(cell));
        cells.iter().any(|cell| !cell.is_empty()).then(|| [vec![method.into()], cells].concat())
    };
    let explanation =
        "Milliseconds a frame, and in brackets how many times as fast as the line before.";
    table(runs, &[&[""], &cases[..]].concat(), methods, row, explanation)
}
