//! `{{#bench grid Z; S}}`: who wins, at each overdraw and each size of triangle.

use super::curve::title;
use super::race::Race;
use super::run::Runs;
use super::svg::{Width, color_of, svg, text};
use crate::book::html::enlargeable;
use anyhow::{Result, ensure};

const LEFT: f64 = 110.0;
const TOP: f64 = 44.0;
const ROW: f64 = 46.0;

pub(super) fn grid(runs: &Runs, [one, other]: [&str; 2]) -> Result<String> {
    let cells = runs.book.along("grid");
    ensure!(
        !cells.is_empty() && cells.iter().all(|(numbers, _)| numbers.len() == 2),
        "the book's run has no grid"
    );
    let [overdraws, sides] = [0, 1].map(|axis| {
        let mut all = Vec::from_iter(cells.iter().map(|(numbers, _)| numbers[axis]));
        all.sort_by(f64::total_cmp);
        all.dedup();
        all
    });
    let width = (716.0 - LEFT) / sides.len() as f64;
    let place = |all: &[f64], value: f64| all.partition_point(|it| *it < value) as f64;
    let mut body = text("small middle muted", LEFT.midpoint(716.0), 14.0, title("side"));
    body += &text("small end muted", LEFT - 10.0, TOP - 8.0, "overdraw");
    body.extend(sides.iter().map(|&it| {
        text("small middle", LEFT + (place(&sides, it) + 0.5) * width, TOP - 8.0, &it.to_string())
    }));
    body.extend(overdraws.iter().map(|&it| {
        text("small end", LEFT - 10.0, TOP + (place(&overdraws, it) + 0.6) * ROW, &it.to_string())
    }));

    let mut spoken = String::new();
    for (numbers, case) in &cells {
        let (x, y) =
            (LEFT + place(&sides, numbers[1]) * width, TOP + place(&overdraws, numbers[0]) * ROW);
        let words = |race: Race| {
            format!("{} {}×", race.winner().trim_start_matches("tuned "), race.factor())
        };
        let books = Race::between([one, other], case, &runs.book)?;
        let color = color_of(books.winner());
        let opacity = (0.08 + 0.1 * books.lead().abs()).min(0.5);
        body += &format!(
            "<rect class=\"{color} solid bare\" style=\"fill-opacity: {opacity:.2}\" x=\"{x:.1}\" y=\"{y}\" width=\"{:.1}\" height=\"{}\"/>",
            width - 3.0,
            ROW - 3.0
        );
        let readers =
            runs.reader.as_ref().and_then(|run| Race::between([one, other], case, run).ok());
        body += &text(
            "small middle",
            x + width / 2.0,
            y + if readers.is_some() { 18.0 } else { 26.0 },
            &words(books),
        );
        body.extend(readers.map(|it| {
            text("small middle muted", x + width / 2.0, y + 35.0, &format!("yours: {}", words(it)))
        }));
        spoken += &format!("Overdraw {}, side {}: {}. ", numbers[0], numbers[1], words(books));
    }
    let explanation = "The winner, and how many times as fast it is. Under 1.5 times is a tie.";
    let svg = svg(&spoken, Width::Column, TOP + ROW * overdraws.len() as f64, &body);
    Ok(runs.figure(&enlargeable(&svg, true), explanation))
}
