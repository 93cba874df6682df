//! What the benchmarks of chapters 4, 9, 11 and 13 share. [`run`] sets up each case in turn, and a
//! [`Heat`] checks a method's picture, counts its work and has criterion time it.
//!
//! `cargo xtask bench` passes its flags on as JSON in the variable `SPAN_RACE`, and reads the
//! counts from `facts.jsonl`, beside criterion's own files.

mod cases;
mod commands;

pub use cases::framed;
pub use commands::{Commands, error, race_commands, wanted};

use ch00_canvas::Frame;
use ch01_projection::viewer::{Order, Shading};
use ch01_projection::{Model, Shot};
use criterion::{Criterion, SamplingMode};
use serde_json::{Value, json};
use span_stage::Choice;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::alloc::System;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// What a case is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A model that one might really draw.
    Scene,
    /// A curve along one axis.
    Sweep,
    /// The grid of overdraw against the size of triangles.
    Grid,
}

/// What one frame took, as far as the method knows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// The times that a pixel's colour was worked out.
    pub pixels_shaded: Option<usize>,
    /// The spans that the method was given, or made.
    pub spans: Option<usize>,
}

/// How a method's picture must compare with that of the first method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Bit for bit.
    Identical,
    /// It may be wrong, and the share of pixels that are is noted.
    Judged,
    /// It draws no picture of ours.
    Unjudged,
}

/// One case, and the methods that have been timed on it.
pub struct Heat<'a> {
    /// What it is part of.
    pub kind: Kind,
    /// What to draw.
    pub model: &'a Model,
    /// From where.
    pub shot: Shot,
    // Released spellings of `shading()` and `order()`.
    #[doc(hidden)]
    pub shading: &'static str,
    #[doc(hidden)]
    pub order: &'static str,
    name: &'a str,
    criterion: &'a mut Criterion,
    first_picture: Option<Frame>,
}

/// Calls `race` once for each case that is wanted.
pub fn run(race: impl Fn(&mut Heat)) {
    let (wishes, mut criterion) = start();
    let cases = cases::wanted(&wishes).unwrap_or_else(|why| fail(&why));
    for (number, cases::Case { name, kind, shading, order, build }) in (1..).zip(&cases) {
        println!("[{number}/{}] {name}", cases.len());
        let (model, shot) = build().unwrap_or_else(|why| fail(&why));
        let (model, criterion) = (&model, &mut criterion);
        race(&mut Heat {
            kind: *kind,
            model,
            shot,
            shading: shading.name(),
            order: order.name(),
            name,
            criterion,
            first_picture: None,
        });
    }
}

/// The flags of `cargo xtask bench`.
pub fn wishes() -> Value {
    let wishes = std::env::var("SPAN_RACE").unwrap_or("{}".into());
    serde_json::from_str(&wishes).expect("SPAN_RACE is JSON")
}

fn start() -> (Value, Criterion) {
    let wishes = wishes();
    let (warm_up, measurement) = if wishes["full"] == true { (500, 2000) } else { (40, 160) };
    let criterion = Criterion::default()
        .sample_size(if wishes["full"] == true { 30 } else { 10 })
        .nresamples(5000)
        .warm_up_time(Duration::from_millis(warm_up))
        .measurement_time(Duration::from_millis(measurement))
        .configure_from_args();
    (wishes, criterion)
}

fn fail(why: &str) -> ! {
    eprintln!("error: {why}");
    std::process::exit(1)
}

impl Heat<'_> {
    /// What colours a surface.
    pub fn shading(&self) -> Shading {
        Shading::named(self.shading).unwrap_or(Shading::Flat)
    }

    /// The order of the triangles.
    pub fn order(&self) -> Order {
        Order::named(self.order).unwrap_or(Order::Given)
    }

    /// Times what `prepare` returns, if anything, as it draws a whole frame. The memory that both
    /// have kept by the end of the first frame counts as the method's.
    pub fn time<Draw: FnMut(&mut Frame) -> Work>(
        &mut self,
        method: &str,
        fit: Fit,
        prepare: impl FnOnce() -> Option<Draw>,
    ) {
        let (width, height) = self.shot.lens.size();
        let (mut frame, memory) = (Frame::new(width, height), Region::new(ALLOCATOR));
        let Some(mut draw) = prepare() else { return };
        let Work { pixels_shaded, spans } = draw(&mut frame);
        let bytes =
            memory.change().bytes_allocated.saturating_sub(memory.change().bytes_deallocated);

        let wrong = (fit != Fit::Unjudged).then(|| {
            let first = self.first_picture.get_or_insert_with(|| frame.clone());
            let count = frame.pixels().iter().zip(first.pixels()).filter(|(a, b)| a != b).count();
            assert!(
                fit == Fit::Judged || count == 0,
                "{}: {method} draws another picture",
                self.name
            );
            count as f64 / frame.pixels().len() as f64
        });
        note(&json!({
            "case": self.name, "method": method,
            "pixels_shaded": pixels_shaded, "spans": spans, "bytes": bytes, "wrong": wrong,
        }));
        time(self.criterion, [self.name, method], &mut || {
            _ = draw(std::hint::black_box(&mut frame))
        });
    }
}

fn time(criterion: &mut Criterion, [case, method]: [&str; 2], draw: &mut dyn FnMut()) {
    let mut group = criterion.benchmark_group(case);
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function(method, |bencher| bencher.iter(&mut *draw));
}

fn note(facts: &Value) {
    let Some(folder) = std::env::var_os("CRITERION_HOME") else { return };
    let path = Path::new(&folder).join("facts.jsonl");
    let file = std::fs::OpenOptions::new().create(true).append(true).open(&path);
    file.and_then(|mut file| writeln!(file, "{facts}"))
        .unwrap_or_else(|why| fail(&format!("cannot write {}: {why}", path.display())));
}
