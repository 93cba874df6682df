//! A run as a table, for the terminal and for a page.

use super::run::{Race, Run, Runs, SBUFFER, Time, ZBUFFER, rounded};
use crate::book::html::escape;

const HEADINGS: [&str; 5] = ["Scene", ZBUFFER, SBUFFER, "Winner", "By"];
const EXPLANATION: &str = "Milliseconds a frame, with criterion’s confidence interval in brackets.";

fn cells(label: &str, race: &Race) -> [String; 5] {
    let time = |t: Time| format!("{} ({}–{})", rounded(t.ms), rounded(t.low), rounded(t.high));
    let winner = race.winner().unwrap_or("too close");
    [label.into(), time(race.zbuffer), time(race.sbuffer), winner.into(), race.factor() + "×"]
}

pub(super) fn for_terminal(run: &Run) -> String {
    let mut rows = vec![HEADINGS.map(String::from)];
    rows.extend(run.races.iter().map(|race| cells(&race.scene, race)));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [a, b, c, d, e] = std::array::from_fn(|column| width(column).unwrap_or(0));
    let line = |[scene, zbuffer, sbuffer, winner, factor]: &[String; 5]| {
        format!("{scene:a$}   {zbuffer:b$}   {sbuffer:c$}   {winner:d$}   {factor:>e$}\n")
    };
    let lines: String = rows.iter().map(line).collect();
    format!("{lines}\n{EXPLANATION}\n{}, {}", run.cpu, run.rustc)
}

/// `{{#bench table}}`
pub(crate) fn table(runs: &Runs) -> String {
    let row = |class: &str, tag: &str, cells: [String; 5]| {
        let cells = cells.map(|cell| format!("<{tag}>{}</{tag}>", escape(&cell))).concat();
        format!("<tr{class}>{cells}</tr>")
    };
    let mut body = String::new();
    for (books, readers) in runs.pairs() {
        body += &row("", "td", cells(&books.scene, books));
        body.extend(readers.map(|race| row(" class=\"yours\"", "td", cells("yours", race))));
    }
    format!(
        "<figure class=\"bench\"><div class=\"table-wrapper\"><table><thead>{}</thead>\
         <tbody>{body}</tbody></table></div>{}</figure>",
        row("", "th", HEADINGS.map(String::from)),
        runs.caption(EXPLANATION),
    )
}
