//! Chapter 2's checks.

mod disc;
mod edge;
mod multiply;
mod top_left;

pub use {disc::disc, edge::edge, multiply::multiply, top_left::top_left};

use crate::scenes;
use ch01_projection::{DVec3, Lens, clip_triangle};
use ch02_fixed_math::{Point, Span};
use span_stage::Scene;

/// Chapter 2's picture, with `project` and `scan` in the places of the lesson's. The spans need
/// not keep to the frame.
fn scanned(
    names: &[&str],
    project: impl Fn(&Lens, DVec3) -> DVec3 + Copy + 'static,
    scan: impl Fn([Point; 3], (usize, usize)) -> Vec<Span> + Copy + 'static,
) -> Vec<Scene> {
    scenes::painted(names, move |list, scenes::Sitting { model, shot, settings }, frame| {
        let size @ (width, height) = shot.lens.size();
        list.set_up(|add| shot.triangles_by(&model.mesh, clip_triangle, project, add));
        list.paint(model, shot, settings, frame, |triangle, each_row| {
            for Span { line, start, end } in scan(triangle.outline().map(Point::snap), size) {
                let (start, end) = (start.max(0), end.min(width as i32));
                if start < end && (0..height as i32).contains(&line) {
                    each_row(line as usize, start as usize..end as usize);
                }
            }
        })
    })
}

/// A position in sub-pixels. Small cases keep to halves, and then to quarters.
fn position(dice: &mut crate::Dice, pixels: std::ops::RangeInclusive<i32>) -> i32 {
    let grain = if dice.size < 3 { 128 } else { 64 };
    let coarse = dice.int(pixels.start() * 256 / grain..=pixels.end() * 256 / grain) * grain;
    match dice.size {
        ..5 => coarse,
        5 | 6 => coarse + dice.int(-1..=1),
        _ => coarse + dice.int(-32..=32),
    }
}

/// Such as `640 (2.5)`.
fn in_pixels(bits: i32) -> String {
    format!("{bits} ({})", f64::from(bits) / 256.0)
}
