//! The z-buffer against the S-buffer, on this machine and just now.

use super::drawing::subject;
use crate::{Method, Rasterizer, Tuning};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Arrival, Order, Shading, View, sheets};
use ch01_projection::{Camera, Cull, Lens, Model, Shot};
use ch03_zbuffer::BranchlessZBuffer;
use ch03_zbuffer::viewer::Scan;
use ch04_sbuffer::SBuffer;
use glam::{dvec2, dvec3};
use span_stage::sketch::{Align, BACKDROP, INK, Sketch};
use span_stage::{Choice, Control, Counters, Demo, Report, Scene, Settings, milliseconds};
use std::collections::BTreeSet;

/// A browser's clock may tick only once a millisecond.
const MILLISECONDS_A_TURN: f64 = 10.0;
const TURNS: usize = 3;
/// A smaller lead may be the machine's doing.
const TIE: f64 = 1.5;
/// Sheets are cut more coarsely than asked, where they would have more triangles than this.
const MOST_TRIANGLES: f64 = 1e6;

span_stage::choices! {
    enum Rivals for "rivals" {
        Plain = "plain": "chapter 3's and chapter 4's, on the same spans",
        Tuned = "tuned": "this chapter's, from the mesh on",
    }
}

pub(super) fn scene() -> Scene {
    let controls = [
        Control::whole("overdraw", "how many sheets fill the frame", 1.0..=64.0)
            .default("8")
            .step(4.0),
        Control::number("side", "a triangle's short sides, in pixels", 2.0..=1024.0)
            .default("32")
            .step(8.0),
        Control::among("the order of the sheets' triangles", Arrival::ALL),
        Control::among("what colours a surface", Shading::ALL),
        Control::among("which z-buffer and S-buffer race", Rivals::ALL),
    ];
    let scene = Scene::new("race", "both methods, timed on sheets or on your files", |opening| {
        let read = || span_models::read(opening.files, opening.read, opening.warn);
        let own = (!opening.files.is_empty()).then(read).transpose()?;
        Ok(Box::new(Race { own, ..Race::default() }))
    });
    let scene = scene.takes_files().opening(span_models::EXTENSIONS);
    scene.opening(span_stage::IMAGE_EXTENSIONS).controls(controls)
}

#[derive(Default)]
struct Race {
    /// The reader's model, which takes the place of the sheets.
    own: Option<Model>,
    /// The rivals and shadings that have run before.
    warm: BTreeSet<(Rivals, Shading)>,
    report: Report,
}

/// The milliseconds of each method's best turn. They take turns, so a busy moment hurts both.
fn best_times(mut draw: impl FnMut(Method)) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for turn in 0..2 * TURNS {
        let start = milliseconds();
        let mut frames = 0.0;
        while milliseconds() - start < MILLISECONDS_A_TURN || frames == 0.0 {
            draw([Method::ZBuffer, Method::SBuffer][turn % 2]);
            frames += 1.0;
        }
        best[turn % 2] = best[turn % 2].min((milliseconds() - start) / frames);
    }
    best
}

fn race(model: &Model, shot: &Shot, settings: &Settings, frame: &mut Frame) -> [f64; 2] {
    let shading = settings.get();
    if settings.get::<Rivals>() == Rivals::Tuned {
        let tuning = Tuning { threads: 1, ..Tuning::default() };
        let subject = subject(model, Some(shading));
        let mut rasterizer = Rasterizer::new(tuning);
        return best_times(|method| {
            rasterizer.set_up(&subject, shot, Some(shot.camera.to_lamp()));
            rasterizer.fill(method, &subject, |_| 0, frame);
        });
    }
    let mut scan = Scan::new(model);
    let mut zbuffer = BranchlessZBuffer::default();
    let mut sbuffer = SBuffer::default();
    scan.cut(model, shot, shading, Order::Given);
    best_times(|method| {
        match method {
            Method::ZBuffer => scan.paint(&mut zbuffer, View::Shaded, frame),
            Method::SBuffer => scan.paint(&mut sbuffer, View::Shaded, frame),
        };
    })
}

/// From a little above, and far enough away to see it all.
fn framed(model: &Model, frame: &Frame) -> Shot {
    let (centre, radius) = model.bounds();
    let camera =
        Camera::look_at(centre + dvec3(0.45, 0.35, 1.0).normalize() * 2.1 * radius, centre);
    Shot {
        camera,
        lens: Lens::new(frame.width(), frame.height(), 60.0, radius / 2.0),
        cull: Cull::Back,
    }
}

impl Demo for Race {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let lens = Lens::new(frame.width(), frame.height(), 60.0, 0.1);
        let overdraw = settings.number("overdraw");
        let arrival: Arrival = settings.get();
        let rivals: Rivals = settings.get();
        let finest = (2.0 * overdraw * frame.pixels().len() as f64 / MOST_TRIANGLES).sqrt();
        let side = settings.number("side").max(finest.ceil());
        let (made, model, shot);
        if let Some(own) = &self.own {
            (model, shot) = (own, framed(own, frame));
        } else {
            made = sheets(overdraw as u32, side, arrival, &lens);
            (model, shot) = (&made.0, Shot { camera: made.1, lens, cull: Cull::Back });
        }
        // A browser optimises code only once it has run for a while.
        if self.warm.insert((rivals, settings.get())) {
            race(model, &shot, settings, frame);
        }
        let [zbuffer, sbuffer] = race(model, &shot, settings, frame);

        self.report = Report::default();
        if self.own.is_some() {
            self.report.note("raced", "your model, so the sheets' three controls do nothing");
        } else if side != settings.number("side") {
            let why = format!("{side}, as smaller triangles would be more than a million");
            self.report.note("side raced", why);
        }
        self.report.note("z-buffer", format!("{zbuffer:.2} ms"));
        self.report.note("S-buffer", format!("{sbuffer:.2} ms"));
        let lead = (zbuffer / sbuffer).max(sbuffer / zbuffer);
        let winner = if zbuffer < sbuffer { "z-buffer" } else { "S-buffer" };
        let verdict =
            if lead < TIE { "none: a tie".into() } else { format!("{winner}, by {lead:.1} times") };
        self.report.note("winner", verdict);

        let triangles = model.skins.len();
        let [rivals, arrival] = [rivals.name(), arrival.name()];
        let words = match self.own {
            Some(_) => format!("{rivals}: your {triangles} triangles"),
            None => format!("{rivals}: {overdraw} deep, {triangles} triangles, {arrival}"),
        };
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
