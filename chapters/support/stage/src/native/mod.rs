//! The ways to run a program outside a browser: a window, a PNG file, a timing, a test.

mod flags;
mod menu;
mod running;
mod window;

use crate::{Counters, Program, UsageError, encode_png};
use anyhow::Context;
use ch00_canvas::Frame;
use flags::Request;
use running::Running;
use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Instant;

/// One frame of a demo, and what it cost.
#[derive(Debug)]
#[non_exhaustive]
pub struct Still {
    /// The picture, with no menu over it.
    pub frame: Frame,
    /// The demo's counters.
    pub counters: Counters,
}

impl Still {
    /// The counter with this name, if the demo reports one.
    pub fn counter(&self, name: &str) -> Option<usize> {
        self.counters.iter().find(|(known, _)| *known == name).map(|(_, count)| *count)
    }
}

/// Draws the frame that `--png` would save, given these command-line arguments.
pub fn still(
    program: &Program,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> anyhow::Result<Still> {
    let request = Request::parse(program, arguments.into_iter().map(Into::into))?;
    let mut running = Running::open(program, &request)?;
    let counters = running.draw();
    Ok(Still { frame: running.frame, counters })
}

/// What `--help` prints.
pub fn help(program: &Program) -> String {
    flags::command(program).term_width(92).render_long_help().to_string()
}

/// The whole of a chapter's `main`: obeys the process's command line and reports errors.
pub fn run(program: &Program) -> ExitCode {
    let Err(error) = obey(program) else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    eprintln!("error: {error:#}");
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

fn obey(program: &Program) -> anyhow::Result<()> {
    let request = Request::parse(program, std::env::args_os().skip(1))?;
    let mut running = Running::open(program, &request)?;
    if request.png.is_none() && request.frames.is_none() {
        return window::show(program, &request, running);
    }
    if let Some(path) = &request.png {
        running.draw();
        std::fs::write(path, encode_png(&running.frame))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    if let Some(frames) = request.frames {
        println!("{}", time_frames(&mut running, frames));
    }
    Ok(())
}

fn time_frames(running: &mut Running, frames: u32) -> serde_json::Value {
    let mut counters = Counters::new();
    let mut milliseconds: Vec<f64> = (0..frames)
        .map(|_| {
            let start = Instant::now();
            counters = running.draw();
            start.elapsed().as_nanos() as f64 / 1e6
        })
        .collect();
    milliseconds.sort_by(f64::total_cmp);
    let count = milliseconds.len();
    let median = (milliseconds[(count - 1) / 2] + milliseconds[count / 2]) / 2.0;

    let mut report: serde_json::Value = counters.into_iter().collect();
    report["frame_ms"] = median.into();
    report
}
