use crate::outcome::{list, point, short};
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, BACKDROP, BLUE, FAINT, INK, ORANGE, Sketch};
use std::ops::Range;

type Answer = fn([DVec2; 3], i32) -> Range<i32>;

const SIZE: f64 = 16.0;

/// Against trying each tile, for a line that parts it from the triangle.
pub fn tiles() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("That is the whole triangle's width. Only its part inside the band counts."),
            |corners, band| {
                if reference(corners, band).is_empty() {
                    0..0
                } else {
                    around(corners.map(|it| it.x))
                }
            },
        ),
        (
            slip!(
                "A corner inside the band can stick out further than where the edges enter and leave."
            ),
            |corners, band| around(borders(band).into_iter().flat_map(|y| crossings(corners, y))),
        ),
        (
            slip!(
                "An edge can cross the band with neither end in it. Find where it meets each border."
            ),
            |corners, band| {
                let [top, bottom] = borders(band);
                around(
                    corners.into_iter().filter(|it| (top..bottom).contains(&it.y)).map(|it| it.x),
                )
            },
        ),
        (slip!("The last tile is missing. A range ends one past its last."), |corners, band| {
            let tiles = reference(corners, band);
            tiles.start..tiles.end - 1
        }),
    ];
    Check { reference, pitfalls, case, program }
}

fn borders(band: i32) -> [f64; 2] {
    [band, band + 1].map(|it| f64::from(it) * SIZE)
}

fn edges([a, b, c]: [DVec2; 3]) -> [[DVec2; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

/// Each x at which an edge crosses this line.
fn crossings(corners: [DVec2; 3], y: f64) -> impl Iterator<Item = f64> {
    let crossing = edges(corners).into_iter().filter(move |[a, b]| (a.y < y) != (b.y < y));
    crossing.map(move |[a, b]| a.lerp(b, (y - a.y) / (b.y - a.y)).x)
}

/// The fewest tiles that hold all these.
fn around(xs: impl IntoIterator<Item = f64>) -> Range<i32> {
    let each = xs.into_iter().map(|x| (x / SIZE) as i32..(x / SIZE) as i32 + 1);
    each.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}

fn reference(corners @ [a, b, c]: [DVec2; 3], band: i32) -> Range<i32> {
    let ([top, bottom], turn) = (borders(band), (b - a).perp_dot(c - a));
    if a.max(b).max(c).y < top || bottom < a.min(b).min(c).y {
        return 0..0;
    }
    let is_touched = |&tile: &i32| {
        let [left, right] = borders(tile);
        let square =
            [dvec2(left, top), dvec2(right, top), dvec2(left, bottom), dvec2(right, bottom)];
        let lets_in =
            |&[a, b]: &[DVec2; 2]| square.iter().any(|&it| (b - a).perp_dot(it - a) * turn > 0.0);
        edges(corners).iter().all(lets_in)
    };
    around(around([a.x, b.x, c.x]).filter(is_touched).map(|tile| borders(tile)[0]))
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (corners, band) = dice.until(|dice| {
        let (reach, band) = (2 + dice.size, dice.int(0..=2));
        // The middles of tiles, and later any odd numbers.
        let mut place = |tiles: i32| match dice.size {
            ..4 => 16 * dice.int(0..=tiles) + 8,
            _ => 2 * dice.int(0..=8 * tiles + 7) + 1,
        };
        let corners @ [a, b, c] = [(); 3].map(|()| dvec2(place(reach).into(), place(2).into()));
        let mut xs = borders(band).into_iter().flat_map(|y| crossings(corners, y));
        let is_clear = xs.all(|x| (x / SIZE - (x / SIZE).round()).abs() > 1e-6);
        (is_clear && (b - a).perp_dot(c - a) != 0.0).then_some((corners, band))
    });
    let lines = borders(band).map(|y| match Vec::from_iter(crossings(corners, y).map(short)) {
        xs if xs.is_empty() => format!("\nNo edge crosses y = {y}."),
        xs => format!("\nThe edges cross y = {y} at x = {}.", list(xs)),
    });
    let given = format!(
        "band = {band} and the corners {}{}\nThe grids have a cell for each tile of the band.",
        list(corners.map(point)),
        lines.concat()
    );
    let width = 4 + dice.size as usize;
    Case::new(given, move |answer: Answer| {
        let tiles = answer(corners, band);
        let grid = Grid::from_fn(width, 1, |x, _| if tiles.contains(&x) { '#' } else { '.' });
        let (words, ends) = match tiles.is_empty() {
            true => ("no tiles".into(), [0, 0]),
            false => (
                format!(
                    "the tiles {tiles:?}, from x = {} to {}",
                    borders(tiles.start)[0],
                    f64::from(tiles.end) * SIZE
                ),
                [tiles.start, tiles.end],
            ),
        };
        Outcome::numbers(words, ends, grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    scenes::diagram(
        "a triangle that turns, and the tiles that are asked about it",
        move |frame, time| {
            draw(answer, time, frame);
        },
    )
}

/// The answer's tiles are blue, and the others that the lesson asks are grey.
fn draw(answer: Answer, time: f64, frame: &mut Frame) {
    let (across, down, scale) = (25, 15, frame.width() as f64 / 400.0);
    let turn = DVec2::from_angle(0.7 + time / 3.0);
    let corners @ [a, b, c] = [dvec2(-100.0, -6.0), dvec2(100.0, -14.0), dvec2(70.0, 24.0)]
        .map(|corner| dvec2(200.0, 128.0) + turn.rotate(corner) * dvec2(1.7, 1.0));
    let [columns, bands] = [around([a.x, b.x, c.x]), around([a.y, b.y, c.y])];
    frame.clear(BACKDROP);
    let (mut sketch, mut asked) = (Sketch::new(frame, scale), 0);
    for band in 0..down {
        let tiles = answer(corners, band);
        for tile in 0..across {
            let corner = dvec2(tile.into(), band.into()) * SIZE;
            if tiles.contains(&tile) {
                sketch.rectangle(corner, corner + SIZE - 1.0, BLUE, 0.8);
                asked += 1;
            } else if columns.contains(&tile) && bands.contains(&band) {
                sketch.rectangle(corner, corner + SIZE - 1.0, FAINT, 1.0);
            }
        }
    }
    sketch.polygon(&corners, ORANGE, 0.85);
    let words = format!("{asked} tiles in the place of {}", columns.len() * bands.len());
    sketch.label(dvec2(6.0, 12.0), Align::Left, INK, &words);
}
