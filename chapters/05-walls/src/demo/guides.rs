//! The arithmetic of one wall, drawn over it and put into words.

use crate::{Column, Trapezoid, pixel};
use ch00_canvas::Frame;
use glam::dvec2;
use span_stage::sketch::{INK, Sketch};
use span_stage::{Answer, GLYPH_SIZE, Report, draw_text};

/// With more texels than this, their boundaries would hide the wall.
const MOST_BOUNDARIES: u32 = 16;

/// Rings the corners, and shows where each texel column ends.
pub(super) fn draw(frame: &mut Frame, wall: Trapezoid, tw: u32, report: &mut Report) {
    let shown = if tw <= MOST_BOUNDARIES { tw } else { 1 };
    let boundaries: Vec<_> =
        (0..=shown).map(|n| wall.x_at(f64::from(n) / f64::from(shown))).collect();
    let (bottom, mut free) = (frame.height() as i32 - GLYPH_SIZE.1, [i32::MIN; 2]);
    for (index, &x) in boundaries.iter().enumerate().filter(|(_, x)| x.abs() < 1e5) {
        Sketch::new(frame, 1.0).dashes(dvec2(x, GLYPH_SIZE.1.into()), dvec2(x, bottom.into()), INK);
        let text = format!("{x:.0}");
        let half = text.len() as i32 * GLYPH_SIZE.0 / 2;
        if x as i32 - half > free[index % 2] {
            draw_text(frame, x as i32 - half, [bottom, 0][index % 2], INK, &text);
            free[index % 2] = x as i32 + half + 2;
        }
    }
    let Trapezoid { left, right, lt, lb, rt, rb, lz, rz } = wall;
    for corner in [(left, lt), (left, lb), (right, rt), (right, rb)] {
        Sketch::new(frame, 1.0).ring(corner.into(), 5.0, 1.5, INK);
    }
    report.note("lz, rz", format!("{lz:.2}, {rz:.2}"));
    report.note(
        "boundaries",
        Vec::from_iter(boundaries.iter().map(|x| format!("{x:.2}"))).join(", "),
    );
}

/// How far across the wall's picture a column is, from 0 to 1.
pub(super) fn s(wall: &Trapezoid, x: i32) -> f64 {
    (pixel::centre(x) - wall.left) / (wall.right - wall.left)
}

/// What was worked out for one column.
pub(super) fn describe(wall: &Trapezoid, column: &Column, report: &mut Report) {
    report.note("x", column.x);
    report.note("s", format!("{:.3}", s(wall, column.x)));
    report.note("u", format!("{:.3}", column.u));
    report.note("z", format!("{:.2}", column.z));
    report.note("top, bottom", format!("{:.1}, {:.1}", column.top, column.bottom));
}

/// `texel` is what was painted there, modulo 256, and `is_right` whether the lesson paints that too.
pub(super) fn explain(
    wall: Trapezoid,
    (x, y): (i32, i32),
    texel: Option<[u8; 2]>,
    is_right: bool,
) -> Answer {
    let Some([column, row]) = texel else {
        return Answer::new(&[], "No column of the wall has covered this pixel's centre.");
    };
    let Column { top, bottom, u, z, .. } = wall.column(x);
    let v = (pixel::centre(y) - top) / (bottom - top);
    let judgement = if is_right {
        "which holds the point (u, v)."
    } else {
        "and that is wrong for this (u, v)."
    };
    let mut answer = Answer::new(
        &["surface", "s", "z", "u", "v"],
        format!("It shows texel ({column}, {row}), {judgement}"),
    );
    let numbers = [s(&wall, x), z, u, v].map(|number| format!("{number:.3}"));
    answer.claim(INK, true, [&["the wall".to_owned()][..], &numbers].concat());
    answer
}
