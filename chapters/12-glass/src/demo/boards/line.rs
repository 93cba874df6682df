//! One line from above: a wall and three panes, and the stretches that they make.

use crate::{Layer, stretches};
use ch03_zbuffer::{Depth, DepthSpan};
use ch04_sbuffer::{BACKGROUND, SBuffer};
use ch10_light::Encoding;
use glam::{DVec2, DVec3, dvec2};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PIXELS: i32 = 64;
const PLOT: Axes = Axes::new([40.0, 230.0], [10.0, -2.0]);
const COLORS: [u32; 4] = [RED, GREEN, BLUE, MUTED];
const LIGHTS: [DVec3; 4] = [DVec3::X, DVec3::Y, DVec3::new(0.0, 0.15, 1.0), DVec3::splat(0.35)];
const WALL: u32 = 3;

pub(super) fn scene() -> Scene {
    let ends = [
        ("red-left", "the red pane's left end", [4.0, 85.0]),
        ("red-right", "its right end", [44.0, 25.0]),
        ("green-left", "the green pane's left end", [12.0, 25.0]),
        ("green-right", "its right end", [52.0, 85.0]),
        ("blue-left", "the blue pane's left end", [20.0, 8.0]),
        ("blue-right", "its right end", [63.0, 53.0]),
    ];
    let handle = |(i, (name, help, start)): (usize, _)| {
        Handle::new(name, help, COLORS[i / 2], PLOT, start).within(
            [0.0, 5.0],
            [PIXELS.into(), 100.0],
            1.0,
        )
    };
    let handles = Vec::from_iter(ends.into_iter().enumerate().map(handle));
    Scene::board("line", "the order of glass along one line", 340, &handles, draw)
}

fn span(surface: u32, [a, b]: [DVec2; 2]) -> DepthSpan {
    let [left, right] = if a.x <= b.x { [a, b] } else { [b, a] };
    let step = (right.y - left.y) / (right.x - left.x).max(1.0);
    let [depth, step] = [left.y + step / 2.0, step].map(|it| Depth::from_num(it / 128.0));
    DepthSpan { line: 0, start: left.x as i32, end: right.x as i32, depth, step, surface }
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let wall = [dvec2(40.0, 45.0), dvec2(60.0, 45.0)];
    let mut solid = SBuffer::default();
    solid.reset(PIXELS as usize, 1);
    solid.insert(&span(WALL, wall));
    let panes =
        (0..).zip(handles.chunks(2)).map(|(surface, ends)| span(surface, [ends[0], ends[1]]));
    let seen = Vec::from_iter(panes.flat_map(|pane| solid.visible_parts(pane)));

    let mut count = 0;
    stretches([solid.line(0), &seen].concat(), u64::from, |pixels, pile| {
        let [left, right] = [pixels.start, pixels.end].map(|x| PLOT.at(x.into(), 0.0).x);
        sketch.line(dvec2(left, 24.0), dvec2(left, 326.0), 1.2, FAINT);
        let mut light = DVec3::ZERO;
        for (height, span) in (0..).zip(pile).filter(|(_, span)| span.surface != BACKGROUND) {
            let alpha = if span.surface == WALL { 1.0 } else { 0.5 };
            light = Layer::new(LIGHTS[span.surface as usize], alpha).over(light);
            let top = 280.0 - 12.0 * f64::from(height);
            let color = COLORS[span.surface as usize];
            sketch.rectangle(dvec2(left + 1.0, top), dvec2(right - 1.0, top + 9.0), color, 1.0);
        }
        sketch.rectangle(
            dvec2(left, 298.0),
            dvec2(right, 326.0),
            Encoding::Srgb.encode(light),
            1.0,
        );
        count += 1;
    });

    sketch.line(PLOT.place(wall[0]), PLOT.place(wall[1]), 7.0, MUTED);
    for (ends, color) in handles.chunks(2).zip(COLORS) {
        sketch.dashes(PLOT.place(ends[0]), PLOT.place(ends[1]), color);
    }
    for part in &seen {
        let end = |x: i32| {
            let depth =
                f64::from(part.depth) + f64::from(part.step) * (f64::from(x - part.start) - 0.5);
            PLOT.at(x.into(), depth * 128.0)
        };
        sketch.line(end(part.start), end(part.end), 3.0, COLORS[part.surface as usize]);
    }
    sketch.label(dvec2(40.0, 12.0), Align::Left, INK, "higher is nearer");
    report.note("stretches", count);
    Counters::new()
}
