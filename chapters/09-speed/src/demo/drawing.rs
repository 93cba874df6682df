//! A model by a tuned method, or by an earlier chapter's to compare with.

use crate::{Method, Paint, Rasterizer, Simd, Subject, Tuning};
use ch00_canvas::Frame;
use ch00_canvas::color::mix;
use ch01_projection::Shot;
use ch01_projection::demo::{Model, Renderer};
use ch03_zbuffer::Texture;
use span_stage::sketch::{BACKDROP, Sketch};
use span_stage::{Counters, Report, Settings};

/// A model as the rasterizer takes it. `look` is `flat`, `textured`, or `faces` for the numbers of those.
pub fn subject(model: &Model, look: &str) -> Subject {
    let paint = |triangle: usize| match (look, model.skins[triangle]) {
        ("faces", skin) => Paint::flat(skin.face),
        ("textured", skin) => skin.image.map_or(Paint::flat(skin.color), Paint::textured),
        (_, skin) => Paint::flat(skin.color),
    };
    let images = model.images.iter().filter(|_| look == "textured");
    let textures =
        images.map(|image| Texture::new(image.width, image.height, image.pixels.clone()));
    Subject::new(model.mesh.clone(), paint, textures.collect())
}

pub(super) struct Tuned {
    subject: Option<(&'static str, Subject)>,
    rasterizer: Option<(Tuning, Rasterizer)>,
    usual: Tuning,
    earlier: Box<dyn Renderer>,
    report: Report,
}

/// The settings, as chapter 7's program would spell them.
fn for_earlier(settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    let method = settings.choice("method").trim_start_matches("plain-");
    settings.set("method", method).expect("it is one of ours too");
    settings
}

/// The tuned methods only draw the picture, and its faces. Other views, being the same, are left to
/// chapters 3 and 4.
fn tuned_method(settings: &Settings) -> Option<Method> {
    let is_plain = matches!(settings.choice("view"), "shaded" | "faces")
        && settings.choice("order") == "given";
    match settings.choice("method") {
        _ if !is_plain || settings.switch("beside") => None,
        "zbuffer" => Some(Method::ZBuffer),
        "sbuffer" => Some(Method::SBuffer),
        _ => None,
    }
}

impl Tuned {
    pub(super) fn new(model: &Model) -> Self {
        let (subject, rasterizer, usual, report) = Default::default();
        Self { subject, rasterizer, usual, earlier: ch07_bsp::demo::renderer(model), report }
    }

    fn tuning(&self, settings: &Settings) -> Tuning {
        let simd = match settings.choice("simd") {
            "off" => Simd::Off,
            "128" => Simd::Bits128,
            "256" => Simd::Bits256,
            _ => Simd::Bits512,
        };
        Tuning {
            threads: settings
                .numbers("threads")
                .map_or(self.usual.threads, |[count]| count as usize),
            simd,
            band: (settings.number("band") as usize).next_power_of_two(),
            rejects_early: settings.choice("reject") == "early",
        }
    }
}

impl Renderer for Tuned {
    fn prepare(&mut self, model: &Model, settings: &Settings) -> anyhow::Result<()> {
        self.earlier.prepare(model, &for_earlier(settings))
    }

    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let Some(method) = tuned_method(settings) else {
            let counters = self.earlier.draw(model, shot, &for_earlier(settings), frame);
            self.report = self.earlier.report();
            return counters;
        };
        self.report = Report::default();
        if settings.asked().is_some() {
            let mut settings = for_earlier(settings);
            settings.unset("step");
            self.earlier.draw(model, shot, &settings, frame);
            self.report.answer = self.earlier.report().answer;
        }

        let (tuning, is_lit) = (self.tuning(settings), settings.choice("view") == "shaded");
        let look = if is_lit { settings.choice("shading") } else { "faces" };
        self.subject.take_if(|(known, _)| *known != look);
        self.rasterizer.take_if(|(known, _)| *known != tuning);
        let (_, subject) = self.subject.get_or_insert_with(|| (look, subject(model, look)));
        let (_, rasterizer) =
            self.rasterizer.get_or_insert_with(|| (tuning, Rasterizer::new(tuning)));

        let (width, height) = shot.lens.size();
        rasterizer.set_up(subject, shot, is_lit.then(|| Model::to_lamp(&shot.camera)));
        let sky = |line| if is_lit { model.sky(line, height) } else { 0 };
        let tally = rasterizer.fill(method, subject, sky, frame);
        let later = frame
            .pixels_mut()
            .chunks_mut(tuning.band * width)
            .skip(settings.step().unwrap_or(height));
        later.flatten().for_each(|pixel| *pixel = mix(*pixel, BACKDROP, 0.85));
        vec![
            ("visits", tally.visits),
            ("rejected", tally.rejected),
            ("spans", tally.spans),
            ("steps", height.div_ceil(tuning.band)),
        ]
    }

    fn draw_beside(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        sketch: &mut Sketch,
    ) {
        self.earlier.draw_beside(model, shot, &for_earlier(settings), sketch);
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
