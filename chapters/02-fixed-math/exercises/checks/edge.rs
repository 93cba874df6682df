use super::position;
use crate::outcome::{list, point};
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::Lens;
use ch02_fixed_math::{Point, Span};
use glam::{IVec2, ivec2};

type Answer = fn(Point, Point) -> Vec<(i32, i32)>;

/// Against a division for each line, in whole numbers.
pub fn edge() -> Check<Answer> {
    let whole_pixels: Answer = |top, bottom| {
        reference(Point::snap(top.position().round()), Point::snap(bottom.position().round()))
    };
    Check { reference, pitfalls: vec![("It wobbles as it turns.", whole_pixels)], case, program }
}

fn reference(top: Point, bottom: Point) -> Vec<(i32, i32)> {
    let [[x0, y0], [x1, y1]] =
        [top, bottom].map(|end| end.coordinates().map(|at| i64::from(at.to_bits())));
    let crossing = |line: i64| {
        let past_centre = (x0 - 128) * (y1 - y0) + (x1 - x0) * (line * 256 + 128 - y0);
        (line as i32, -(-past_centre).div_euclid(256 * (y1 - y0)) as i32)
    };
    let lines = y0.div_euclid(256)..=y1.div_euclid(256);
    lines.filter(|line| (y0..y1).contains(&(line * 256 + 128))).map(crossing).collect()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (width, height) = (8 + 2 * dice.size, 3 + dice.size);
    let mut ends =
        [(); 2].map(|()| ivec2(position(dice, 1..=width - 1), position(dice, 0..=height)));
    ends.sort_by_key(|end| end.y);
    let [top, bottom] = ends.map(|end: IVec2| Point::snap(end.as_dvec2() / 256.0));
    let given = format!(
        "the edge from {} to {}\nThe grids are filled to the right of it.",
        point(top.position()),
        point(bottom.position())
    );
    Case::new(given, move |answer: Answer| {
        let pixels = answer(top, bottom);
        let is_right = |x, y| pixels.iter().any(|&(line, first)| line == y && first <= x);
        let grid =
            Grid::from_fn(
                width as usize,
                height as usize,
                |x, y| {
                    if is_right(x, y) { '#' } else { '.' }
                },
            );
        let words = list(pixels.iter().map(|(line, first)| format!("line {line}: pixel {first}")));
        Outcome::numbers(words, pixels.iter().flat_map(|&(line, first)| [line, first]), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes =
        super::scanned(&["island", "cube", "hall"], Lens::project, move |mut corners, _| {
            corners.sort_by_key(|corner| corner.coordinates()[1]);
            let [top, middle, bottom] = corners;
            let bent = answer(top, middle).into_iter().chain(answer(middle, bottom));
            let sides = answer(top, bottom).into_iter().zip(bent);
            sides.map(|((line, a), (_, b))| Span { line, start: a.min(b), end: a.max(b) }).collect()
        });
    scenes::program(scenes.into_iter().map(|scene| scene.preset("size", "320x180")))
}
