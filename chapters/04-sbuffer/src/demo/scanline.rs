//! One line of the S-buffer seen from above: x runs across, and nearer is higher.

use super::pitfalls::{self, Pitfall};
use crate::{BACKGROUND, SBuffer};
use ch00_canvas::Color;
use ch01_projection::DVec2;
use ch01_projection::viewer::{Cover, verdict};
use ch03_zbuffer::{Depth, DepthSpan};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, PURPLE, Sketch};
use span_stage::{Answer, Choice, Control, Counters, Handle, Report, Scene, Settings};

const PIXELS: usize = 36;
/// Depths are given in hundredths, to be easy to type.
const DEEPEST: f64 = 100.0;
const PLOT: Axes = Axes::new([27.5, 300.0], [19.0, -2.8]);

/// In the order of their inserts: the colour, and each end's flag, pixel and depth.
type Given = (&'static str, Color, [(&'static str, [f64; 2]); 2]);
const SPANS: [Given; 4] = [
    ("blue", BLUE, [("blue-left", [2.0, 30.0]), ("blue-right", [22.0, 50.0])]),
    ("green", GREEN, [("green-left", [12.0, 80.0]), ("green-right", [17.0, 75.0])]),
    ("purple", PURPLE, [("purple-left", [25.0, 85.0]), ("purple-right", [34.0, 35.0])]),
    ("orange", ORANGE, [("orange-left", [5.0, 15.0]), ("orange-right", [31.0, 72.0])]),
];

pub(super) fn scene() -> Scene {
    // The first handle is the one that the arrows start with.
    let ends = SPANS.iter().rev().flat_map(|&(_, color, ends)| {
        ends.map(|(name, start)| {
            let end = Handle::new(name, "an end's pixel and depth", color, PLOT, start);
            end.within([0.0, 1.0], [PIXELS as f64 - 1.0, DEEPEST], 1.0)
        })
    });
    Scene::board(
        "scanline",
        "four spans on one line, and the list they leave",
        365,
        &Vec::from_iter(ends),
        draw,
    )
    .control(Control::pitfalls(Pitfall::OPTIONS))
    .control(Control::steps("stop after this many spans"))
    .control(Control::ask())
}

fn span(ends: &[DVec2], surface: u32) -> DepthSpan {
    let [first, last] =
        if ends[0].x <= ends[1].x { [ends[0], ends[1]] } else { [ends[1], ends[0]] };
    let (start, end) = (first.x as i32, last.x as i32 + 1);
    let step = Depth::from_num((last.y - first.y) / DEEPEST / f64::from((end - start - 1).max(1)));
    DepthSpan { line: 0, start, end, depth: Depth::from_num(first.y / DEEPEST), step, surface }
}

fn dot(span: &DepthSpan, x: i32) -> DVec2 {
    PLOT.at(x.into(), f64::from(span.depth_at(x)) * DEEPEST)
}

fn color(span: &DepthSpan) -> Color {
    SPANS.get(span.surface as usize).map_or(FAINT, |given| given.1)
}

fn draw(
    sketch: &mut Sketch,
    handles: &[DVec2],
    settings: &Settings,
    report: &mut Report,
) -> Counters {
    let all: Vec<_> = handles.chunks(2).rev().zip(0..).map(|(ends, i)| span(ends, i)).collect();
    let (inserted, waiting) = all.split_at(settings.step().unwrap_or(all.len()).min(all.len()));
    let contest = pitfalls::contest(settings.chosen());
    let mut sbuffer = SBuffer::default();
    sbuffer.reset(PIXELS, 1);
    inserted.iter().for_each(|span| sbuffer.insert_by(span, contest));

    let kept = || sbuffer.spans().filter(|span| span.surface != BACKGROUND);
    let kept_pixels = || kept().flat_map(|span| (span.start..span.end).map(move |x| (span, x)));
    for (span, x) in kept_pixels() {
        let half = DVec2::X * 8.5;
        sketch.rectangle(dot(span, x) - half, PLOT.at(x.into(), 0.0) + half, color(span), 0.2);
    }
    inserted.iter().for_each(|s| sketch.line(dot(s, s.start), dot(s, s.end - 1), 1.5, color(s)));
    waiting.iter().for_each(|s| sketch.dashes(dot(s, s.start), dot(s, s.end - 1), color(s)));
    kept_pixels().for_each(|(span, x)| sketch.dot(dot(span, x), 4.0, color(span)));
    for span in sbuffer.line(0) {
        let corner = |x: i32, y| PLOT.at(f64::from(x) - 0.5, 0.0).with_y(y);
        sketch.rectangle(
            corner(span.start, 308.0) + 1.0,
            corner(span.end, 334.0) - 1.0,
            color(span),
            1.0,
        );
        sketch.label(corner(span.start, 347.0), Align::Left, INK, &span.start.to_string());
    }
    sketch.label(DVec2::new(18.0, 18.0), Align::Left, MUTED, "higher is nearer");

    report.note("spans in the list", sbuffer.line(0).len());
    report.answer = settings.asked().map(|pixel| {
        explain(inserted, &sbuffer, PLOT.value(sketch.place_of(pixel)).x.round() as i32)
    });
    vec![
        ("spans_kept", kept().count()),
        ("pixels_shaded", kept_pixels().count()),
        ("steps", all.len()),
    ]
}

fn explain(inserted: &[DepthSpan], sbuffer: &SBuffer, x: i32) -> Answer {
    let covers_it = |span: &&DepthSpan| (span.start..span.end).contains(&x);
    let spans = || inserted.iter().filter(covers_it);
    let cover = |span: &DepthSpan| {
        let (name, nearness) = (SPANS[span.surface as usize].0.into(), f64::from(span.depth_at(x)));
        Cover {
            name,
            color: color(span),
            nearness,
            cells: vec![format!("{:.2}", nearness * DEEPEST)],
        }
    };
    let kept = sbuffer.spans().find(covers_it).map(|span| span.surface);
    let winner = spans().position(|span| Some(span.surface) == kept);
    let rule = "that is the span that the list holds here";
    verdict(&["depth"], &Vec::from_iter(spans().map(cover)), winner, rule).about((x, 0))
}
