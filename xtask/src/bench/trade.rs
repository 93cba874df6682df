//! `{{#bench light trade CASE}}`: error against time, with a line for each way of smoothing.

use super::run::{Entry, Run, Runs, rounded};
use super::svg::{WIDTHS, Width, svg, text};
use anyhow::{Result, ensure};

/// A method's name is one of these, and then its number of samples.
const WAYS: [(&str, &str); 3] =
    [("supersample", "purple"), ("multisample", "blue"), ("coverage", "green")];
const HARD: &str = "hard";
const LEFT: f64 = 44.0;
const TOP: f64 = 30.0;
const BOTTOM: f64 = 250.0;

/// From hard edges to the most samples, as time, error and the number of samples.
fn points<'a>(run: &'a Run, case: &str, way: &str) -> Vec<(f64, f64, &'a str)> {
    let point = |entry: &'a Entry| {
        let samples = entry.method.strip_prefix(way).or(entry.method.strip_prefix(HARD))?;
        Some((entry.ms, entry.error?, samples.trim()))
    };
    run.entries.iter().filter(|entry| entry.case == case).filter_map(point).collect()
}

pub(super) fn trade(runs: &Runs, case: &str) -> Result<String> {
    let has_points = WAYS.iter().all(|(way, _)| points(&runs.book, case, way).len() > 1);
    ensure!(has_points, "the book's run lacks a way of smoothing on `{case}`");
    let dashes = if runs.reader.is_some() { " Rings and dashes are yours." } else { "" };
    let explanation = format!(
        "{}: lower and further left is better. A number is N, for N by N samples or N sub-lines.{dashes}",
        crate::book::html::escape(case)
    );
    Ok(runs.figure(&WIDTHS.map(|width| draw(runs, case, width)).concat(), &explanation))
}

fn draw(runs: &Runs, case: &str, width: Width) -> String {
    let right = f64::from(width as u32) - 15.0;
    let all =
        runs.both().flat_map(|(run, _)| WAYS.iter().flat_map(|(way, _)| points(run, case, way)));
    let [least, most, worst] =
        all.fold([f64::MAX, 0.0, 1e-9], |[least, most, worst], (ms, error, _)| {
            [least.min(ms / 1.2), most.max(ms * 1.2), worst.max(error * 1.1)]
        });
    let x = |ms: f64| LEFT + (right - LEFT) * (ms / least).ln() / (most / least).ln();
    let y = |error: f64| BOTTOM + (TOP - BOTTOM) * error / worst;

    let mut body = text("small muted", 0.0, 12.0, "error, in levels")
        + &text("small middle muted", LEFT.midpoint(right), BOTTOM + 42.0, "ms a frame");
    let ticks = |of: [f64; 3]| (-2..5).flat_map(move |power| of.map(|it| it * 10f64.powi(power)));
    for ms in ticks([1.0, 2.0, 5.0]).filter(|ms| (least..most).contains(ms)) {
        body += &format!("<path class=\"grid\" d=\"M{:.1} {TOP}V{BOTTOM}\"/>", x(ms));
        body += &text("small middle muted", x(ms), BOTTOM + 20.0, &(ms as f32).to_string());
    }
    let step = ticks([1.0, 2.0, 5.0]).find(|step| step * 6.0 > worst).unwrap_or(worst);
    for error in (0..6).map(|i| f64::from(i) * step).filter(|&error| error < worst) {
        body += &format!("<path class=\"grid\" d=\"M{LEFT} {:.1}H{right}\"/>", y(error));
        body += &text("small end muted", LEFT - 8.0, y(error) + 4.0, &(error as f32).to_string());
    }

    let mut spoken = String::new();
    for (row, (way, color)) in (1..).zip(WAYS) {
        for (run, is_readers) in runs.both() {
            let places =
                Vec::from_iter(points(run, case, way).into_iter().map(|it| (x(it.0), y(it.1))));
            let line = String::from_iter(places.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")));
            let [stroke, fill] = if is_readers { [" dashed", ""] } else { ["", " solid"] };
            body += &format!("<polyline class=\"{color}{stroke}\" points=\"{line}\"/>");
            for (x, y) in places {
                body +=
                    &format!(r#"<circle class="{color}{fill}" cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#);
            }
        }
        for (ms, error, samples) in points(&runs.book, case, way) {
            body += &match samples {
                "" => text("small", x(ms) + 9.0, y(error), HARD),
                _ => text(&format!("small halo {color}"), x(ms) + 5.0, y(error) - 6.0, samples),
            };
            let name = if samples.is_empty() { HARD.into() } else { format!("{way} {samples}") };
            spoken += &format!("{name}: {} ms, error {error:.1}. ", rounded(ms));
        }
        body += &text(
            &format!("small end halo {color}"),
            right - 4.0,
            TOP + 18.0 * f64::from(row),
            way,
        );
    }
    svg(&spoken, width, BOTTOM + 50.0, &body)
}
