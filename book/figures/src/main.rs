//! Draws the book's stills. `cargo xtask book` sends a JSON list of jobs to standard input, and
//! reads a list of answers, in the same order, from standard output:
//!
//! | Job | Answer |
//! |---|---|
//! | `{"Still": {"program", "arguments", "png"}}` | `{"Still": {"request", "status", "widgets", "takes_files"}}` |
//! | `{"Help": {"program"}}` | `{"Help": "text"}` |
//! | any that fails | `{"Failed": "cause"}` |
//!
//! `png` is where to save the frame, or null when only the counters are wanted.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use span_stage::{Program, Session};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, panic, thread};

fn main() -> Result<()> {
    let jobs: Vec<Value> = serde_json::from_reader(io::stdin().lock()).context("bad job list")?;
    let answers = vec![OnceLock::new(); jobs.len()];
    let taken = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(index) else { break };
            answers[index].get_or_init(|| answer(job));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    println!("{}", answers.into_iter().map(OnceLock::into_inner).collect::<Value>());
    Ok(())
}

/// A demo that panics fails its own figure and no other.
fn answer(job: &Value) -> Value {
    let outcome = panic::catch_unwind(|| match job.get("Help") {
        Some(job) => Ok(json!({ "Help": span_stage::help(&program(job)?) })),
        None => still(&job["Still"]),
    });
    let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("the demo panicked")));
    outcome.unwrap_or_else(|error| json!({ "Failed": format!("{error:#}") }))
}

fn program(job: &Value) -> Result<Program> {
    span_figures::program(job["program"].as_str().context("the job names no program")?)
}

fn still(job: &Value) -> Result<Value> {
    let program = program(job)?;
    let arguments: Vec<String> = serde_json::from_value(job["arguments"].clone())?;
    ensure!(program.name() != "ch00-canvas" || arguments.is_empty(), "ch00-canvas takes no flags");
    let request = span_stage::parse(&program, arguments)?;
    ensure!(request.files.is_empty(), "a figure cannot open a file: the page would not have it");
    let mut session = Session::open(&program, &request, &|path| fs::read(path), &|_| {})?;
    session.draw();
    if let Some(path) = job["png"].as_str() {
        fs::write(path, span_stage::encode_png(session.frame()))
            .with_context(|| format!("cannot write {path}"))?;
    }
    Ok(json!({"Still": {
        "request": {"program": program.name(), "scene": session.scene(), "flags": request.flags},
        "status": span_figures::status(&session),
        "widgets": span_figures::widgets(session.settings()),
        "takes_files": program.scene_for_files(session.scene()).is_some(),
    }}))
}
