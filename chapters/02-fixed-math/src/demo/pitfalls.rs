//! Snapping, ties and multiplication, done wrong on purpose.

use crate::{Point, Span, Subpixel, spans};
use Pitfall::{Cracks, DoubleHits, WholePixels};
use ch01_projection::DVec2;
use fixed::types::I16F16;
use span_stage::{Choice, Control, choices};

choices! {
    pub(super) enum Pitfall for "pitfall" {
        WholePixels = "whole-pixels": "snap corners to whole pixels",
        DoubleHits = "double-hits": "a centre on an edge belongs to both triangles",
        Cracks = "cracks": "a centre on an edge belongs to neither",
        Overflow = "overflow": "keep x times d in 16.16; it shows in a model seen from far away",
        HalfPixel = "half-pixel": "test a pixel's top left corner, and not its centre",
    }
}

/// For the scenes that project nothing.
pub(super) fn of_spans() -> Control {
    Control::pitfalls(&[WholePixels, DoubleHits, Cracks].map(Pitfall::option))
}

type Scan = fn([DVec2; 3], (usize, usize), &mut dyn FnMut(Span));

/// The way to turn a triangle into spans.
pub(super) fn scan(pitfall: Option<Pitfall>) -> Scan {
    match pitfall {
        Some(WholePixels) => |corners, size, emit| {
            spans(corners.map(|corner| Point::snap(corner.round())), size).for_each(emit);
        },
        Some(Pitfall::HalfPixel) => |corners, size, emit| {
            spans(corners.map(|corner| Point::snap(corner + 0.5)), size).for_each(emit);
        },
        Some(DoubleHits) => {
            |corners, size, emit| test_each_centre(corners, size, |side| side >= 0.0, emit)
        }
        Some(Cracks) => {
            |corners, size, emit| test_each_centre(corners, size, |side| side > 0.0, emit)
        }
        _ => |corners, size, emit| spans(corners.map(Point::snap), size).for_each(emit),
    }
}

/// Asks of every centre near the triangle which side of each edge it is on, treating all three
/// edges alike. Snapped corners are small enough multiples of 1/256 for f64 to be exact here.
fn test_each_centre(
    corners: [DVec2; 3],
    (width, height): (usize, usize),
    is_inside: fn(f64) -> bool,
    emit: &mut dyn FnMut(Span),
) {
    let [a, b, c] = corners.map(|corner| Point::snap(corner).position());
    let winding = (b - a).perp_dot(c - a).signum();
    let low = a.min(b).min(c).max(DVec2::ZERO).as_ivec2();
    let high = a.max(b).max(c).ceil().min(DVec2::new(width as f64, height as f64)).as_ivec2();
    for line in low.y..high.y {
        let mut covered = (low.x..high.x).filter(|&x| {
            let centre = DVec2::new(x.into(), line.into()) + 0.5;
            let side = |(from, to): (DVec2, DVec2)| (to - from).perp_dot(centre - from) * winding;
            [(a, b), (b, c), (c, a)].map(side).into_iter().all(is_inside)
        });
        if let Some(start) = covered.next() {
            emit(Span { line, start, end: covered.next_back().unwrap_or(start) + 1 });
        }
    }
}

pub(super) fn project_narrowly([x, y, z]: [I16F16; 3], d: I16F16) -> [Subpixel; 2] {
    [x, y].map(|across| across.wrapping_mul(d).saturating_div(z).to_num())
}
