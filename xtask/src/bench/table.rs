//! A run as tables, for the terminal and for a page.

use super::race::{Race, SBUFFER, ZBUFFER};
use super::run::{Entry, Run, Runs, factor, rounded};
use crate::book::html::{escape, with_commas};
use anyhow::{Result, ensure};

const EXPLANATION: &str =
    "Milliseconds a frame, with criterion’s 95% confidence interval in brackets.";
const DETAILS: [&str; 6] = ["Method", "Time", "Pixels shaded", "Spans", "Memory", "Wrong"];

type Row = Vec<String>;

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

pub(super) fn for_terminal(run: &Run) -> String {
    let rows =
        Vec::from_iter(run.entries.iter().map(details).chain([DETAILS.map(String::from).into()]));
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let [a, b, c, d, e, f] = std::array::from_fn(width);
    let line = |it: &Row| {
        format!(
            "  {:a$}  {:b$}  {:>c$}  {:>d$}  {:>e$}  {:>f$}\n",
            it[0], it[1], it[2], it[3], it[4], it[5]
        )
    };
    let mut text = line(&rows[run.entries.len()]);
    for case in run.cases() {
        text += &format!(
            "{case}{}\n",
            Race::on(case, run).map_or(String::new(), |it| format!(": {}", verdict(it)))
        );
        text.extend(
            run.entries
                .iter()
                .zip(&rows)
                .filter(|(it, _)| it.case == case)
                .map(|(_, row)| line(row)),
        );
    }
    format!("{text}\n{EXPLANATION}\n{}, {}", run.cpu, run.rustc)
}

/// A row for each of `keys` that the book's run has, and under it the reader's.
fn table(
    runs: &Runs,
    headings: &[&str],
    keys: &[&str],
    row: impl Fn(&Run, &str) -> Option<Row>,
    explanation: &str,
) -> Result<String> {
    let cells = |tag: &str, row: &[String]| {
        String::from_iter(row.iter().map(|it| format!("<{tag}>{}</{tag}>", escape(it))))
    };
    let mut body = String::new();
    for key in keys {
        for (run, is_readers) in runs.both() {
            let Some(mut own) = row(run, key) else { continue };
            if is_readers {
                own[0] = if row(&runs.book, key).is_some() {
                    "yours".into()
                } else {
                    format!("yours: {key}")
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
    let head = cells("th", &Vec::from_iter(headings.iter().map(|&it| it.into())));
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
    let mut cases = runs.book.cases();
    let readers = runs.reader.iter().flat_map(Run::cases);
    cases.extend(readers.filter(|case| !runs.book.cases().contains(case)));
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
    cases.iter().try_for_each(|case| {
        methods.iter().try_for_each(|it| runs.book.need(case, it).map(drop))
    })?;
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
