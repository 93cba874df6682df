//! A frame, in three rounds of jobs: corners, batches, bands.

use crate::band::{Band, Tally};
use crate::batch::{Batch, MOST_BATCHES, Setting};
use crate::corner::{self, Corner};
use crate::crew::Crew;
use crate::sband::SBand;
use crate::zband::ZBand;
use crate::{Subject, Tuning};
use ch00_canvas::{Color, Frame};
use ch01_projection::{DVec3, Shot};
use fearless_simd::dispatch;

/// A job takes at least so many positions or triangles.
const SMALLEST_JOB: usize = 1024;

/// The bins of a frame have room for about so many entries, and two more for each triangle.
const MOST_ENTRIES: usize = 1 << 21;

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
    tuning: Tuning,
    crew: Crew<(ZBand, SBand, Tally)>,
    corners: Vec<Corner>,
    codes: Vec<u8>,
    batches: Vec<Batch>,
    background: Vec<Color>,
    size: (usize, usize),
    /// The lines in a band of this frame: more than the tuning's, if the bins were too full.
    band: usize,
}

impl Rasterizer {
    /// Starts its threads.
    pub fn new(mut tuning: Tuning) -> Self {
        tuning.band = tuning.band.clamp(1, 1 << 14).next_power_of_two();
        Self {
            tuning,
            crew: Crew::new(tuning.threads),
            corners: Vec::new(),
            codes: Vec::new(),
            batches: Vec::new(),
            background: Vec::new(),
            size: (0, 0),
            band: tuning.band,
        }
    }

    /// The first half of a frame: all that is done for each corner and triangle. Without the
    /// direction of a lamp, colours stay as they are.
    pub fn set_up(&mut self, subject: &Subject, shot: &Shot, to_lamp: Option<DVec3>) {
        let Self { tuning, crew, corners, codes, batches, size, band, .. } = self;
        let (positions, level) = (&subject.mesh.positions, tuning.simd.level());
        *size = shot.lens.size();
        corners.resize(positions.len(), Corner::new(&shot.lens, DVec3::Z));
        codes.resize(positions.len(), 0);
        let places = corners.chunks_mut(SMALLEST_JOB).zip(codes.chunks_mut(SMALLEST_JOB));
        crew.share(
            positions.chunks(SMALLEST_JOB).zip(places),
            |_, (positions, (corners, codes))| {
                dispatch!(level, _ => corner::project(shot, positions, corners, codes));
            },
        );

        let count = subject.mesh.triangles.len();
        let each = count.div_ceil((4 * crew.benches.len()).min(MOST_BATCHES)).max(SMALLEST_JOB);
        batches.resize_with(count.div_ceil(each), Batch::default);
        *band = tuning.band;
        loop {
            let (height, shift) = (size.1 as i32, band.ilog2());
            let spare =
                if *band < size.1 { MOST_ENTRIES / batches.len().max(1) } else { usize::MAX };
            let setting = Setting { subject, shot, to_lamp, corners, codes, height, shift, spare };
            crew.share(batches.iter_mut().enumerate(), |_, (number, batch)| {
                let sources = number * each..count.min((number + 1) * each);
                dispatch!(level, _ => batch.set_up(number, sources, &setting));
            });
            match batches.iter().map(Batch::crowding).max() {
                Some(times @ 2..) => *band *= times.next_power_of_two(),
                _ => return,
            }
            batches.iter_mut().for_each(|batch| batch.bins.clear());
        }
    }

    /// The second half: writes every pixel. `background` gives the colour of each line where nothing
    /// covers it. Panics unless the subject and the frame's size are those of the last set-up.
    pub fn fill(
        &mut self,
        method: Method,
        subject: &Subject,
        background: impl Fn(usize) -> Color,
        frame: &mut Frame,
    ) -> Tally {
        assert_eq!((frame.width(), frame.height()), self.size, "the frame is not the lens's");
        self.background.clear();
        self.background.extend((0..frame.height()).map(|line| background(line) & 0xff_ffff));
        self.fill_bands(method, subject, frame);
        let tallies = self.crew.benches.iter_mut().map(|(.., tally)| std::mem::take(tally));
        tallies.fold(Tally::default(), |all, Tally { visits, rejected, spans }| Tally {
            visits: all.visits + visits,
            rejected: all.rejected + rejected,
            spans: all.spans + spans,
        })
    }

    // ANCHOR: fill_bands
    fn fill_bands(&mut self, method: Method, subject: &Subject, frame: &mut Frame) {
        let tuning = Tuning { band: self.band, ..self.tuning };
        let (width, batches) = (frame.width().max(1), &self.batches[..]);
        let (level, textures) = (tuning.simd.level(), &subject.textures[..]);
        let background = &self.background[..];
        let jobs = frame.pixels_mut().chunks_mut(tuning.band * width).enumerate();
        self.crew.share(jobs, |(zband, sband, tally), (number, pixels)| {
            let first = (number * tuning.band) as i32;
            let lines = first..first + (pixels.len() / width) as i32;
            let band =
                Band { number, lines, width: width as i32, tuning, batches, textures, background };
            match method {
                Method::ZBuffer => dispatch!(level, simd => zband.draw(simd, &band, pixels, tally)),
                Method::SBuffer => dispatch!(level, simd => sband.draw(simd, &band, pixels, tally)),
            }
        });
    }
    // ANCHOR_END: fill_bands
}
