use super::{in_pixels, position};
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::Lens;
use ch02_fixed_math::{Point, Span};
use std::ops::Range;

type Answer = fn(i32, i32) -> Range<i32>;

/// Against the rule, read literally at each centre.
pub fn top_left() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        ("Edges are painted twice.", |left, right| centres_in(left, right + 1)),
        ("There are cracks between triangles.", |left, right| centres_in(left + 1, right)),
    ];
    Check { reference: centres_in, pitfalls, case, program }
}

fn centres_in(left: i32, right: i32) -> Range<i32> {
    let near = left.div_euclid(256) - 1..right.div_euclid(256) + 2;
    let mut inside = near.filter(|pixel| (left..right).contains(&(pixel * 256 + 128)));
    let Some(first) = inside.next() else { return 0..0 };
    first..inside.next_back().unwrap_or(first) + 1
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let from = if dice.size == 1 { 0 } else { -4 };
    let [a, b] = [(); 2].map(|()| position(dice, from + 1..=7));
    let (left, right) = (a.min(b), a.max(b));
    let (from_here, to_here) = (in_pixels(left), in_pixels(right));
    let given =
        format!("left = {from_here} and right = {to_here}\nThe grids start at pixel {from}.");
    Case::new(given, move |answer: Answer| {
        let pixels = answer(left, right);
        let cell = |x, _| if pixels.contains(&(x + from)) { '#' } else { '.' };
        let grid = Grid::from_fn((9 - from) as usize, 1, cell);
        match pixels.is_empty() {
            true => Outcome::numbers("no pixels".into(), [0; 0], grid),
            false => Outcome::numbers(format!("{pixels:?}"), [pixels.start, pixels.end], grid),
        }
    })
}

/// Seen square on, the cube's diagonal goes through a centre on every line.
fn program(answer: Answer) -> span_stage::Program {
    let mut scenes =
        super::scanned(&["cube", "island"], Lens::project, move |corners, (_, height)| {
            let lines = |from, to| answer(from, to).skip_while(|&y| y < 0).take(height);
            scan(corners, lines, answer)
        });
    let flags = [("eye", "0,0,4"), ("look-at", "0,0,0"), ("view", "overdraw"), ("cull", "back")];
    let cube = flags.iter().fold(scenes.remove(0), |scene, (name, text)| scene.preset(name, text));
    scenes::program([cube.preset("size", "160x90")].into_iter().chain(scenes))
}

fn scan<L: Iterator<Item = i32>>(
    corners: [Point; 3],
    lines: impl Fn(i32, i32) -> L,
    answer: Answer,
) -> Vec<Span> {
    let mut corners = corners.map(|it| it.coordinates().map(|at| i64::from(at.to_bits())));
    corners.sort_by_key(|[_, y]| *y);
    let [top, middle, bottom] = corners;
    let span = |line: i32| {
        let y = i64::from(line) * 256 + 128;
        let edges = [(top, middle), (middle, bottom), (top, bottom)].into_iter();
        let crossed = edges.filter(|(a, b)| a[1] < b[1] && (a[1]..=b[1]).contains(&y));
        // Rounded up, a crossing stays on its side of every centre.
        let places =
            crossed.map(|(a, b)| a[0] - ((a[0] - b[0]) * (y - a[1])).div_euclid(b[1] - a[1]));
        let Range { start, end } = answer(places.clone().min()? as i32, places.max()? as i32);
        Some(Span { line, start, end })
    };
    lines(top[1] as i32, bottom[1] as i32).filter_map(span).collect()
}
