//! The lesson's frame, as the flags ask for it.

use super::explain::explain;
use super::pitfalls::{self, Pitfall};
use crate::viewer::{self, Smoothing};
use crate::{Mipmap, footprint};
use ch00_canvas::Frame;
use ch01_projection::DVec3;
use ch01_projection::viewer::heat;
use ch10_light::viewer::{Job, Prepared, Technique, Viewed};
use ch10_light::{Encoding, Fragment, LitModel, Sampler, ShadowMap};
use span_stage::{Counters, Report, Settings, choices};

choices! {
    pub(super) enum View for "view" {
        Levels = "levels": "the mipmap's level: blue 0, green 1, yellow 2, orange 3, red 4, white 7+",
    }
}

#[derive(Default)]
pub(super) struct Drawing(Prepared<LitModel>);

impl Technique for Drawing {
    fn draw(
        &mut self,
        job: &Job,
        shadows: &mut ShadowMap,
        frame: &mut Frame,
    ) -> (Counters, Report) {
        let model = self.0.get(job.settings, &["filter", "view"], || prepare(job));
        if job.needs_shadows() {
            shadows.draw(&model.mesh, job.light.to_sun);
        }
        let smoothing = Smoothing::new(job);
        let viewed = Viewed::new(&smoothing.job, model, shadows);
        let spans = || {
            let numbered = viewed.triangles.iter().zip(0..);
            numbered.flat_map(|(triangle, surface)| smoothing.grid.spans(triangle, surface))
        };
        let shaded = match job.settings.chosen() {
            Some(Pitfall::Seams) => pitfalls::blend_edges(&smoothing, &viewed, frame),
            _ => smoothing.draw(&mut spans(), &viewed, viewed.encoding, frame),
        };
        let mut report = Report::default();
        report.answer =
            job.asked.map(|pixel| explain(&smoothing, &viewed, &mut spans(), pixel, frame));
        (viewed.counters(shaded), report)
    }

    fn check(&self, settings: &Settings) -> anyhow::Result<()> {
        viewer::check(settings)
    }
}

fn prepare(job: &Job) -> LitModel {
    let (pitfall, filter) = (job.settings.chosen(), viewer::filter(job.settings));
    let packed = (pitfall == Some(Pitfall::Atlas)).then(|| pitfalls::packed(job.model));
    let mut model =
        LitModel::new(packed.as_ref().unwrap_or(job.model), |image, encoding| {
            match job.settings.chosen() {
                Some(View::Levels) => Box::new(Levels(Mipmap::new(image, encoding))),
                None => pitfalls::sampler(pitfall, filter, image, encoding),
            }
        });
    job.choose_maps(&mut model);
    model
}

/// Shows which levels would be read, with a little of what is in them.
struct Levels(Mipmap);

impl Sampler for Levels {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        let level = self.0.level_for(footprint(fragment));
        let [sharper, softer] = [1, 2].map(|it| Encoding::Srgb.decode(heat(level as u32 + it)));
        sharper.lerp(softer, level.fract()) * (0.55 + 0.45 * self.0.sample(fragment).y)
    }
}
