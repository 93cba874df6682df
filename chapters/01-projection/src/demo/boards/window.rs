//! The eye, the screen and one point, from the side.

use crate::Lens;
use glam::{DVec2, dvec2, dvec3};
use span_stage::sketch::{Align, Axes, BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const SIDE: Axes = Axes::new([50.0, 200.0], [50.0, -50.0]);
/// The screen's handle hangs below the axis, out of the point's way.
const RAIL: Axes = Axes::new([50.0, 290.0], [50.0, -50.0]);

pub(super) fn scene() -> Scene {
    let handles = [
        Handle::new("point", "the point's z and y", PURPLE, SIDE, [10.0, 3.0]).within(
            [0.5, -1.5],
            [12.0, 3.5],
            0.1,
        ),
        Handle::new("screen", "the screen's distance d", ORANGE, RAIL, [4.0, 0.0]).within(
            [0.5, 0.0],
            [9.0, 0.0],
            0.1,
        ),
    ];
    Scene::board(
        "window",
        "one point and its mark on the screen, from the side",
        345,
        &handles,
        draw,
    )
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let (z, y, d) = (handles[0].x, handles[0].y, handles[1].x);
    let lens = Lens::new(2, 2, 2.0 * libm::atan(1.0 / d).to_degrees(), 0.1);
    let mark = lens.centre().y - lens.project(dvec3(0.0, y, z)).y;

    let eye = SIDE.at(0.0, 0.0);
    sketch.polygon(&[eye, SIDE.at(z, 0.0), SIDE.at(z, y)], PURPLE, 0.12);
    sketch.polygon(&[eye, SIDE.at(d, 0.0), SIDE.at(d, mark)], GREEN, 0.25);
    sketch.dashes(eye, SIDE.at(13.0, 0.0), MUTED);
    sketch.line(SIDE.at(d, 3.7), RAIL.at(d, 0.0), 2.0, MUTED);
    sketch.line(eye, if z < d { SIDE.at(d, mark) } else { SIDE.at(z, y) }, 1.5, INK);
    for (foot, height, color, name) in [(z, y, PURPLE, "y"), (d, mark, GREEN, "y'")] {
        sketch.line(SIDE.at(foot, 0.0), SIDE.at(foot, height), 4.0, color);
        let beside = SIDE.at(foot, height / 2.0) + dvec2(14.0, 0.0);
        sketch.label(beside, Align::Left, color, &format!("{name} = {height:.2}"));
    }
    for (length, below, color, name) in [(d, 0.0, ORANGE, "d"), (z, -0.7, BLUE, "z")] {
        let inset = if name == "d" { 0.24 } else { 0.0 };
        sketch.arrow(RAIL.at(0.0, below), RAIL.at(length - inset, below), 2.0, color);
        let words = format!("{name} = {length:.1}");
        sketch.label(RAIL.at(0.0, below) - dvec2(0.0, 13.0), Align::Left, color, &words);
    }
    sketch.dot(SIDE.at(d, mark), 5.0, GREEN);
    sketch.dot(eye, 6.0, INK);
    sketch.label(eye - dvec2(0.0, 22.0), Align::Centre, INK, "eye");
    sketch.label(SIDE.at(d, 3.55) - dvec2(8.0, 0.0), Align::Right, MUTED, "screen");

    report.note("y' = y · d / z", format!("{y:.1} · {d:.1} / {z:.1} = {mark:.2}"));
    Counters::new()
}
