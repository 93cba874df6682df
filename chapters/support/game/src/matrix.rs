//! A model matrix in two dimensions: three columns, which are three things to drag.

use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLANE: Axes = Axes::new([160.0, 250.0], [50.0, -50.0]);
/// A house, with its chimney on the right.
const HOUSE: [[f64; 2]; 9] = [
    [0.0, 0.0],
    [1.0, 0.0],
    [1.0, 1.0],
    [0.9, 1.1],
    [0.9, 1.45],
    [0.72, 1.45],
    [0.72, 1.28],
    [0.5, 1.5],
    [0.0, 1.0],
];
const GABLE: DVec2 = dvec2(0.5, 1.5);

pub(crate) fn scene() -> Scene {
    let handle = |name, help, color, start| {
        Handle::new(name, help, color, PLANE, start).within([-2.5, -1.0], [10.5, 4.5], 0.5)
    };
    let handles = [
        handle("origin", "where the model's origin goes", ORANGE, [5.0, 1.0]),
        handle("x-tip", "where its point (1, 0) goes", RED, [7.0, 1.0]),
        handle("y-tip", "where its point (0, 1) goes", GREEN, [5.0, 3.0]),
    ];
    Scene::board("matrix", "the columns of a model matrix", 320, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    for n in (-3..=11).map(f64::from) {
        let color = if n == 0.0 { MUTED } else { FAINT };
        sketch.line(PLANE.at(n, -2.0), PLANE.at(n, 5.0), 1.0, color);
        sketch.line(PLANE.at(-4.0, n), PLANE.at(12.0, n), 1.0, color);
    }
    let origin = handles[0];
    let [x, y] = [handles[1] - origin, handles[2] - origin];
    let moved = |point: DVec2| x * point.x + y * point.y + origin;
    let house = HOUSE.map(DVec2::from);
    sketch.outline(&house.map(|point| PLANE.place(point)), 1.5, MUTED);
    sketch.label(PLANE.at(0.5, -0.35), Align::Centre, MUTED, "the model");
    sketch.outline(&house.map(|point| PLANE.place(moved(point))), 2.5, INK);
    for (column, color) in [(x, RED), (y, GREEN)] {
        sketch.arrow(PLANE.place(origin), PLANE.place(origin + column), 3.0, color);
    }
    for gable in [GABLE, moved(GABLE)] {
        sketch.dot(PLANE.place(gable), 5.0, BLUE);
    }

    let pair = |point: DVec2| format!("({}, {})", point.x + 0.0, point.y + 0.0);
    let [x_words, y_words, origin_words, gable] = [x, y, origin, moved(GABLE)].map(pair);
    report
        .note("the gable", format!("0.5 · {x_words} + 1.5 · {y_words} + {origin_words} = {gable}"));
    if x.perp_dot(y) < 0.0 {
        report.note("mirrored", "what ran counter-clockwise now runs clockwise");
    }
    Counters::new()
}
