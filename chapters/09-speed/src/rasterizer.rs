//! A whole frame.

use crate::band::{Band, Tally};
use crate::bins::Bins;
use crate::crew::Crew;
use crate::runs::Runs;
use crate::sband::SBand;
use crate::texturing::Texturing;
use crate::zband::ZBand;
use crate::{Subject, Tuning};
use ch00_canvas::{Color, Frame};
use ch01_projection::{DVec3, Shot};
use fearless_simd::dispatch;

/// What decides what is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A depth for each pixel.
    ZBuffer,
    /// A list of spans for each line.
    SBuffer,
}

/// It keeps its threads and its memory from one frame to the next.
#[derive(Debug)]
pub struct Rasterizer {
    crew: Crew<Bench>,
    bins: Bins,
    background: Vec<Color>,
}

/// One thread has one of these, and uses it for band after band.
#[derive(Debug, Default)]
struct Bench {
    zband: ZBand,
    sband: SBand,
    runs: Runs,
    texturing: Texturing,
    tally: Tally,
}

impl Rasterizer {
    /// Starts its threads.
    pub fn new(tuning: Tuning) -> Self {
        Self { crew: Crew::new(tuning.threads), bins: Bins::new(tuning), background: Vec::new() }
    }

    /// The first half of a frame: all that is done for each corner and triangle. Without the
    /// direction of a lamp, colours stay as they are.
    pub fn set_up(&mut self, subject: &Subject, shot: &Shot, to_lamp: Option<DVec3>) {
        self.bins.set_up(&mut self.crew, subject, shot, to_lamp);
    }

    /// The second half: writes every pixel. `background` gives the colour of each line where
    /// nothing covers it. Panics unless the subject and the frame's size are those of the last
    /// set-up.
    pub fn fill(
        &mut self,
        method: Method,
        subject: &Subject,
        background: impl Fn(usize) -> Color,
        frame: &mut Frame,
    ) -> Tally {
        assert_eq!((frame.width(), frame.height()), self.bins.size, "the frame is not the lens's");
        self.background.clear();
        self.background.extend((0..frame.height()).map(|line| background(line) & 0xff_ffff));
        self.fill_bands(method, subject, frame);
        let tallies = self.crew.benches.iter_mut().map(|bench| std::mem::take(&mut bench.tally));
        tallies.fold(Tally::default(), |all, Tally { visits, rejected, spans }| Tally {
            visits: all.visits + visits,
            rejected: all.rejected + rejected,
            spans: all.spans + spans,
        })
    }

    // ANCHOR: fill_bands
    fn fill_bands(&mut self, method: Method, subject: &Subject, frame: &mut Frame) {
        let Self { crew, bins, background } = self;
        let pixels_in_band = bins.lines() * frame.width().max(1);
        let jobs = frame.pixels_mut().chunks_mut(pixels_in_band).enumerate();
        crew.share(jobs, |bench, (number, pixels)| {
            bench.draw(method, &bins.band(subject, number), background, pixels);
        });
    }
    // ANCHOR_END: fill_bands
}

impl Bench {
    fn draw(&mut self, method: Method, band: &Band, background: &[Color], pixels: &mut [Color]) {
        let Self { zband, sband, runs, texturing, tally } = self;
        match method {
            Method::ZBuffer => {
                zband.draw(band, tally);
                zband.copy_out(band, background, pixels, false);
            }
            Method::SBuffer => sband.draw(band, background, pixels, runs, tally),
        }
        if !band.subject.textures.is_empty() {
            if method == Method::ZBuffer {
                runs.find(band, pixels);
            }
            dispatch!(band.level(), simd => texturing.shade(simd, band, runs, pixels));
        }
    }
}
