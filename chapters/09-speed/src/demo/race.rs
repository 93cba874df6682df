//! The z-buffer against the S-buffer, on this machine and just now.

use super::subject;
use crate::{Method, Rasterizer, Tuning};
use ch00_canvas::Frame;
use ch01_projection::demo::{FLAT, Model, sheets};
use ch01_projection::{Cull, Lens, Shot};
use ch03_zbuffer::ZBuffer;
use ch03_zbuffer::demo::Scan;
use ch04_sbuffer::SBuffer;
use glam::dvec2;
use span_stage::sketch::{Align, BACKDROP, INK, Sketch};
use span_stage::{Control, Counters, Demo, Report, Scene, Settings};
use std::collections::BTreeSet;
use web_time::Instant;

/// A browser's clock may tick only once a millisecond.
const SECONDS_A_TURN: f64 = 0.01;
const TURNS: usize = 3;
/// Sheets are cut more coarsely than asked, where they would have more triangles than this.
const MOST_TRIANGLES: f64 = 1e6;

pub(super) fn scene() -> Scene {
    let orders = [
        ("shuffled", "in no order"),
        ("near-first", "from front to back"),
        ("far-first", "from back to front"),
    ];
    let rivals = [
        ("plain", "chapter 3's and chapter 4's, on the same spans"),
        ("tuned", "this chapter's, from the mesh on"),
    ];
    let shadings = [FLAT, ("textured", "the texture, where a surface has one")];
    let controls = [
        Control::number("overdraw", "how many sheets fill the frame", 1.0..=64.0)
            .default("8")
            .step(4.0),
        Control::number("side", "a triangle's short sides, in pixels", 2.0..=1024.0)
            .default("32")
            .step(8.0),
        Control::choice("arrival", "the order of the sheets' triangles", &orders),
        Control::choice("shading", "what colours a surface", &shadings),
        Control::choice("rivals", "which z-buffer and S-buffer race", &rivals),
    ];
    let scene = Scene::new("race", "both methods, timed on sheets that you choose", |_| {
        Ok(Box::new(Race::default()))
    });
    scene.controls(controls)
}

#[derive(Default)]
struct Race {
    /// The rivals and shadings that have run before.
    warm: BTreeSet<[&'static str; 2]>,
    report: Report,
}

/// The milliseconds of each method's best turn. They take turns, so a busy moment hurts both.
fn best_times(mut draw: impl FnMut(Method)) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for turn in 0..2 * TURNS {
        let (start, mut frames) = (Instant::now(), 0.0);
        while start.elapsed().as_secs_f64() < SECONDS_A_TURN || frames == 0.0 {
            draw([Method::ZBuffer, Method::SBuffer][turn % 2]);
            frames += 1.0;
        }
        best[turn % 2] = best[turn % 2].min(start.elapsed().as_secs_f64() * 1e3 / frames);
    }
    best
}

fn race(model: &Model, shot: &Shot, settings: &Settings, frame: &mut Frame) -> [f64; 2] {
    let shading = settings.choice("shading");
    if settings.choice("rivals") == "tuned" {
        let tuning = Tuning { threads: 1, ..Tuning::default() };
        let (subject, mut rasterizer) = (subject(model, shading), Rasterizer::new(tuning));
        return best_times(|method| {
            rasterizer.set_up(&subject, shot, Some(Model::to_lamp(&shot.camera)));
            rasterizer.fill(method, &subject, |_| 0, frame);
        });
    }
    let (mut scan, mut zbuffer, mut sbuffer) =
        (Scan::new(model), ZBuffer::default(), SBuffer::default());
    scan.prepare(model, shot, shading, "given");
    best_times(|method| {
        match method {
            Method::ZBuffer => scan.draw(&mut zbuffer, "shaded", frame),
            Method::SBuffer => scan.draw(&mut sbuffer, "shaded", frame),
        };
    })
}

impl Demo for Race {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let (lens, overdraw) = (
            Lens::new(frame.width(), frame.height(), 60.0, 0.1),
            settings.number("overdraw").floor(),
        );
        let finest = (2.0 * overdraw * frame.pixels().len() as f64 / MOST_TRIANGLES).sqrt();
        let side = settings.number("side").max(finest.ceil());
        let (model, camera) = sheets(overdraw as u32, side, settings.choice("arrival"), &lens);
        let shot = Shot { camera, lens, cull: Cull::Back };
        // A browser optimises code only once it has run for a while.
        if self.warm.insert(["rivals", "shading"].map(|it| settings.choice(it))) {
            race(&model, &shot, settings, frame);
        }
        let [zbuffer, sbuffer] = race(&model, &shot, settings, frame);

        self.report = Report::default();
        self.report.note("z-buffer", format!("{zbuffer:.2} ms"));
        self.report.note("S-buffer", format!("{sbuffer:.2} ms"));
        let winner = if zbuffer < sbuffer { "z-buffer" } else { "S-buffer" };
        self.report.note(
            "winner",
            format!("{winner}, by {:.1} times", (zbuffer / sbuffer).max(sbuffer / zbuffer)),
        );

        let (triangles, [arrival, rivals]) =
            (model.skins.len(), ["arrival", "rivals"].map(|it| settings.choice(it)));
        let words = format!("{rivals}: {overdraw} deep, {triangles} triangles, {arrival}");
        let mut sketch = Sketch::new(frame, 1.0);
        sketch.rectangle(
            dvec2(0.0, 0.0),
            dvec2(16.0 + 9.0 * words.len() as f64, 26.0),
            BACKDROP,
            0.9,
        );
        sketch.label(dvec2(8.0, 13.0), Align::Left, INK, &words);
        vec![("triangles", triangles)]
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
