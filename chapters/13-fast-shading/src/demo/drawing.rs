//! The lesson's frame, or chapter 12's where the flags ask for what only that can do.

use crate::{FastModel, Renderer};
use ch00_canvas::Frame;
use ch00_canvas::color::{channels, rgb};
use ch09_speed::{Method, Tuning};
use ch10_light::viewer::{Job, Prepared, Technique};
use ch10_light::{Alpha, Encoding, ShadowMap};
use ch11_filtering::viewer::Smoothing;
use span_stage::{Counters, Report, Settings, choices};

const RADIANS_A_SECOND: f64 = 0.35;

choices! {
    pub(super) enum Code for "code" {
        Fast = "fast": "this chapter's",
        Plain = "plain": "chapter 12's",
        Difference = "difference": "how far the two are apart, 64 times as bright",
    }
}

/// The flags that the fast code has only some of the options of.
const FAST: [(&str, &[&str]); 7] = [
    ("method", &["deferred", "zbuffer", "sbuffer"]),
    ("view", &["shaded"]),
    ("shading", &["lit"]),
    ("order", &["given"]),
    ("filter", &["trilinear", "bilinear"]),
    ("edges", &["hard", "supersample"]),
    ("glass", &["exact", "opaque"]),
];

pub(super) struct Drawing {
    plain: Box<dyn Technique>,
    model: Prepared<FastModel>,
    /// With its tuning, and the side of its shadow map.
    renderer: Option<((Tuning, usize), Renderer)>,
    cores: usize,
}

impl Drawing {
    pub(super) fn new() -> Self {
        let plain = ch12_glass::viewer::technique();
        Self { plain, model: Prepared::default(), renderer: None, cores: Tuning::default().threads }
    }
}

/// The first flag that only chapter 12 can follow.
fn obstacle(settings: &Settings) -> Option<String> {
    let choice = FAST.into_iter().find(|(flag, options)| !options.contains(&settings.choice(flag)));
    let choice = choice.map(|(flag, _)| format!("--{flag} {}", settings.choice(flag)));
    choice
        .or_else(|| settings.step().map(|_| "--step".into()))
        .or_else(|| settings.switch("beside").then(|| "--beside".into()))
}

fn prepare(job: &Job) -> FastModel {
    let mut model = job.model.clone();
    for material in &mut model.details.materials {
        if job.settings.choice("glass") == "opaque" {
            material.alpha = Alpha::Opaque;
        }
        material.normal_map.take_if(|_| job.settings.choice("normal-maps") == "off");
    }
    let mut model = FastModel::new(&model);
    model.uses_mipmaps = job.settings.choice("filter") == "trilinear";
    model
}

impl Technique for Drawing {
    fn draw(
        &mut self,
        job: &Job,
        shadows: &mut ShadowMap,
        frame: &mut Frame,
    ) -> (Counters, Report) {
        let (mut job, settings) = (*job, job.settings);
        if settings.number("time") > 0.0 {
            job.shot.camera =
                job.shot.camera.orbit(RADIANS_A_SECOND * settings.number("time"), 0.0);
        }
        let obstacle = obstacle(settings);
        let is_plain = obstacle.is_some() || settings.get::<Code>() == Code::Plain;
        // The fast loops keep no record, so it is chapter 12 that is asked about a pixel.
        let mut report = Report::default();
        let subtracts = settings.get::<Code>() == Code::Difference;
        if is_plain || subtracts || job.asked.is_some() {
            report = self.plain.draw(&job, shadows, frame).1;
        }
        if is_plain {
            obstacle.into_iter().for_each(|flag| report.note("drawn by chapter 12, for", flag));
            return (Counters::new(), report);
        }

        let plain = subtracts.then(|| frame.clone());
        let model = self.model.get(settings, &["filter", "glass"], || prepare(&job));
        let wanted = (ch09_speed::viewer::tuning(settings, self.cores), shadows.side());
        self.renderer.take_if(|(known, _)| *known != wanted);
        let (_, renderer) =
            self.renderer.get_or_insert_with(|| (wanted, Renderer::new(wanted.0, wanted.1)));
        let method =
            if settings.choice("method") == "sbuffer" { Method::SBuffer } else { Method::ZBuffer };
        let smoothing = Smoothing::new(&job);
        renderer.cast_shadows(model, job.light.to_sun);
        smoothing.enlarged(Encoding::Srgb, frame, &mut |frame| {
            renderer.draw(method, model, job.light, &smoothing.job.shot, frame);
            0
        });
        for (pixel, &plain) in
            frame.pixels_mut().iter_mut().zip(plain.iter().flat_map(Frame::pixels))
        {
            let [red, green, blue] = [0, 1, 2]
                .map(|n| channels(*pixel)[n].abs_diff(channels(plain)[n]).saturating_mul(64));
            *pixel = rgb(red, green, blue);
        }
        (Counters::new(), report)
    }

    fn check(&self, settings: &Settings) -> anyhow::Result<()> {
        self.plain.check(settings)
    }

    fn shows_opacity(&self) -> bool {
        true
    }

    fn pass_time(&self, seconds: f64, settings: &mut Settings) {
        if settings.switch("spin") {
            settings.set_rounded("time", &[settings.number("time") + seconds], 3);
        }
    }
}
