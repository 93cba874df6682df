//! The contest between two spans, on numbers that are small enough to check.

use super::pitfalls::{self, Pitfall};
use ch01_projection::DVec2;
use ch03_zbuffer::{Depth, DepthSpan};
use span_stage::sketch::{Align, Axes, BACKDROP, BLUE, FAINT, INK, MUTED, ORANGE, Sketch};
use span_stage::{Choice, Control, Counters, Handle, Report, Scene, Settings};

const PIXELS: i32 = 8;
const PLOT: Axes = Axes::new([110.0, 385.0], [66.0, -5.0]);
const RAIL: Axes = Axes::new([665.0, 150.0], [1.0, -22.0]);

pub(super) fn scene() -> Scene {
    let handles = [
        Handle::new("depth", "the new span's first depth", ORANGE, PLOT, [0.0, 36.0]).within(
            [0.0, 30.0],
            [0.0, 66.0],
            1.0,
        ),
        Handle::new("slope", "the new span's step", ORANGE, RAIL, [0.0, 3.0]).within(
            [0.0, -4.0],
            [0.0, 4.0],
            1.0,
        ),
    ];
    Scene::board(
        "contest",
        "two spans, and the pixel at which the winner changes",
        345,
        &handles,
        draw,
    )
    .control(Control::pitfalls(Pitfall::OPTIONS))
}

fn draw(
    sketch: &mut Sketch,
    handles: &[DVec2],
    settings: &Settings,
    report: &mut Report,
) -> Counters {
    let span = |depth: f64, step: f64| {
        let [depth, step] = [depth, step].map(|bits| Depth::from_bits(bits as i32));
        DepthSpan { line: 0, start: 0, end: PIXELS, depth, step, surface: 0 }
    };
    let (old, new) = (span(50.0, -1.0), span(handles[0].y, handles[1].y));
    let won = pitfalls::contest(settings.chosen())(&new, &old);
    let lead = |x| (new.depth_at(x) - old.depth_at(x)).to_bits();

    let dot = |span: &DepthSpan, x: i32| PLOT.at(x.into(), span.depth_at(x).to_bits().into());
    for (span, color, aside) in [(old, BLUE, 1), (new, ORANGE, -1)] {
        sketch.line(dot(&span, 0), dot(&span, PIXELS - 1), 2.0, color);
        for x in 0..PIXELS {
            sketch.dot(dot(&span, x), 4.5, color);
            let side = if lead(x) > 0 { aside } else { -aside };
            let text = span.depth_at(x).to_bits().to_string();
            sketch.label(
                dot(&span, x) + DVec2::Y * f64::from(22 * side),
                Align::Centre,
                color,
                &text,
            );
        }
    }
    sketch.rectangle(DVec2::new(0.0, 272.0), DVec2::new(720.0, 345.0), BACKDROP, 1.0);
    for x in 0..PIXELS {
        let (centre, half) = (PLOT.at(x.into(), 0.0).with_y(320.0), DVec2::new(32.0, 14.0));
        sketch.label(centre.with_y(288.0), Align::Centre, INK, &format!("{:+}", lead(x)));
        sketch.rectangle(
            centre - half,
            centre + half,
            if won.contains(&x) { ORANGE } else { BLUE },
            1.0,
        );
        sketch.label(centre, Align::Centre, BACKDROP, &x.to_string());
    }
    sketch.label(DVec2::new(66.0, 288.0), Align::Right, MUTED, "lead");
    sketch.label(DVec2::new(66.0, 320.0), Align::Right, MUTED, "pixel");
    sketch.line(RAIL.at(0.0, -4.0), RAIL.at(0.0, 4.0), 3.0, FAINT);
    sketch.label(
        RAIL.at(0.0, 5.2),
        Align::Centre,
        ORANGE,
        &format!("step {:+}", new.step.to_bits()),
    );

    let (first, last, gain) = (lead(0), lead(PIXELS - 1), lead(1) - lead(0));
    let working = match (first > 0, last > 0) {
        (true, true) => "ahead at both ends".into(),
        (false, false) => "ahead at neither end".into(),
        (false, true) => format!("floor({} / {gain}) + 1 = {}", -first, -first / gain + 1),
        (true, false) => format!(
            "{PIXELS} - (floor({} / {}) + 1) = {}",
            -last,
            -gain,
            PIXELS - (last / gain + 1)
        ),
    };
    report.note("the sum", working);
    report.note("orange wins", if won.is_empty() { "nothing".into() } else { format!("{won:?}") });
    vec![("pixels_won", won.len())]
}
