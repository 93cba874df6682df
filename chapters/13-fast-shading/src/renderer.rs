//! A whole frame: the sun's depths, and then the picture.

use crate::brush::Brush;
use crate::cut_out::{CutOuts, Shadows};
use crate::glass::{ABuffer, Glass};
use crate::model::FastModel;
use crate::shadow::{Lines, ShadowMap};
use crate::shadow_spans::ShadowSpans;
use crate::span_walk::SpanWalk;
use crate::view::View;
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use ch01_projection::{DVec3, Shot};
use ch09_speed::parts::{Band, Bins, Crew, Runs, SBand, SpanQueue, ZBand};
use ch09_speed::{Method, Tally, Tuning};
use ch10_light::Light;
use fearless_simd::dispatch;

/// The A-buffer is to hold no more fragments than this. Under deep glass it takes fewer lines at a
/// time.
const MOST_PANES: usize = 1 << 22;

/// It keeps its threads and its memory from one frame to the next.
#[derive(Debug)]
pub struct Renderer {
    crew: Crew<Bench>,
    suns_bins: Bins,
    bins: Bins,
    shadows: ShadowMap,
    background: Vec<Color>,
}

/// One thread has one of these, and uses it for band after band.
#[derive(Debug, Default)]
struct Bench {
    zband: ZBand,
    sband: SBand,
    runs: Runs,
    queue: SpanQueue,
    shadow_spans: ShadowSpans,
    brush: Box<Brush>,
    abuffer: ABuffer,
}

impl Renderer {
    /// Starts its threads. Its shadow map is `side` by `side` texels, from 1 to 16,000, and is
    /// empty.
    pub fn new(tuning: Tuning, side: usize) -> Self {
        // A texel is smaller than a pixel with its depth, so more lines fit the cache.
        let mut for_the_sun = tuning;
        for_the_sun.band = tuning.band.saturating_mul(2);
        Self {
            crew: Crew::new(tuning.threads),
            suns_bins: Bins::new(for_the_sun),
            bins: Bins::new(tuning),
            shadows: ShadowMap::new(side.clamp(1, 16_000)),
            background: Vec::new(),
        }
    }

    /// Draws the shadow map. It need only be drawn again when the model or the sun has moved.
    pub fn cast_shadows(&mut self, model: &FastModel, to_sun: DVec3) {
        let Self { crew, suns_bins: bins, shadows, .. } = self;
        let (side, stride) = (shadows.side, shadows.stride());
        shadows.aim(model, to_sun);
        bins.set_up_parallel(crew, &model.subject, (side, side), |it| shadows.project(it));
        let texels = shadows.texels[..side * stride].chunks_mut(bins.lines() * stride);
        let jobs = texels.zip(shadows.used.chunks_mut(bins.lines())).enumerate();
        crew.share(jobs, |bench, (number, (texels, used))| {
            let band = bins.band(&model.subject, number);
            let mut lines = Lines { texels, stride, first: band.lines.start };
            dispatch!(band.level(), _ => lines.clear(used, &band.columns));
            bench.cast_shadows(model, &band, lines);
        });
    }

    /// Writes every pixel. A model with cut-outs or glass gets the z-buffer, whatever the `method`.
    /// Panics unless the frame's size is the lens's.
    pub fn draw(
        &mut self,
        method: Method,
        model: &FastModel,
        light: Light,
        shot: &Shot,
        frame: &mut Frame,
    ) {
        let Self { crew, bins, shadows, background, .. } = self;
        let (width, height) = (frame.width(), frame.height());
        assert_eq!((width, height), shot.lens.size(), "the frame is not the lens's");
        let [top, bottom] = model.sky;
        background.clear();
        background.extend((0..height).map(|line| mix(top, bottom, line as f64 / height as f64)));

        bins.set_up(crew, &model.subject, shot, None);
        let view = View::new(shot, light, shadows);
        let jobs = frame.pixels_mut().chunks_mut(bins.lines() * width.max(1)).enumerate();
        crew.share(jobs, |bench, (number, pixels)| {
            let band = bins.band(&model.subject, number);
            bench.draw(method, model, &view, &band, background, pixels);
        });
    }
}

impl Bench {
    fn cast_shadows(&mut self, model: &FastModel, band: &Band, mut lines: Lines) {
        let Self { shadow_spans, queue, brush, .. } = self;
        dispatch!(band.level(), simd => {
            shadow_spans.draw(simd, &band.only(model.solid.clone()), &mut lines);
        });
        let rest = band.only(model.cut_outs.start..model.glass.end);
        let walk = SpanWalk { model, band: rest, unit: None, queue, brush };
        walk.go(&mut Shadows { model, band, lines });
    }

    // ANCHOR: band
    fn draw(
        &mut self,
        method: Method,
        model: &FastModel,
        view: &View,
        band: &Band,
        background: &[Color],
        pixels: &mut [Color],
    ) {
        let Self { zband, sband, runs, queue, brush, .. } = self;
        if method == Method::SBuffer && model.solid.end == model.glass.end {
            sband.draw(band, background, pixels, runs, &mut Tally::default());
        } else {
            zband.draw(&band.only(model.solid.clone()), &mut Tally::default());
            let cut_outs = band.only(model.cut_outs.clone());
            let walk = SpanWalk { model, band: cut_outs, unit: Some(view.unit), queue, brush };
            walk.go(&mut CutOuts { model, band, zband });
            let has_glass = band.only(model.glass.clone()).groups().next().is_some();
            zband.copy_out(band, background, pixels, has_glass);
            runs.find(band, pixels);
        }
        brush.paint_runs(model, view, band, runs, pixels);
        self.draw_glass(model, view, band, pixels);
    }
    // ANCHOR_END: band

    fn draw_glass(&mut self, model: &FastModel, view: &View, band: &Band, pixels: &mut [Color]) {
        let Self { zband, queue, brush, abuffer, .. } = self;
        let mut glass = band.only(model.glass.clone());
        let triangles: usize = glass.groups().map(|(_, group)| group.len()).sum();
        let Some(at_once) = MOST_PANES.checked_div(triangles * band.columns.len()) else { return };
        for first in band.lines.clone().step_by(at_once.max(1)) {
            glass.lines = first..band.lines.end.min(first + at_once.max(1) as i32);
            abuffer.reset(pixels.len());
            let walk = SpanWalk { model, band: glass.clone(), unit: Some(view.unit), queue, brush };
            walk.go(&mut Glass { model, view, band, zband, abuffer });
            abuffer.blend(pixels);
        }
    }
}
