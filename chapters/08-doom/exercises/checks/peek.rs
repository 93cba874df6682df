use crate::outcome::short;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use glam::dvec2;
use span_stage::sketch::{BACKDROP, INK, Sketch};

type Sector = (f64, [f64; 2]);
type Answer = fn(f64, &[Sector]) -> Option<[f64; 2]>;

/// Less than this is a rounding error.
const HAIR: f64 = 1e-9;

/// Against aiming at every corner, and trying each such line of sight on all the others.
pub fn peek() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!(
                "Only the far end of each sector is tried. A step up hides things from its near end."
            ),
            |eye, sectors| through(eye, sectors, sectors),
        ),
        (
            slip!(
                "Only the near end of each sector is tried. A ledge hides things from its far end."
            ),
            |eye, sectors| {
                let near_ends = sectors.windows(2).map(|pair| (pair[0].0, pair[1].1));
                through(eye, &Vec::from_iter(near_ends.chain(sectors.last().copied())), sectors)
            },
        ),
        (
            slip!("A near edge hides more than a far one. Compare slopes, not heights."),
            |_, sectors| {
                let narrow =
                    |[low, high]: [f64; 2], it: &Sector| [low.max(it.1[0]), high.min(it.1[1])];
                Some(sectors.iter().fold(sectors[0].1, narrow)).filter(|[low, high]| low < high)
            },
        ),
        (
            slip!("Those heights are measured from the eye. Add the eye's own height back."),
            |eye, sectors| reference(eye, sectors).map(|seen| seen.map(|height| height - eye)),
        ),
    ];
    Check { reference, pitfalls, case, program }
}

/// Both ends of every sector, but for the one that is behind the eye.
fn ends(sectors: &[Sector]) -> Vec<Sector> {
    let near_ends = sectors.windows(2).map(|pair| (pair[0].0, pair[1].1));
    near_ends.chain(sectors.iter().copied()).collect()
}

fn reference(eye: f64, sectors: &[Sector]) -> Option<[f64; 2]> {
    through(eye, &ends(sectors), sectors)
}

/// What is seen at the end of `sectors`, if these `openings` are all that is in the way.
fn through(eye: f64, openings: &[Sector], sectors: &[Sector]) -> Option<[f64; 2]> {
    let is_clear = |slope: &f64| {
        let fits = |&(z, [floor, ceiling]): &Sector| {
            (floor - HAIR..ceiling + HAIR).contains(&(eye + slope * z))
        };
        openings.iter().all(fits)
    };
    let slopes = openings.iter().flat_map(|&(z, heights)| heights.map(|it| (it - eye) / z));
    let mut clear = Vec::from_iter(slopes.filter(is_clear));
    clear.sort_by(f64::total_cmp);
    let (far, _) = sectors.last()?;
    let [low, high] = [clear.first()?, clear.last()?].map(|slope| eye + slope * far);
    (high - low > HAIR).then_some([low, high])
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (eye, sectors) = dice.until(|dice| {
        let (eye, mut z) = (f64::from(dice.int(4..=5)), 0.0);
        let sectors = Vec::from_iter((0..2 + dice.size / 3).map(|index| {
            // Depths of 4, 8 and 16 keep the slopes short.
            z += if dice.size < 5 { f64::max(z, 4.0) } else { dice.number(1..=5) };
            let floor = dice.number(0..=if index == 0 { 3 } else { 6 });
            let is_shut = index > 0 && dice.size > 2 && dice.int(0..=9) == 0;
            (z, [floor, if is_shut { floor } else { dice.number(7..=10) }])
        }));
        // Where a floor just lines up with a ceiling at another depth, rounding would decide.
        let ends = ends(&sectors);
        let is_tie =
            |a: &Sector, b: &Sector| a.0 != b.0 && (a.1[0] - eye) * b.0 == (b.1[1] - eye) * a.0;
        (!ends.iter().any(|a| ends.iter().any(|b| is_tie(a, b)))).then_some((eye, sectors))
    });
    let lines = sectors
        .iter()
        .map(|(z, [floor, ceiling])| format!("\n  up to {z}: floor {floor}, ceiling {ceiling}"));
    let given = format!(
        "eye = {eye} and these sectors:{}\n\
         The grids are from the side: e is the eye, and o what it sees.",
        String::from_iter(lines)
    );
    let far = sectors[sectors.len() - 1].0;
    let mut section = Grid::from_fn(far.ceil() as usize + 1, 10, |x, y| {
        let sector = sectors.iter().find(|(z, _)| f64::from(x) < *z);
        if sector.is_none_or(|(_, heights)| has_row(*heights, y)) { '.' } else { '#' }
    });
    section.plot(dvec2(0.0, 10.0 - eye), 'e');
    Case::new(given, move |answer: Answer| {
        let (seen, mut grid) = (answer(eye, &sectors), section.clone());
        for y in (0..10).filter(|&y| seen.is_some_and(|heights| has_row(heights, y))) {
            grid.set(section.width as i32 - 1, y, 'o');
        }
        let words = seen.map_or("None".into(), |seen| {
            let ([low, high], [a, b]) = (seen.map(short), seen.map(|it| short((it - eye) / far)));
            format!("from {low} to {high}, at the slopes {a} and {b} from the eye")
        });
        Outcome::numbers(words, seen.into_iter().flatten(), grid)
    })
}

/// Whether the middle of a row of the grids lies between two heights.
fn has_row([low, high]: [f64; 2], y: i32) -> bool {
    (low..high).contains(&(9.5 - f64::from(y)))
}

fn program(answer: Answer) -> span_stage::Program {
    scenes::diagram("a level from the side, lit where the eye can see", move |frame, time| {
        draw(answer, time, frame);
    })
}

/// A ledge, a pit, a wall to look over, a door that opens and shuts, and a hall.
fn draw(answer: Answer, time: f64, frame: &mut Frame) {
    let eye = 4.5 + 3.0 * (time / 4.0).sin().powi(2);
    let door = 3.0 + (4.0 + 4.0 * time.cos()).min(6.5);
    let level = [
        (2.5, [3.0, 8.5]),
        (6.0, [0.5, 11.0]),
        (9.0, [5.5, 11.0]),
        (12.0, [3.0, 10.5]),
        (12.6, [3.0, door]),
        (19.0, [1.5, 11.5]),
    ];
    let unit = dvec2(frame.width() as f64 / 20.0, frame.height() as f64 / 12.0);
    frame.clear(0x6b6458);
    for x in 0..frame.width() {
        let z = (x as f64 + 0.5) / unit.x - 0.5;
        let Some(last) = level.iter().position(|(end, _)| z < *end) else { continue };
        let [floor, ceiling] = level[last].1;
        let sectors = [&level[..last], &[(z, [floor, ceiling])]].concat();
        let [low, high] = (z > 0.0).then(|| answer(eye, &sectors)).flatten().unwrap_or_default();
        for y in 0..frame.height() {
            let height = 12.0 - (y as f64 + 0.5) / unit.y;
            if (low..high).contains(&height) {
                frame.row_mut(y)[x] = 0xe8c872;
            } else if (floor..ceiling).contains(&height) {
                frame.row_mut(y)[x] = BACKDROP;
            }
        }
    }
    Sketch::new(frame, 1.0).dot(dvec2(0.5, 12.0 - eye) * unit, unit.x / 5.0, INK);
}
