use super::{in_pixels, position};
use crate::outcome::list;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::Lens;
use ch02_fixed_math::Span;

type Answer = fn([i64; 2], i64, i32, i32) -> Vec<Span>;

/// Against Pythagoras at each centre.
pub fn disc() -> Check<Answer> {
    Check { reference, pitfalls: Vec::new(), case, program }
}

fn reference(centre: [i64; 2], radius: i64, width: i32, height: i32) -> Vec<Span> {
    let near = |axis: usize, count: i32| {
        let pixel = |position: i64| (position.div_euclid(256) as i32).clamp(0, count);
        pixel(centre[axis] - radius)..pixel(centre[axis] + radius + 256)
    };
    let squared = |axis: usize, pixel: i32| (i64::from(pixel) * 256 + 128 - centre[axis]).pow(2);
    let span = |line| {
        let mut inside =
            near(0, width).filter(|&x| squared(0, x) + squared(1, line) < radius.pow(2));
        let start = inside.next()?;
        Some(Span { line, start, end: inside.next_back().unwrap_or(start) + 1 })
    };
    near(1, height).filter_map(span).collect()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (side, margin) = (6 + 2 * dice.size, if dice.size == 1 { 3 } else { 0 });
    let centre = [(); 2].map(|()| position(dice, margin..=side - margin));
    let radius = position(dice, 1..=1 + dice.size);
    let ([x, y], reach) = (centre.map(in_pixels), in_pixels(radius));
    let given =
        format!("the centre [{x}, {y}], the radius {reach} and a frame of {side} by {side}");
    Case::new(given, move |answer: Answer| {
        let mut spans = answer(centre.map(i64::from), radius.into(), side, side);
        spans.retain(|span| span.start < span.end);
        let hits =
            |x, y| spans.iter().filter(|s| s.line == y && (s.start..s.end).contains(&x)).count();
        // A border of one pixel shows what leaves the frame.
        let grid = Grid::from_fn(side as usize + 2, side as usize + 2, |x, y| {
            let is_border = x.min(y) == 0 || x.max(y) > side;
            [if is_border { ':' } else { '.' }, '#', '2'][hits(x - 1, y - 1).min(2)]
        });
        let words = spans.iter().map(|Span { line, start, end }| format!("{line}: {start}..{end}"));
        Outcome::pixels(list(words), grid)
    })
}

/// Each triangle becomes a disc of the same area, if that is not too large.
fn program(answer: Answer) -> span_stage::Program {
    scenes::program(super::scanned(
        &["island", "knot"],
        Lens::project,
        move |corners, (width, height)| {
            let [a, b, c] = corners.map(|corner| corner.position() * 256.0);
            let radius = ((b - a).perp_dot(c - a).abs() / std::f64::consts::TAU).sqrt();
            let centre = ((a + b + c) / 3.0).to_array().map(|at| at as i64);
            answer(centre, radius.clamp(256.0, 3000.0) as i64, width as i32, height as i32)
        },
    ))
}
