//! The ways to run a program outside a browser: a window, a PNG file, a timing, a test.

mod devices;
mod dialog;
mod disk;
mod display;
mod files;
mod fit;
mod flags;
mod grip;
mod inspector;
mod keyboard;
mod look;
mod menu;
mod recovery;
mod saver;
mod window;

pub use disk::{ChangedMeanwhile, Disk};

use crate::{Answer, Counters, Draft, Program, Report, Request, Session, UsageError, encode_png};
use anyhow::Context;
use ch00_canvas::Frame;
use files::Files;
use flags::CommandLine;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// One frame of a demo, and what it cost.
#[derive(Debug)]
#[non_exhaustive]
pub struct Still {
    /// The picture, with no menu over it.
    pub frame: Frame,
    /// The demo's counters.
    pub counters: Counters,
    /// Its notes, and its answer to `--ask`.
    pub report: Report,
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
    let mut session = open(program, &parse(program, arguments)?, &Files::default(), &|_| None)?;
    session.draw();
    let (frame, counters) = (session.frame().clone(), session.counters().clone());
    Ok(Still { frame, counters, report: session.report() })
}

/// Takes command-line arguments apart.
pub fn parse(
    program: &Program,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> anyhow::Result<Request> {
    Ok(CommandLine::parse(program, arguments.into_iter().map(Into::into))?.request)
}

fn open(
    program: &Program,
    request: &Request,
    files: &Files,
    kept: &dyn Fn(&Path) -> Option<Draft>,
) -> anyhow::Result<Session> {
    let warn = |message| tell(format_args!("warning: {message}"));
    Session::restore(program, request, &|path| files.read(path), &warn, kept)
}

/// Unlike `eprintln!`, it goes on when nobody listens.
fn tell(words: impl Display) {
    let _ = writeln!(io::stderr(), "{words}");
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
    tell(format_args!("error: {error:#}"));
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

fn obey(program: &Program) -> anyhow::Result<()> {
    let CommandLine { request, png, frames } =
        CommandLine::parse(program, std::env::args_os().skip(1))?;
    let files = Files::default();
    let mut session = open(program, &request, &files, &|_| None)?;
    if png.is_none() && frames.is_none() {
        return window::show(program, &request, session);
    }
    if let Some(path) = &png {
        files.check_output(path)?;
        session.draw();
        std::fs::write(path, encode_png(session.frame()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    if let Some(frames) = frames {
        writeln!(io::stdout(), "{}", time_frames(&mut session, frames))
            .context("cannot write to standard output")?;
    }
    Ok(())
}

fn time_frames(session: &mut Session, frames: u32) -> Value {
    let mut milliseconds = Vec::from_iter((0..frames).map(|_| session.draw_timed()));
    milliseconds.sort_by(f64::total_cmp);
    let count = milliseconds.len();
    let median = (milliseconds[(count - 1) / 2] + milliseconds[count / 2]) / 2.0;

    let mut line: Value = session.counters().iter().copied().collect();
    line["frame_ms"] = ((median * 1e6).round() / 1e6).into();
    if let Some(Answer { headings, claims, verdict, .. }) = session.report().answer {
        let claims =
            claims.into_iter().map(|claim| headings.iter().copied().zip(claim.cells).collect());
        line["answer"] = json!({"verdict": verdict, "surfaces": claims.collect::<Vec<Value>>()});
    }
    line
}
