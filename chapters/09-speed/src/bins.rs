//! The first half of a frame, in two rounds of jobs: corners, and then batches of triangles.

use crate::band::Band;
use crate::batch::{Batch, Setting};
use crate::corner::{self, Corner, Place};
use crate::crew::Crew;
use crate::lanes::{Points, load};
use crate::{Subject, Tuning};
use ch01_projection::{DVec3, Shot};
use fearless_simd::dispatch;

/// A job takes at least so many eights of positions or triangles.
const SMALLEST_JOB: usize = 1024;
const MOST_BATCHES: usize = 128;

/// The bins of a frame have room for about so many entries, and two more for each triangle.
const MOST_ENTRIES: usize = 1 << 21;

/// A frame's triangles, each filed under the bands that it reaches into.
#[derive(Debug)]
pub struct Bins {
    pub(crate) tuning: Tuning,
    pub(crate) corners: Vec<[Corner; 8]>,
    places: Vec<[Place; 8]>,
    pub(crate) batches: Vec<Batch>,
    /// The triangles in a batch.
    pub(crate) batch: usize,
    pub(crate) shot: Option<Shot>,
    pub(crate) size: (usize, usize),
    band: usize,
}

impl Bins {
    /// Empty ones.
    pub fn new(mut tuning: Tuning) -> Self {
        tuning.band = tuning.band.clamp(1, 1 << 14).next_power_of_two();
        Self {
            tuning,
            corners: Vec::new(),
            places: Vec::new(),
            batches: Vec::new(),
            batch: 1,
            shot: None,
            size: (0, 0),
            band: tuning.band,
        }
    }

    /// Fills them as an eye sees the subject. Without a lamp, colours stay as they are.
    pub fn set_up<Bench: Default + Send>(
        &mut self,
        crew: &mut Crew<Bench>,
        subject: &Subject,
        shot: &Shot,
        to_lamp: Option<DVec3>,
    ) {
        (self.shot, self.size) = (Some(*shot), shot.lens.size());
        let axes = DVec3::AXES.map(|axis| shot.camera.to_world_direction(axis));
        let level = self.tuning.simd.level();
        self.project(crew, subject, &|positions, corners, places| {
            dispatch!(level, simd => {
                for ((positions, corners), places) in positions.iter().zip(corners).zip(places) {
                    (*corners, *places) = corner::project(simd, shot, axes, positions);
                }
            });
        });
        self.file(crew, subject, to_lamp);
    }

    /// Fills them for a view along parallel rays, which holds the whole subject. `project` gives a
    /// position's x and y in pixels, and a depth from 0 to 1.
    pub fn set_up_parallel<Bench: Default + Send>(
        &mut self,
        crew: &mut Crew<Bench>,
        subject: &Subject,
        size: (usize, usize),
        project: impl Fn(DVec3) -> DVec3 + Sync,
    ) {
        (self.shot, self.size) = (None, size);
        let level = self.tuning.simd.level();
        self.project(crew, subject, &|positions, corners, places| {
            dispatch!(level, simd => {
                for (([x, y, z], corners), places) in positions.iter().zip(corners).zip(places) {
                    let mut projected = [[0.0; 8]; 3];
                    for lane in 0..8 {
                        let point = project(DVec3::new(x[lane], y[lane], z[lane]));
                        [projected[0][lane], projected[1][lane], projected[2][lane]] = point.into();
                    }
                    let (snapped, pixels) = corner::snapped(load(simd, &projected), size);
                    (*corners, *places) = (snapped, pixels.into());
                }
            });
        });
        self.file(crew, subject, None);
    }

    fn project<Bench: Default + Send>(
        &mut self,
        crew: &mut Crew<Bench>,
        subject: &Subject,
        work: &Projection,
    ) {
        let Self { corners, places, .. } = self;
        corners.resize(subject.positions.len(), Default::default());
        places.resize(subject.positions.len(), Default::default());
        let results = corners.chunks_mut(SMALLEST_JOB).zip(places.chunks_mut(SMALLEST_JOB));
        let jobs = subject.positions.chunks(SMALLEST_JOB).zip(results);
        crew.share(jobs, |_, (positions, (corners, places))| work(positions, corners, places));
    }

    fn file<Bench: Default + Send>(
        &mut self,
        crew: &mut Crew<Bench>,
        subject: &Subject,
        to_lamp: Option<DVec3>,
    ) {
        let Self { tuning, places, batches, shot, size: (_, height), band, .. } = self;
        let (count, level) = (subject.faces.len(), tuning.simd.level());
        let each = count.div_ceil((4 * crew.benches.len()).min(MOST_BATCHES)).max(SMALLEST_JOB);
        self.batch = 8 * each;
        batches.resize_with(count.div_ceil(each), Batch::default);
        *band = tuning.band;
        loop {
            let spare =
                if band < height { MOST_ENTRIES / batches.len().max(1) } else { usize::MAX };
            let (shot, places, shift) = (shot.as_ref(), places.as_flattened(), band.ilog2());
            let setting = Setting { subject, shot, to_lamp, places, height: *height, shift, spare };
            crew.share(batches.iter_mut().enumerate(), |_, (number, batch)| {
                set_up(level, batch, number * each..count.min((number + 1) * each), &setting);
            });
            match batches.iter().map(Batch::crowding).max() {
                Some(times @ 2..) => *band *= times.next_power_of_two(),
                _ => return,
            }
            batches.iter_mut().for_each(|batch| batch.bins.clear());
        }
    }

    /// The lines in a band: more than the tuning's, if the bins were too full.
    pub fn lines(&self) -> usize {
        self.band
    }

    /// The band with this number, counted from the top. The subject is that of the last set-up.
    pub fn band<'a>(&'a self, subject: &'a Subject, number: usize) -> Band<'a> {
        let (width, height) = self.size;
        let lines = (number * self.band) as i32..height.min((number + 1) * self.band) as i32;
        let all = self.batches.iter().map(|batch| batch.bins[number].columns.clone());
        let columns = all.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        let columns = columns.filter(|columns| !columns.is_empty()).unwrap_or(0..0);
        let sources = 0..u32::MAX;
        Band { bins: self, subject, number, lines, columns, width: width as i32, sources }
    }
}

type Projection<'a> = dyn Fn(&[Points], &mut [[Corner; 8]], &mut [[Place; 8]]) + Sync + 'a;

/// It is not generic, so that it is compiled once whatever the crew.
fn set_up(
    level: fearless_simd::Level,
    batch: &mut Batch,
    numbers: std::ops::Range<usize>,
    setting: &Setting,
) {
    dispatch!(level, simd => batch.set_up(simd, numbers, setting));
}
