//! `{{#bench curve AXIS; METHOD; ...}}`: times along one axis, with both scales logarithmic.

use super::run::{Entry, Run, Runs, rounded};
use super::svg::{WIDTHS, Width, color_of, svg, text};
use anyhow::{Context, Result, ensure};

const LEFT: f64 = 56.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = 270.0;

fn points<'a>(run: &'a Run, axis: &str, method: &str) -> Vec<(f64, &'a Entry)> {
    let point = |(numbers, case): (Vec<f64>, _)| Some((*numbers.first()?, run.get(case, method)?));
    run.along(axis).into_iter().filter_map(point).collect()
}

pub(super) fn title(axis: &str) -> &str {
    match axis {
        "textured" => "overdraw, with a texture",
        "side" => "a triangle’s short sides, in pixels",
        "lines" => "the frame’s height, in pixels",
        other => other,
    }
}

pub(super) fn curve(runs: &Runs, axis: &str, methods: &[&str]) -> Result<String> {
    let has_points = methods.iter().all(|method| points(&runs.book, axis, method).len() > 1);
    ensure!(has_points && !methods.is_empty(), "the book's run lacks a method along `{axis}`");
    let dashes = if runs.reader.is_some() { " Rings and dashes are yours." } else { "" };
    let explanation =
        format!("Lower is faster. A mark is as tall as its confidence interval.{dashes}");
    Ok(runs.figure(&WIDTHS.map(|width| draw(runs, axis, methods, width)).concat(), &explanation))
}

fn draw(runs: &Runs, axis: &str, methods: &[&str], width: Width) -> String {
    let right = if width == Width::Phone { 345.0 } else { 570.0 };
    let all = Vec::from_iter(
        runs.both().flat_map(|(run, _)| methods.iter().flat_map(|it| points(run, axis, it))),
    );
    let extent = |of: fn(&(f64, &Entry)) -> f64| {
        all.iter().map(of).fold([f64::MAX, f64::MIN], |[a, b], it| [a.min(it), b.max(it)])
    };
    let ([first, last], [least, most]) = (extent(|it| it.0), extent(|it| it.1.ms));
    let between = |value: f64, from: f64, to: f64| (value / from).ln() / (to / from).ln();
    let x = |at: f64| LEFT + (right - LEFT) * between(at, first, last);
    let y =
        |ms: f64| BOTTOM + (TOP - BOTTOM) * between(ms, least / 1.3, most * 1.3).clamp(0.0, 1.0);

    let mut body = text("small muted", 0.0, 12.0, "ms a frame")
        + &text("small middle muted", LEFT.midpoint(right), BOTTOM + 42.0, title(axis));
    let ticks = (-3..5)
        .flat_map(|power| [1.0, 3.0].map(|it| format!("{it}e{power}").parse::<f64>()))
        .flatten();
    for ms in ticks.filter(|ms| (least / 1.3..most * 1.3).contains(ms)) {
        body += &format!("<path class=\"grid\" d=\"M{LEFT} {:.1}H{right}\"/>", y(ms));
        body += &text("small end muted", LEFT - 8.0, y(ms) + 4.0, &ms.to_string());
    }
    for (numbers, _) in runs.book.along(axis) {
        body += &format!("<path class=\"grid\" d=\"M{:.1} {TOP}V{BOTTOM}\"/>", x(numbers[0]));
        body += &text("small middle muted", x(numbers[0]), BOTTOM + 20.0, &numbers[0].to_string());
    }
    let (mut labels, mut spoken) = (Vec::new(), String::new());
    for method in methods {
        let color = color_of(method);
        for (run, is_readers) in runs.both() {
            let own = points(run, axis, method);
            let line = String::from_iter(
                own.iter().map(|(at, it)| format!("{:.1},{:.1} ", x(*at), y(it.ms))),
            );
            body += &format!(
                "<polyline class=\"{color}{}\" points=\"{line}\"/>",
                if is_readers { " dashed" } else { "" }
            );
            for (at, it) in &own {
                let (x, middle, low, high) = (x(*at), y(it.ms), y(it.low) + 1.0, y(it.high) - 1.0);
                body += &if is_readers {
                    format!(r#"<circle class="{color}" cx="{x:.1}" cy="{middle:.1}" r="4"/>"#)
                } else {
                    format!(r#"<path class="{color} thick" d="M{x:.1} {low:.1}V{high:.1}"/>"#)
                };
            }
        }
        let own = points(&runs.book, axis, method);
        labels.push((y(own[own.len() - 1].1.ms), method, color));
        spoken += &format!(
            "{method}: from {} to {} ms. ",
            rounded(own[0].1.ms),
            rounded(own[own.len() - 1].1.ms)
        );
    }
    labels.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut free = 0.0;
    for (wanted, method, color) in labels {
        // A phone has no room beside the lines, and lists their names underneath in the same order.
        let (x, wanted) =
            if width == Width::Phone { (LEFT, BOTTOM + 64.0) } else { (right + 10.0, wanted) };
        free = wanted.max(free + 17.0);
        body += &text(&format!("small {color}"), x, free + 4.0, method);
    }
    svg(&spoken, width, (BOTTOM + 50.0).max(free + 10.0), &body)
}

/// `{{#bench crossover AXIS; A; B}}`: where the two lines last cross.
pub(super) fn crossover(run: &Run, axis: &str, [one, other]: [&str; 2]) -> Result<String> {
    let both = points(run, axis, one).into_iter().zip(points(run, axis, other));
    let leads = Vec::from_iter(both.map(|((at, a), (_, b))| (at.ln(), (a.ms / b.ms).ln())));
    let pair = leads.windows(2).rfind(|pair| (pair[0].1 < 0.0) != (pair[1].1 < 0.0));
    let pair = pair.with_context(|| {
        format!("`{one}` and `{other}` do not cross along `{axis}` in the book's run")
    })?;
    let ((from, before), (to, after)) = (pair[0], pair[1]);
    Ok(format!("{:.0}", (from + (to - from) * before / (before - after)).exp()))
}
