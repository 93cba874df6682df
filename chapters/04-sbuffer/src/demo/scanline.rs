//! One line of the S-buffer seen from above: x runs across, and nearer is higher.

use super::pitfalls;
use crate::{BACKGROUND, SBuffer, nearer};
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use ch01_projection::{DVec2, draw_line, fill_polygon};
use ch03_zbuffer::{Depth, DepthSpan};
use span_stage::{Control, Counters, Demo, Input, Scene, Settings, draw_text};

const PIXELS: i32 = 40;
/// Depths are given in hundredths, to be easy to type.
const DEEPEST: f64 = 100.0;
const BACKDROP: Color = 0x141a2c;
const INK: Color = 0xd8e0f0;
const COLORS: [Color; 4] = [0x4fa8f0, 0x58c888, 0xb890f8, 0xffa040];
/// Start, end, and the depths at the first and the last pixel.
const OLD: [[f64; 4]; 3] =
    [[2.0, 24.0, 30.0, 51.0], [14.0, 20.0, 80.0, 75.0], [27.0, 38.0, 75.0, 35.0]];

pub(super) fn scene() -> Scene {
    let new =
        Control::numbers("span", "the fourth span; depths from 0 to 100", "START,END,FIRST,LAST");
    let count = Control::number("inserts", "how many of the four spans are in", 0.0..=4.0);
    Scene::new("scanline", "four spans on one line, and the list they leave", |_| {
        Ok(Box::<Scanline>::default())
    })
    .control(new.default("6,34,18,72"))
    .control(count.default("4").step(1.0))
    .control(Control::pitfalls(pitfalls::ALL))
}

#[derive(Default)]
struct Scanline {
    /// Which end of the fourth span the mouse holds.
    held: usize,
}

/// Where the plot lies in the frame.
struct Plot {
    origin: DVec2,
    unit: DVec2,
}

impl Plot {
    fn new(settings: &Settings) -> Self {
        let (width, height) = settings.size("size");
        let origin = DVec2::new(16.0, height as f64 - 72.0);
        let room = DVec2::new(width as f64 - 32.0, origin.y - 12.0).max(DVec2::ONE);
        Self { origin, unit: room / DVec2::new(PIXELS.into(), -DEEPEST) }
    }

    /// The dot for one pixel of a span.
    fn dot(&self, span: &DepthSpan, x: i32) -> DVec2 {
        let depth = f64::from(span.depth_at(x)) * DEEPEST;
        self.origin + DVec2::new(f64::from(x) + 0.5, depth) * self.unit
    }
}

fn fourth(settings: &Settings) -> [f64; 4] {
    let [start, end, first, last] = settings.numbers("span").unwrap_or_default();
    let start = start.clamp(0.0, f64::from(PIXELS - 1));
    let end = end.clamp(start + 1.0, PIXELS.into());
    [start, end, first.clamp(0.0, DEEPEST), last.clamp(0.0, DEEPEST)]
}

fn span([start, end, first, last]: [f64; 4], surface: u32) -> DepthSpan {
    let (start, end) = (start as i32, end as i32);
    let step = Depth::from_num((last - first) / DEEPEST / f64::from((end - start - 1).max(1)));
    DepthSpan { line: 0, start, end, depth: Depth::from_num(first / DEEPEST), step, surface }
}

fn rectangle(frame: &mut Frame, low: DVec2, high: DVec2, color: Color) {
    fill_polygon(frame, &[low, low.with_x(high.x), high, low.with_y(high.y)], color);
}

impl Demo for Scanline {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let all = OLD.into_iter().chain([fourth(settings)]).zip(0..).map(|(ends, i)| span(ends, i));
        let inserted: Vec<_> = all.take(settings.number("inserts") as usize).collect();
        let contest = pitfalls::contest(settings.choice("pitfall")).unwrap_or(nearer);
        let mut sbuffer = SBuffer::default();
        sbuffer.reset(PIXELS as usize, 1);
        inserted.iter().for_each(|span| sbuffer.insert_by(span, contest));

        let plot = Plot::new(settings);
        frame.clear(BACKDROP);
        let kept = || sbuffer.spans().filter(|span| span.surface != BACKGROUND);
        let kept_pixels = || kept().flat_map(|span| (span.start..span.end).map(move |x| (span, x)));
        for (span, x) in kept_pixels() {
            let (dot, half) = (plot.dot(span, x), DVec2::X * (plot.unit.x / 2.0 - 1.0));
            let shadow = mix(BACKDROP, COLORS[span.surface as usize], 0.2);
            rectangle(frame, dot - half, dot.with_y(plot.origin.y) + half, shadow);
        }
        for span in &inserted {
            let [first, last] = [span.start, span.end - 1].map(|x| plot.dot(span, x));
            draw_line(frame, first, last, COLORS[span.surface as usize]);
        }
        for (span, x) in kept_pixels() {
            rectangle(
                frame,
                plot.dot(span, x) - 3.0,
                plot.dot(span, x) + 3.0,
                COLORS[span.surface as usize],
            );
        }
        draw_list(frame, &plot, sbuffer.line(0));
        draw_text(frame, frame.width() as i32 - 128, 8, INK, "higher is nearer");
        vec![
            ("spans", inserted.len()),
            ("spans_kept", kept().count()),
            ("pixels_shaded", kept_pixels().count()),
        ]
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let mut ends = fourth(settings);
        let [right, up] = input.arrows.map(|arrow| arrow * input.seconds);
        let right = (8.0 * right).clamp(-ends[0], f64::from(PIXELS) - ends[1]);
        ends = [ends[0] + right, ends[1] + right, ends[2] + 30.0 * up, ends[3] + 30.0 * up];
        if let Some(pointer) = input.pointer {
            let plot = Plot::new(settings);
            let at = (DVec2::from(pointer.at) - plot.origin) / plot.unit;
            if pointer.pressed {
                self.held = usize::from(at.x > (ends[0] + ends[1]) / 2.0);
            }
            (ends[self.held], ends[2 + self.held]) = (at.x.floor() + self.held as f64, at.y);
        }
        settings.set_numbers("span", &ends);
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows: move the orange span   Drag: move an end"
    }
}

/// The line's list as a row of boxes, each labelled with the pixel that it starts at.
fn draw_list(frame: &mut Frame, plot: &Plot, list: &[DepthSpan]) {
    for span in list {
        let corner = |x: i32, down| plot.origin + DVec2::new(f64::from(x) * plot.unit.x, down);
        let color = COLORS.get(span.surface as usize).copied().unwrap_or(0x38425e);
        rectangle(frame, corner(span.start, 8.0) + 1.0, corner(span.end, 32.0) - 1.0, color);
        let label = corner(span.start, 36.0).as_ivec2();
        draw_text(frame, label.x + 1, label.y, INK, &span.start.to_string());
    }
}
