//! A wall from above, and the spot on it that one pixel shows.

use crate::{Mapping, depth_spans};
use ch01_projection::{DVec2, DVec3, Vertex};
use ch02_fixed_math::Point;
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

/// z runs to the right. The screen is the near plane, at z = 1.
const ABOVE: Axes = Axes::new([40.0, 150.0], [72.0, -62.0]);
const RAIL: Axes = Axes::new([200.0, 335.0], [480.0, 1.0]);
/// How wide the wall is on the screen, in pixels.
const WIDTH: f64 = 1000.0;

pub(super) fn scene() -> Scene {
    let end = |name, start| {
        Handle::new(name, "an end's z and x", INK, ABOVE, start).within(
            [1.5, -2.2],
            [9.0, 2.2],
            0.1,
        )
    };
    let across = Handle::new(
        "across",
        "how far across the wall's picture the pixel is",
        GREEN,
        RAIL,
        [0.5, 0.0],
    );
    let handles = [
        across.within([0.0, 0.0], [1.0, 0.0], 0.01),
        end("from", [2.0, 2.0]),
        end("to", [8.0, -2.0]),
    ];
    Scene::board(
        "wall",
        "a wall from above, and the spot that one pixel shows",
        360,
        &handles,
        draw,
    )
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let (across, from, to) = (handles[0].x, handles[1], handles[2]);
    let corner = |x, y, z, u| Vertex { position: DVec3::new(x, y, z), uv: DVec2::X * u };
    let corners = [
        corner(0.5, -9.0, from.x, 0.0),
        corner(0.5, 9.0, from.x, 0.0),
        corner(WIDTH + 0.5, 0.5, to.x, 1.0),
    ];
    let points = corners.map(|corner| Point::snap(corner.position.truncate()));
    let depths = corners.map(|corner| 1.0 / corner.position.z);
    let span =
        depth_spans(points, depths, 0, (WIDTH as usize, 1)).next().expect("it covers line 0");
    let pixel = |across: f64| (across * WIDTH).round() as i32;
    let u = |across| Mapping::new(corners).uv(pixel(across), 0).x;
    let one_over_z = f64::from(span.depth_at(pixel(across)));

    let (eye, spot) = (ABOVE.at(0.0, 0.0), from.lerp(to, u(across)));
    for eighth in (0..=8).map(|n| from.lerp(to, u(f64::from(n) / 8.0))) {
        sketch.line(eye, ABOVE.place(eighth), 1.2, FAINT);
        sketch.dot(ABOVE.place(eighth / eighth.x), 2.5, MUTED);
    }
    sketch.line(ABOVE.at(1.0, -1.5), ABOVE.at(1.0, 1.5), 1.5, MUTED);
    sketch.label(ABOVE.at(1.0, -1.75), Align::Centre, MUTED, "screen");
    sketch.line(ABOVE.place(from), ABOVE.place(to), 4.0, INK);
    sketch.line(eye, ABOVE.place(spot), 2.0, GREEN);
    sketch.dot(ABOVE.place(spot / spot.x), 4.5, GREEN);
    sketch.dot(eye, 6.0, INK);

    let stepped = from.lerp(to, across);
    sketch.dot(ABOVE.place(stepped), 6.0, RED);
    let guess = format!("stepping z: {:.2}", stepped.x);
    sketch.label(ABOVE.place(stepped) + DVec2::new(-10.0, 22.0), Align::Right, RED, &guess);
    sketch.dot(ABOVE.place(spot), 6.0, BLUE);
    let truth = format!("z = {:.2}", 1.0 / one_over_z);
    sketch.label(ABOVE.place(spot) + DVec2::new(10.0, -16.0), Align::Left, BLUE, &truth);
    sketch.line(RAIL.at(0.0, 0.0), RAIL.at(1.0, 0.0), 3.0, FAINT);
    sketch.label(RAIL.at(-0.04, 0.0), Align::Right, GREEN, "across the screen");

    report.note("across the screen", format!("{across:.2}"));
    report.note("1/z", format!("{one_over_z:.4}"));
    report.note("z", format!("{:.2}", 1.0 / one_over_z));
    report.note("along the wall", format!("{:.2}", u(across).abs()));
    Counters::new()
}
