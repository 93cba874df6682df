//! A fan of triangles over pixels large enough to count.

use super::ownership;
use super::pitfalls::{self, Pitfall};
use ch00_canvas::{Color, Frame};
use ch01_projection::{DVec2, draw_line, fill_polygon};
use span_stage::{Answer, Control, Counters, Demo, Input, Report, Scene, Settings};

const GRID: (usize, usize) = (24, 14);
/// On pixel centres, so that many more centres lie exactly on edges.
const RIM: [[f64; 2]; 6] =
    [[5.5, 1.5], [16.5, 1.5], [22.5, 6.5], [17.5, 12.5], [5.5, 12.5], [1.5, 6.5]];
const OWNERS: [Color; 6] = [0x4f9fe0, 0x58c088, 0xe8c050, 0x9c84e0, 0x48c0c0, 0xe89858];
const NAMES: [&str; 6] = ["blue", "green", "yellow", "purple", "teal", "orange"];
const EMPTY: Color = 0x1b2238;
const SHARED: Color = 0xff2848;

pub(super) fn scene() -> Scene {
    Scene::new("pixels", "six triangles over magnified pixels", |_| Ok(Box::<Magnifier>::default()))
        .control(
            Control::numbers("hub", "the corner that the triangles share", "X,Y")
                .default("11.5,6.5"),
        )
        .control(pitfalls::of_spans())
        .control(Control::ask())
        .preset("size", "624x364")
}

#[derive(Default)]
struct Magnifier {
    report: Report,
}

fn hub(settings: &Settings) -> DVec2 {
    DVec2::from(settings.numbers("hub").unwrap_or_default())
        .clamp(DVec2::ZERO, DVec2::new(GRID.0 as f64, GRID.1 as f64))
}

fn magnification(settings: &Settings) -> f64 {
    let (width, height) = settings.size("size");
    (width / GRID.0).min(height / GRID.1).max(1) as f64
}

impl Demo for Magnifier {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let (hub, scale) = (hub(settings), magnification(settings));
        let fan = [0, 1, 2, 3, 4, 5].map(|i| [hub, RIM[i].into(), RIM[(i + 1) % 6].into()]);

        let mut small = Frame::new(GRID.0, GRID.1);
        small.clear(EMPTY);
        let (mut spans, mut pixels_shaded) = (0, 0);
        for (triangle, owner) in fan.into_iter().zip(OWNERS) {
            pitfalls::scan(settings.chosen())(triangle, GRID, &mut |span| {
                (spans, pixels_shaded) = (spans + 1, pixels_shaded + span.pixels().len());
                for pixel in &mut small.row_mut(span.line as usize)[span.pixels()] {
                    *pixel = if *pixel == EMPTY { owner } else { SHARED };
                }
            });
        }

        frame.clear(0x0c0e16);
        let centres = (0..GRID.0 * GRID.1)
            .map(|i| DVec2::new((i % GRID.0) as f64, (i / GRID.0) as f64) + 0.5);
        for (centre, &color) in centres.clone().zip(small.pixels()) {
            square(frame, centre * scale, scale / 2.0 - 1.0, color);
        }
        for [hub, from, to] in fan {
            draw_line(frame, hub * scale, from * scale, 0xffffff);
            draw_line(frame, from * scale, to * scale, 0xffffff);
        }
        for (centre, &color) in centres.zip(small.pixels()) {
            square(
                frame,
                centre * scale,
                scale / 16.0,
                if color == EMPTY { 0x6874a0 } else { 0x0c0e16 },
            );
        }

        self.report.answer = settings.asked().map(|(x, y)| {
            let pixel = (DVec2::new(x.into(), y.into()) / scale).floor().as_ivec2();
            explain(&fan, pixel.into(), settings.chosen())
        });

        let count = |color| small.pixels().iter().filter(|&&pixel| pixel == color).count();
        vec![
            ("triangles", fan.len()),
            ("spans", spans),
            ("pixels_shaded", pixels_shaded),
            ("pixels_covered", small.pixels().len() - count(EMPTY)),
            ("pixels_shared", count(SHARED)),
        ]
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let hub = match input.pointer {
            Some(pointer) => DVec2::from(pointer.at) / magnification(settings),
            None => {
                hub(settings) + DVec2::from(input.arrows) * DVec2::new(2.0, -2.0) * input.seconds
            }
        };
        settings.set_rounded("hub", &hub.to_array(), 3);
    }

    fn report(&self) -> Report {
        self.report.clone()
    }

    fn has_handle_near(&self, at: [f64; 2], reach: f64, settings: &Settings) -> bool {
        (hub(settings) * magnification(settings)).distance(at.into()) <= reach
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, drag: move the hub"
    }
}

fn explain(fan: &[[DVec2; 3]; 6], (x, y): (i32, i32), pitfall: Option<Pitfall>) -> Answer {
    let mut answer = Answer::new(&["triangle", "the centre is", "outcome"], "");
    for ((&triangle, color), name) in fan.iter().zip(OWNERS).zip(NAMES) {
        let mut takes = false;
        pitfalls::scan(pitfall)(triangle, GRID, &mut |span| {
            takes |= span.line == y && (span.start..span.end).contains(&x);
        });
        if let Some(place) =
            ownership::place(triangle, (x, y), pitfall).or(takes.then_some("outside"))
        {
            let outcome = if takes { "takes it" } else { "leaves it" };
            answer.claim(color, takes, [name, place, outcome].map(String::from));
        }
    }
    let owners = match answer.claims.iter().filter(|claim| claim.shown).count() {
        0 => "no owner".into(),
        1 => "one owner".into(),
        many => format!("{many} owners"),
    };
    answer.verdict =
        format!("It has {owners}. The rule: {}", ownership::rule(pitfall).to_lowercase());
    answer.about((x, y))
}

fn square(frame: &mut Frame, centre: DVec2, half: f64, color: Color) {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    fill_polygon(frame, &corners.map(|corner| centre + DVec2::from(corner) * half), color);
}
