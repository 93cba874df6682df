//! Over the picture in the window: the bar that steps through it, its notes, and an answer.

use super::look::{DIM, LINE_HEIGHT, MARGIN, PLAIN, SELECTED, darken, fill};
use crate::{Answer, GLYPH_SIZE, draw_text, wrap};
use ch00_canvas::Frame;
use std::ops::Range;

const BAR_HEIGHT: i32 = 22;
/// Room for the words to the left of the bar.
const BAR_LEFT: i32 = 230;
const LONGEST_LINE: usize = 56;

/// The lines of the window that the bar takes up, just above the line of keys.
pub(super) fn bar_lines(window_height: usize) -> Range<i32> {
    let bottom = window_height as i32 - LINE_HEIGHT - 4;
    bottom - BAR_HEIGHT..bottom
}

fn track(window_width: usize) -> Range<i32> {
    BAR_LEFT..(window_width as i32 - 2 * MARGIN).max(BAR_LEFT + 1)
}

/// The step, out of `all`, that the bar has at this x.
pub(super) fn step_at(x: f32, window_width: usize, all: usize) -> usize {
    let track = track(window_width);
    ((f64::from(x) - f64::from(track.start)) / track.len() as f64 * all as f64).round() as usize
}

pub(super) fn draw_bar(window: &mut Frame, (step, all): (usize, usize)) {
    let (lines, track) = (bar_lines(window.height()), track(window.width()));
    darken(window, 0..i32::MAX, lines.clone());
    draw_text(window, MARGIN, lines.start + 5, PLAIN, &format!("PgUp, PgDn: step {step}/{all}"));
    let knob = track.start + (track.len() as f64 * step as f64 / all.max(1) as f64) as i32;
    fill(window, track.clone(), lines.start + 10..lines.start + 13, DIM);
    fill(window, track.start..knob, lines.start + 10..lines.start + 13, SELECTED);
    fill(window, knob - 3..knob + 3, lines.start + 4..lines.end - 3, SELECTED);
}

/// One line, just above the bar.
pub(super) fn draw_notes(window: &mut Frame, notes: &[(&str, String)]) {
    let text =
        Vec::from_iter(notes.iter().map(|(name, value)| format!("{name}: {value}"))).join("    ");
    let (bottom, right) =
        (bar_lines(window.height()).start, text.chars().count() as i32 * GLYPH_SIZE.0);
    if !notes.is_empty() {
        darken(window, 0..right + 2 * MARGIN, bottom - BAR_HEIGHT..bottom);
        draw_text(window, MARGIN, bottom - BAR_HEIGHT + 5, SELECTED, &text);
    }
}

/// Cross hairs round a point of the window.
pub(super) fn draw_mark(window: &mut Frame, (x, y): (i32, i32)) {
    for (grow, color) in [(1, 0), (0, 0xffffff)] {
        for arm in [-14 - grow..-4 + grow, 5 - grow..15 + grow] {
            fill(window, x + arm.start..x + arm.end, y - grow..y + 1 + grow, color);
            fill(window, x - grow..x + 1 + grow, y + arm.start..y + arm.end, color);
        }
    }
}

/// A table in the top right corner. If it is too long for the window, it leaves out losers.
pub(super) fn draw_answer(window: &mut Frame, (x, y): (i32, i32), answer: &Answer) {
    let widest = |column: usize| {
        let cells = answer.claims.iter().map(|claim| claim.cells[column].chars().count());
        cells.fold(answer.headings[column].len(), usize::max)
    };
    let row = |cells: Vec<&str>| {
        let padded = cells.iter().enumerate().map(|(i, cell)| format!("{cell:0$}", widest(i) + 2));
        format!("  {}", padded.collect::<String>())
    };
    let mut lines = vec![(None, PLAIN, format!("Pixel {x},{y}   (right click closes this)"))];
    lines.extend(wrap(&answer.verdict, LONGEST_LINE).into_iter().map(|line| (None, PLAIN, line)));
    let room =
        (bar_lines(window.height()).start / LINE_HEIGHT - lines.len() as i32 - 4).max(0) as usize;
    let listed =
        answer.claims.iter().enumerate().filter(|(index, claim)| *index < room || claim.shown);
    if !answer.claims.is_empty() {
        lines.push((None, DIM, row(answer.headings.clone())));
    }
    lines.extend(listed.clone().map(|(_, claim)| {
        let ink = if claim.shown { SELECTED } else { PLAIN };
        (Some(claim.color), ink, row(claim.cells.iter().map(String::as_str).collect()))
    }));
    if let left_out @ 1.. = answer.claims.len() - listed.count() {
        lines.push((None, DIM, format!("  and {left_out} more")));
    }

    let columns = lines.iter().map(|(.., text)| text.chars().count()).max().unwrap_or(0);
    let left = window.width() as i32 - columns as i32 * GLYPH_SIZE.0 - MARGIN;
    darken(window, left - MARGIN..i32::MAX, 0..lines.len() as i32 * LINE_HEIGHT + 2 * MARGIN);
    for (top, (swatch, ink, text)) in (MARGIN..).step_by(LINE_HEIGHT as usize).zip(lines) {
        draw_text(window, left, top, ink, &text);
        swatch
            .into_iter()
            .for_each(|color| fill(window, left..left + 10, top + 2..top + 12, color));
    }
}
