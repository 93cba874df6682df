//! `--filter`, `--edges` and `--supersample`, for this chapter's demo and the next one's.

use crate::{Filter, Grid, multisample, resolve, shrink};
use ch00_canvas::Frame;
use ch01_projection::Lens;
use ch03_zbuffer::{DepthSpan, Shader};
use ch04_sbuffer::SBuffer;
use ch10_light::Encoding;
use ch10_light::viewer::{Job, Method};
use span_stage::{Choice, Control, Settings, UsageError, choices};

/// Half a gigabyte of colours and depths.
const MOST_SAMPLES: usize = 1 << 26;
/// An S-buffer does not care how long its spans are.
const COVERAGE_ACROSS: usize = 16;

choices! {
    enum Texels for "filter" {
        Trilinear = "trilinear": "blend four texels in each of two mipmap levels",
        Bilinear = "bilinear": "blend four texels",
        Nearest = "nearest": "take one texel",
    }

    pub(crate) enum Edges for "edges" {
        Coverage = "coverage": "the S-buffer measures each surface's share of a pixel",
        Hard = "hard": "one sample a pixel",
        Supersample = "supersample": "shade N x N samples a pixel",
        Multisample = "multisample": "keep N x N depths a pixel, and shade each surface once",
    }
}

/// Chapter 10's controls with `views` after its own, and this chapter's.
pub fn controls(views: &[(&'static str, &'static str)]) -> Vec<Control> {
    let mut controls = ch10_light::viewer::controls(views);
    controls.extend([
        Control::among("how a texture is read", Texels::ALL),
        Control::among("how edges are smoothed", Edges::ALL),
        Control::whole(
            "supersample",
            "N x N samples a pixel, or N sub-lines for coverage",
            1.0..=16.0,
        )
        .default("4")
        .step(1.0),
    ]);
    controls
}

/// As `--filter` has it.
pub fn filter(settings: &Settings) -> Filter {
    match settings.get() {
        Texels::Trilinear => Filter::Trilinear,
        Texels::Bilinear => Filter::Bilinear,
        Texels::Nearest => Filter::Nearest,
    }
}

/// As many as `--supersample` asks for, or as fit into a frame of this size.
fn samples(settings: &Settings, (width, height): (usize, usize)) -> usize {
    let wanted = settings.number("supersample") as usize;
    let grid = Grid::new(&Lens::new(width, height, 60.0, 1.0), wanted, wanted);
    match settings.get() {
        Edges::Hard => 1,
        Edges::Coverage => grid.down(),
        _ => grid.across().min(grid.down()).min((MOST_SAMPLES / (width * height)).isqrt()).max(1),
    }
}

/// Refuses a `--supersample` that the frame is too large for. Its default gives way in silence.
pub fn check(settings: &Settings) -> anyhow::Result<()> {
    let (most, (width, height)) = (samples(settings, settings.size("size")), settings.size("size"));
    let is_used = settings.is_given("supersample") && settings.get::<Edges>() != Edges::Hard;
    if is_used && most < settings.number("supersample") as usize {
        let why = format!("at {width}x{height}, --supersample can be {most} at most");
        return Err(UsageError::new(why).into());
    }
    Ok(())
}

/// How one frame's edges are to be drawn.
#[non_exhaustive]
pub struct Smoothing<'a> {
    /// What the shader is to be made for: when supersampling, a larger frame.
    pub job: Job<'a>,
    /// What the spans are to lie on.
    pub grid: Grid,
    /// How many times as wide the job's frame is as the real one.
    enlargement: usize,
    pub(crate) edges: Edges,
}

impl<'a> Smoothing<'a> {
    /// As the job's flags ask.
    pub fn new(job: &Job<'a>) -> Self {
        let (mut job, (width, height)) = (*job, job.shot.lens.size());
        let edges = job.settings.get();
        let n = if job.is_rough { 1 } else { samples(job.settings, (width, height)) };
        let (enlargement, across, down) = match edges {
            Edges::Hard | Edges::Supersample => (n, 1, 1),
            Edges::Multisample => (1, n, n),
            Edges::Coverage => (1, COVERAGE_ACROSS, n),
        };
        let (fov, near) = (job.settings.number("fov"), job.shot.lens.near());
        job.shot.lens = Lens::new(width * enlargement, height * enlargement, fov, near);
        Self { job, grid: Grid::new(&job.shot.lens, across, down), enlargement, edges }
    }

    /// How many samples a pixel of the real frame has, across and down.
    pub fn samples(&self) -> [i32; 2] {
        [self.grid.across(), self.grid.down()].map(|count| (count * self.enlargement) as i32)
    }

    /// The pixel of the job's frame that is nearest to the middle of one of the real frame.
    pub fn in_job(&self, (x, line): (i32, i32)) -> (i32, i32) {
        let n = self.enlargement as i32;
        (x * n + n / 2, line * n + n / 2)
    }

    /// Draws spans that lie on the grid. Returns how often it had to shade.
    pub fn draw(
        &self,
        spans: &mut dyn Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        encoding: Encoding,
        frame: &mut Frame,
    ) -> usize {
        match self.edges {
            Edges::Multisample => multisample(spans, &self.grid, shader, encoding, frame),
            Edges::Coverage => {
                let mut sbuffer = SBuffer::default();
                sbuffer.reset(self.grid.size().0, self.grid.size().1);
                spans.for_each(|span| sbuffer.insert(&span));
                resolve(&sbuffer, &self.grid, shader, encoding, frame)
            }
            Edges::Hard | Edges::Supersample => {
                let method: Method = self.job.settings.get();
                self.enlarged(encoding, frame, &mut |frame| method.draw(spans, shader, frame))
            }
        }
    }

    /// Lets `draw` fill a frame of the job's size, and makes the real frame of that.
    pub fn enlarged(
        &self,
        encoding: Encoding,
        frame: &mut Frame,
        draw: &mut dyn FnMut(&mut Frame) -> usize,
    ) -> usize {
        if self.enlargement == 1 {
            return draw(frame);
        }
        let mut large = Frame::new(self.grid.size().0, self.grid.size().1);
        let shaded = draw(&mut large);
        shrink(&large, encoding, frame);
        shaded
    }
}
