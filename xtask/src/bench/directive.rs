//! `{{#bench WHAT ARGUMENT; ...}}` in a page.

use super::race::{Race, SBUFFER, ZBUFFER};
use super::run::{Runs, Suite, factor, rounded};
use super::{best, chart, curve, grid, mesa, table, trade};
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail};

/// The suite, the next word, and the rest cut at each `;`. A line of prose may break anywhere.
fn parse(arguments: &str) -> (Suite, &str, Vec<String>) {
    let (what, rest) = arguments.split_once(char::is_whitespace).unwrap_or((arguments, ""));
    if let Some(suite) = Suite::named(what) {
        let (_, what, parts) = parse(rest.trim_start());
        return (suite, what, parts);
    }
    let parts = rest.split(';').map(|part| Vec::from_iter(part.split_whitespace()).join(" "));
    (Suite::Methods, what, parts.filter(|part| !part.is_empty()).collect())
}

/// A number of the book's own run, which is the one that the prose describes. `None` for a figure.
pub(crate) fn number(workspace: &Workspace, arguments: &str) -> Option<Result<String>> {
    let (suite, what, parts) = parse(arguments);
    let answer = || {
        let run = Runs::load(workspace, suite)?.book;
        let ms = |case, method| run.need(case, method).map(|entry| entry.ms);
        Ok(match (what, &Vec::from_iter(parts.iter().map(String::as_str))[..]) {
            ("ratio", &[case]) => Race::between([ZBUFFER, SBUFFER], case, &run)?.factor(),
            ("ratio", &[case, slow, fast]) => factor(ms(case, slow)? / ms(case, fast)?),
            ("growth", &[from, to, method]) => factor(ms(to, method)? / ms(from, method)?),
            ("share", &[case, part, whole]) => {
                format!("{:.0}%", 100.0 * ms(case, part)? / ms(case, whole)?)
            }
            ("ms", &[case, method]) => rounded(ms(case, method)?),
            ("error", &[case, method]) => {
                format!("{:.1}", run.need(case, method)?.error.context("it has no error")?)
            }
            ("crossover", &[axis, one, other]) => curve::crossover(&run, axis, [one, other])?,
            ("least" | "mean" | "most", [ending, methods @ ..]) => {
                mesa::summary(&run, what, ending, methods)?
            }
            ("safest", []) => best::safest(&run).context("the book's run has no frames")?.into(),
            _ => bail!("`bench {what}` has the wrong number of arguments"),
        })
    };
    ["ratio", "growth", "share", "ms", "error", "crossover", "least", "mean", "most", "safest"]
        .contains(&what)
        .then(answer)
}

pub(crate) fn figure(workspace: &Workspace, arguments: &str) -> Result<String> {
    let (suite, what, parts) = parse(arguments);
    let runs = Runs::load(workspace, suite)?;
    match (what, &Vec::from_iter(parts.iter().map(String::as_str))[..]) {
        ("chart", []) => Ok(chart::chart(&runs)),
        ("table", []) => table::races(&runs),
        ("curve", [axis, methods @ ..]) => curve::curve(&runs, axis, methods),
        ("grid", &[one, other]) => grid::grid(&runs, [one, other]),
        ("details", [case, methods @ ..]) => table::one_case(&runs, case, methods),
        ("versus", [words, methods @ ..]) => table::versus(&runs, words, methods),
        ("steps", [cases, methods @ ..]) => table::steps(&runs, cases, methods),
        ("trade", [case]) => trade::trade(&runs, case),
        ("best", []) => best::best(&runs),
        ("advice", []) => best::advice(&runs),
        ("factors", [ending]) => mesa::figure(&runs, ending),
        _ => bail!(
            "`bench` takes `chart`, `table`, `curve`, `grid`, `details`, `versus`, `steps`, `trade`, `best`, `advice` or `factors`, each with its arguments"
        ),
    }
}
