//! Chapter 1's `Renderer`, for any lit technique.

use super::options::{self, Drag, PLAIN_VIEWS};
use super::{Job, Method, Technique, sun};
use crate::ShadowMap;
use ch00_canvas::Frame;
use ch01_projection::viewer::{self, Options, Renderer};
use ch01_projection::{Camera, DVec2, Lens, Model, Shot};
use ch04_sbuffer::viewer::PlainMethods;
use span_stage::sketch::{Align, INK, Sketch};
use span_stage::{Counters, Input, Report, Settings, UsageError, milliseconds};

/// While the reader drags, a frame should take no longer.
const SMOOTH_MS: f64 = 25.0;
const MOST_COARSENESS: usize = 4;

pub(super) struct Sunlit {
    technique: Box<dyn Technique>,
    shadows: ShadowMap,
    plain: Option<PlainMethods>,
    report: Report,
    is_dragged: bool,
    /// What the last frame at full size took.
    full_ms: f64,
    /// How many times too large the last frame's pixels were.
    coarseness: usize,
}

impl Sunlit {
    pub(super) fn new(technique: Box<dyn Technique>) -> Self {
        Self {
            technique,
            shadows: ShadowMap::new(1),
            plain: None,
            report: Report::default(),
            is_dragged: false,
            full_ms: 0.0,
            coarseness: 1,
        }
    }

    fn draw_lit(&mut self, mut job: Job, frame: &mut Frame) -> Counters {
        let wanted = (self.full_ms / SMOOTH_MS).sqrt().ceil() as usize;
        let n = if self.is_dragged { wanted.clamp(1, MOST_COARSENESS) } else { 1 };
        self.coarseness = n;
        let side = (job.settings.number("shadow-map") as usize).div_ceil(n);
        if self.shadows.side() != side {
            self.shadows = ShadowMap::new(side);
        }
        let counters;
        if n == 1 {
            let start = milliseconds();
            (counters, self.report) = self.technique.draw(&job, &mut self.shadows, frame);
            self.full_ms = milliseconds() - start;
            return counters;
        }

        let (width, height) = (frame.width(), frame.height());
        let mut small = Frame::new(width.div_ceil(n), height.div_ceil(n));
        let (fov, near) = (job.settings.number("fov"), job.shot.lens.near());
        job.shot.lens = Lens::new(small.width(), small.height(), fov, near);
        job.is_rough = true;
        job.asked = job.asked.map(|(x, y)| (x / n as i32, y / n as i32));
        (counters, self.report) = self.technique.draw(&job, &mut self.shadows, &mut small);
        for line in 0..height {
            let row = small.row(line * small.height() / height);
            let pixels = frame.row_mut(line).iter_mut().enumerate();
            pixels.for_each(|(x, pixel)| *pixel = row[x * row.len() / width]);
        }
        counters
    }
}

/// How chapters 3 and 4 are to draw the frame, if its view is one of theirs.
fn plain_options(settings: &Settings) -> Option<Options> {
    let mut options = Options::read(settings);
    // It shades what the S-buffer does.
    if settings.get::<Method>() == Method::Deferred {
        options.method = Some(viewer::Method::SBuffer);
    }
    PLAIN_VIEWS.contains(&options.view).then_some(options)
}

impl Renderer for Sunlit {
    fn prepare(&mut self, _: &Model, settings: &Settings) -> anyhow::Result<()> {
        if options::to_sun(settings).is_none() {
            return Err(UsageError::new("--sun must be a direction, such as 1,2,1").into());
        }
        self.technique.check(settings)
    }

    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        if let Some(options) = plain_options(settings) {
            let plain = self.plain.get_or_insert_with(|| PlainMethods::new(model));
            let counters = plain.draw(model, shot, options, frame);
            (self.report, self.coarseness) = (plain.drawing.report(), 1);
            return counters;
        }
        let light = options::light(settings);
        let is_inside =
            |&(x, y): &(i32, i32)| (x as usize) < frame.width() && (y as usize) < frame.height();
        let asked = settings.asked().filter(is_inside);
        let job = Job { model, shot: *shot, light, settings, asked, is_rough: false };
        let counters = self.draw_lit(job, frame);
        if settings.get::<Drag>() == Drag::Sun {
            sun::draw_map(light.to_sun, &shot.camera, frame);
        }
        counters
    }

    fn draw_beside(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        sketch: &mut Sketch,
    ) {
        if let Some((plain, _)) = self.plain.as_mut().zip(plain_options(settings)) {
            return plain.drawing.draw_beside(model, shot, settings, sketch);
        }
        let mut picture = Frame::new(shot.lens.size().0, shot.lens.size().1);
        sun::what_it_sees(model, &self.shadows, &mut picture);
        sketch.picture(DVec2::X * 360.0, &picture, 1);
        sketch.label(DVec2::new(372.0, 14.0), Align::Left, INK, "what the sun sees");
    }

    fn report(&self) -> Report {
        self.report.clone()
    }

    fn warnings(&self, model: &Model, _: &Settings) -> Vec<String> {
        let opacity =
            span_models::opacity_warning(model).filter(|_| !self.technique.shows_opacity());
        model.details.missing_maps.iter().cloned().chain(opacity).collect()
    }

    fn update(&mut self, input: &Input, camera: &Camera, settings: &mut Settings) -> bool {
        self.is_dragged = input.pointer.is_some() || input.arrows != [0.0; 2] || input.wheel != 0.0;
        self.technique.pass_time(input.seconds, settings);
        let moves_sun = settings.get::<Drag>() == Drag::Sun;
        if moves_sun {
            sun::drag(options::light(settings).to_sun, input, camera, settings);
        }
        moves_sun
    }

    fn keys(&self, settings: &Settings) -> Option<&'static str> {
        (settings.get::<Drag>() == Drag::Sun).then_some("Arrows, drag: move the sun   Wheel: zoom")
    }

    fn is_moving(&self) -> bool {
        self.coarseness > 1
    }
}
