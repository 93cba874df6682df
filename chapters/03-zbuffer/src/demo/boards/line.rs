//! Eight pixels of a z-buffer, as a span goes through them.

use crate::viewer::views::{DepthBits, Numbers};
use crate::{Depth, DepthSpan, Visibility, ZBuffer};
use ch00_canvas::Frame;
use ch01_projection::DVec2;
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, Sketch};
use span_stage::{Control, Counters, Handle, Report, Scene, Settings};

const PIXELS: usize = 8;
const PLOT: Axes = Axes::new([190.0, 175.0], [68.0, -1.6]);
/// Bits to one of the depths shown. Any difference between the ends then makes six whole steps.
const UNIT: f64 = 600.0;

pub(super) fn scene() -> Scene {
    let end = |name, help, x, depth| {
        Handle::new(name, help, ORANGE, PLOT, [x, depth]).within([x, 5.0], [x, 95.0], 5.0)
    };
    let ends = [
        end("first", "the new span's first depth", 1.0, 30.0),
        end("last", "its last depth", 7.0, 90.0),
    ];
    Scene::board(
        "line",
        "eight pixels of a z-buffer, as a span goes through them",
        350,
        &ends,
        draw,
    )
    .control(Control::steps("stop after this many pixels"))
}

fn draw(sketch: &mut Sketch, ends: &[DVec2], settings: &Settings, report: &mut Report) -> Counters {
    let depth = |shown: f64| Depth::from_bits((shown * UNIT) as i32);
    let shown = |depth: Depth| f64::from(depth.to_bits()) / UNIT;
    let old =
        DepthSpan { line: 0, start: 2, end: 7, depth: depth(50.0), step: Depth::ZERO, surface: 0 };
    let step = depth(ends[1].y - ends[0].y) / 6;
    let new = DepthSpan { line: 0, start: 1, end: 8, depth: depth(ends[0].y), step, surface: 1 };
    let done = new.part(1..1 + settings.step().unwrap_or(7).min(7) as i32);

    let [mut owners, mut depths] = [(); 2].map(|()| Frame::new(PIXELS, 1));
    ZBuffer::default().draw([old, done].into_iter(), &Numbers, &mut owners);
    ZBuffer::default().draw([old, done].into_iter(), &DepthBits, &mut depths);

    sketch.label(DVec2::new(140.0, 24.0), Align::Right, MUTED, "nearer");
    sketch.label(DVec2::new(140.0, 164.0), Align::Right, MUTED, "farther");
    for (span, color) in [(old, BLUE), (new, ORANGE)] {
        let dot = |x: i32| PLOT.at(x.into(), shown(span.depth_at(x)));
        sketch.line(dot(span.start), dot(span.end - 1), 2.0, color);
        (span.start..span.end).for_each(|x| sketch.dot(dot(x), 4.0, color));
    }
    let rows =
        [(205.0, "stored"), (243.0, "new span"), (281.0, "stored < new?"), (319.0, "afterwards")];
    rows.iter().for_each(|&(y, name)| sketch.label(DVec2::new(140.0, y), Align::Right, INK, name));
    for x in 0..PIXELS as i32 {
        let at = |row: usize| PLOT.at(x.into(), 0.0).with_y(rows[row].0);
        let of = |span: DepthSpan| (span.start..span.end).contains(&x).then(|| span.depth_at(x));
        let owner = owners.pixels()[x as usize] as usize;
        let kept = (owner > 0).then(|| Depth::from_bits(depths.pixels()[x as usize] as i32));
        let cells =
            [(0, of(old), BLUE), (1, of(new), ORANGE), (3, kept, [FAINT, BLUE, ORANGE][owner])];
        for (row, depth, color) in cells.into_iter().filter(|&(row, ..)| row != 1 || x > 0) {
            let half = DVec2::new(32.0, 16.0);
            sketch.rectangle(at(row) - half, at(row) + half, depth.map_or(FAINT, |_| color), 0.4);
            let text =
                depth.map_or("far".into(), |d| ((shown(d) * 10.0).round() / 10.0).to_string());
            sketch.label(at(row), Align::Centre, depth.map_or(MUTED, |_| INK), &text);
        }
        match of(done) {
            Some(_) if owner == 2 => sketch.label(at(2), Align::Centre, GREEN, "yes"),
            Some(depth) if of(old) == Some(depth) => {
                sketch.label(at(2), Align::Centre, INK, "tie: no")
            }
            Some(_) => sketch.label(at(2), Align::Centre, MUTED, "no"),
            None => {}
        }
    }
    report.note("the step", format!("{:+.1}", shown(step)));
    vec![("steps", 7)]
}
