//! One triangle over magnified pixels, cut into spans a line at a time.

use super::{ownership, pitfalls};
use ch01_projection::DVec2;
use span_stage::sketch::{Align, Axes, BACKDROP, FAINT, GREEN, INK, MUTED, ORANGE, PURPLE, Sketch};
use span_stage::{Answer, Control, Counters, Handle, Report, Scene, Settings};

const SIZE: (usize, usize) = (10, 6);
const GRID: Axes = Axes::new([30.0, 40.0], [44.0, 44.0]);

pub(super) fn scene() -> Scene {
    let corner = |name, start| {
        Handle::new(name, "a corner, in pixels", INK, GRID, start).within(
            [0.0, 0.0],
            [10.0, 6.0],
            0.125,
        )
    };
    let corners = [corner("a", [3.0, 0.75]), corner("b", [9.0, 3.75]), corner("c", [1.0, 4.75])];
    Scene::board(
        "triangle",
        "one triangle over magnified pixels, and its spans",
        325,
        &corners,
        draw,
    )
    .control(pitfalls::of_spans())
    .control(Control::steps("stop after this many spans"))
    .control(Control::ask())
}

fn draw(
    sketch: &mut Sketch,
    handles: &[DVec2],
    settings: &Settings,
    report: &mut Report,
) -> Counters {
    let mut corners = [handles[0], handles[1], handles[2]];
    let mut spans = Vec::new();
    pitfalls::scan(settings.chosen())(corners, SIZE, &mut |span| spans.push(span));
    let steps = spans.len();
    spans.truncate(settings.step().unwrap_or(steps));
    corners.sort_by(|a, b| a.y.total_cmp(&b.y));
    let [top, middle, bottom] = corners;

    let is_covered =
        |x, y| spans.iter().any(|span| span.line == y && (span.start..span.end).contains(&x));
    for y in 0..SIZE.1 as i32 {
        sketch.label(GRID.at(-0.35, f64::from(y) + 0.5), Align::Centre, MUTED, &y.to_string());
        for x in 0..SIZE.0 as i32 {
            let centre = GRID.at(f64::from(x) + 0.5, f64::from(y) + 0.5);
            let (fill, ink) = if is_covered(x, y) { (GREEN, BACKDROP) } else { (FAINT, MUTED) };
            sketch.rectangle(centre - 21.0, centre + 21.0, fill, 0.6);
            sketch.dot(centre, 2.0, ink);
            if y == 0 {
                sketch.label(centre.with_y(24.0), Align::Centre, MUTED, &x.to_string());
            }
        }
    }
    for (from, to, color) in
        [(top, bottom, PURPLE), (top, middle, ORANGE), (middle, bottom, ORANGE)]
    {
        sketch.line(GRID.place(from), GRID.place(to), 2.5, color);
    }

    let row = |sketch: &mut Sketch, y: f64, cells: [&str; 3]| {
        for ((x, color), cell) in
            [(545.0, PURPLE), (625.0, ORANGE), (700.0, GREEN)].into_iter().zip(cells)
        {
            sketch.label(DVec2::new(x, y), Align::Right, color, cell);
        }
    };
    row(sketch, 24.0, ["long", "short", "span"]);
    for span in &spans {
        let y = f64::from(span.line) + 0.5;
        let crossing =
            |a: DVec2, b: DVec2| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y).max(f64::EPSILON);
        let short = if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) };
        let [long, short] = [(crossing(top, bottom), PURPLE), (short, ORANGE)].map(|(x, color)| {
            sketch.dot(GRID.at(x.clamp(0.0, 10.0), y), 4.5, color);
            format!("{:.3}", x.clamp(0.0, 10.0))
        });
        row(sketch, GRID.at(0.0, y).y, [&long, &short, &format!("{}..{}", span.start, span.end)]);
    }

    report.answer = settings.asked().map(|pixel| {
        let (x, y) = GRID.value(sketch.place_of(pixel)).floor().as_ivec2().into();
        let place = ownership::place(corners, (x, y), settings.chosen()).unwrap_or("outside");
        let painted = if is_covered(x, y) { "painted" } else { "not painted" };
        let words = format!(
            "Its centre is {place}, and it is {painted}. {}",
            ownership::rule(settings.chosen())
        );
        Answer::new(&[], words).about((x, y))
    });
    vec![("pixels_shaded", spans.iter().map(|span| span.pixels().len()).sum()), ("steps", steps)]
}
