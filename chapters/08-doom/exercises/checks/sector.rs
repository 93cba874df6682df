use crate::outcome::point;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use glam::{DVec2, dvec2};
use span_stage::sketch::{BACKDROP, INK, Sketch};
use std::f64::consts::TAU;

type Line = ([DVec2; 2], [Option<usize>; 2]);
type Answer = fn(&[Line], DVec2) -> Option<usize>;

/// The cases' maps are so many units square.
const SIDE: i32 = 12;

/// Against counting each sector's edges to the north: from inside it, there is an odd number.
pub fn sector() -> Check<Answer> {
    let order =
        slip!("The order of the list decides. Of the lines in the way, only the nearest counts.");
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("Front and back have changed places. A line that runs north faces east."),
            |lines, at| {
                let (_, (ends, sides)) = eastwards(lines, at).min_by(|a, b| a.0.total_cmp(&b.0))?;
                sides[1 - facing(ends, at)]
            },
        ),
        (
            slip!("The front is always taken. A line may just as well have its back to the point."),
            |lines, at| eastwards(lines, at).min_by(|a, b| a.0.total_cmp(&b.0))?.1.1[0],
        ),
        (order, |lines, at| eastwards(lines, at).next().and_then(|(_, line)| faced(line, at))),
        (order, |lines, at| eastwards(lines, at).last().and_then(|(_, line)| faced(line, at))),
        (
            slip!(
                "The nearest point can be a corner, whose two lines need not agree. Go straight\n\
                 in one direction, and take the first line that you cross."
            ),
            |lines, at| {
                let away = |&([from, to], _): &Line| {
                    let t = (at - from).dot(to - from) / from.distance_squared(to);
                    at.distance(from.lerp(to, t.clamp(0.0, 1.0)))
                };
                faced(*lines.iter().min_by(|a, b| away(a).total_cmp(&away(b)))?, at)
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(lines: &[Line], at: DVec2) -> Option<usize> {
    let mut is_odd = 0_u32;
    for &(ends @ [from, to], sides) in lines {
        // A line that runs east has its front to the south.
        if (from.x < at.x) != (to.x < at.x) && (facing(ends, at) == 0) == (from.x < to.x) {
            sides.into_iter().flatten().for_each(|sector| is_odd ^= 1 << sector);
        }
    }
    (is_odd > 0).then(|| is_odd.trailing_zeros() as usize)
}

/// 0 for the front, and 1 for the back.
fn facing([from, to]: [DVec2; 2], at: DVec2) -> usize {
    usize::from((to - from).perp_dot(at - from) > 0.0)
}

fn faced((ends, sides): Line, at: DVec2) -> Option<usize> {
    sides[facing(ends, at)]
}

/// The lines that lie due east of a point, and at what x.
fn eastwards(lines: &[Line], at: DVec2) -> impl Iterator<Item = (f64, Line)> {
    lines.iter().filter_map(move |&line @ ([from, to], _)| {
        let t = (at.y - from.y) / (to.y - from.y);
        let x = from.lerp(to, t).x;
        ((0.0..1.0).contains(&t) && x > at.x).then_some((x, line))
    })
}

/// The lines round a polygon whose corners run clockwise. Each has a sector at its front.
fn ring(corners: &[DVec2], inside: Option<usize>, outside: Option<usize>) -> Vec<Line> {
    let line = |(&from, &to)| match inside {
        Some(_) => ([from, to], [inside, outside]),
        None => ([to, from], [outside, None]),
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).map(line).collect()
}

/// A room, and in the larger cases one or two triangles in it: sectors, or pillars.
fn any_map(dice: &mut Dice) -> Vec<Line> {
    let (slant, far) = (i32::from(dice.size > 2), f64::from(SIDE - 1));
    let corners = [(1.0, 1.0), (1.0, far), (far, far), (far, 1.0)];
    let corners = corners.map(|(x, y)| dvec2(x + f64::from(dice.int(-slant..=slant)), y));
    let mut lines = ring(&corners, Some(0), None);
    for (sector, west) in [(1, 3), (2, 7)].into_iter().take((dice.size as usize / 2).min(2)) {
        let corners =
            [(west, dice.int(2..=4)), (west + dice.int(0..=2), 10), (west + 2, dice.int(2..=6))];
        let inside = (dice.int(0..=2) > 0).then_some(sector);
        lines.extend(ring(&corners.map(|(x, y)| dvec2(x.into(), y.into())), inside, Some(0)));
    }
    for (ends, sides) in lines.iter_mut().filter(|(_, sides)| sides[1].is_some()) {
        if dice.int(0..=1) == 0 {
            ends.reverse();
            sides.reverse();
        }
    }
    for last in 1..lines.len() {
        lines.swap(last, dice.int(0..=last as i32) as usize);
    }
    lines
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let lines = any_map(dice);
    let at = dice.until(|dice| {
        let at = dvec2(dice.int(0..=SIDE - 1).into(), dice.int(0..=SIDE - 1).into()) + 0.5;
        lines.iter().all(|&([from, to], _)| (to - from).perp_dot(at - from) != 0.0).then_some(at)
    });
    let listed = lines.iter().map(|&([from, to], [front, back])| {
        format!("\n  {} to {}: front {front:?}, back {back:?}", point(from), point(to))
    });
    let given = format!(
        "at = {} and these lines:{}\n\
         The grids have north at the top. At the point is its sector, or - for None.",
        point(at),
        String::from_iter(listed)
    );
    // Two cells to a unit, so that the point is seldom in a line's cell.
    let on_grid = |place: DVec2| 2.0 * dvec2(place.x, f64::from(SIDE) - place.y);
    let mut map = Grid::new(2 * SIDE as usize, 2 * SIDE as usize);
    for [from, to] in lines.iter().map(|(ends, _)| ends.map(on_grid)) {
        let steps = (to - from).abs().max_element();
        (0..steps as i32).for_each(|n| map.plot(from.lerp(to, f64::from(n) / steps), '#'));
    }
    Case::new(given, move |answer: Answer| {
        let (found, mut grid) = (answer(&lines, at), map.clone());
        let symbol = found.map_or('-', |it| char::from_digit(it as u32, 10).unwrap_or('?'));
        grid.plot(on_grid(at), symbol);
        Outcome::numbers(format!("{found:?}"), found.map(|sector| sector as f64), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    scenes::diagram("a court from above, with a colour for each sector", move |frame, time| {
        draw(answer, &court(time), frame);
    })
}

/// A lawn with four pillars, and a pond in which a star turns.
fn court(time: f64) -> Vec<Line> {
    let round = |centre: DVec2, radii: &[f64], count: usize, turn: f64| {
        let corner = |n: usize| {
            centre
                + DVec2::from_angle(turn - TAU * n as f64 / count as f64) * radii[n % radii.len()]
        };
        Vec::from_iter((0..count).map(corner))
    };
    let wall = [
        (-9.0, -3.0),
        (-9.0, 3.0),
        (-6.0, 5.5),
        (6.0, 5.5),
        (9.0, 3.0),
        (9.0, -3.0),
        (6.0, -5.5),
        (-6.0, -5.5),
    ];
    let mut lines = ring(&wall.map(DVec2::from), Some(0), None);
    lines.extend(ring(&round(DVec2::ZERO, &[4.6], 8, TAU / 16.0), Some(1), Some(0)));
    lines.extend(ring(&round(DVec2::ZERO, &[3.7], 8, TAU / 16.0), Some(2), Some(1)));
    lines.extend(ring(&round(DVec2::ZERO, &[2.9, 1.2], 10, 0.3 + time / 4.0), Some(3), Some(2)));
    for centre in [(-6.5, -2.0), (-6.5, 2.0), (6.5, -2.0), (6.5, 2.0)] {
        lines.extend(ring(&round(centre.into(), &[0.9], 4, 0.0), None, Some(0)));
    }
    lines
}

fn draw(answer: Answer, lines: &[Line], frame: &mut Frame) {
    let floors = [0x4f8a4a, 0xb8ad96, 0x3f7fc4, 0xf0b84c];
    let centre = dvec2(frame.width() as f64, frame.height() as f64) / 2.0;
    let unit = dvec2(1.0, -1.0) * (centre / dvec2(10.0, 6.0)).min_element();
    for y in 0..frame.height() {
        for (x, pixel) in frame.row_mut(y).iter_mut().enumerate() {
            let found = answer(lines, (dvec2(x as f64, y as f64) + 0.5 - centre) / unit);
            *pixel = found.and_then(|sector| floors.get(sector).copied()).unwrap_or(BACKDROP);
        }
    }
    for &([from, to], [_, back]) in lines {
        let width = if back.is_some() { 1.0 } else { 2.5 };
        Sketch::new(frame, 1.0).line(centre + from * unit, centre + to * unit, width, INK);
    }
}
