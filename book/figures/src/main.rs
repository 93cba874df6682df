//! Draws the book's stills. `cargo xtask book` sends a JSON list of jobs to standard input, and
//! reads a list of answers, in the same order, from standard output:
//!
//! | Job | Answer |
//! |---|---|
//! | `{"Still": {"program", "arguments", "png"}}` | `{"Still": {"width", "height", "counters"}}` |
//! | `{"Help": {"program"}}` | `{"Help": "text"}` |
//! | any that fails | `{"Failed": "cause"}` |
//!
//! `png` is where to save the frame, or null when only the counters are wanted.

use anyhow::{Context, Result, anyhow, ensure};
use ch00_canvas::Frame;
use serde_json::{Map, Value, json};
use span_stage::{Counters, Program};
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
    let name = job["program"].as_str().context("the job names no program")?;
    let found = span_figures::programs().into_iter().find(|program| program.name() == name);
    found.with_context(|| format!("`{name}` is not in book/figures, or does not compile"))
}

fn still(job: &Value) -> Result<Value> {
    let (frame, counters) = draw(job)?;
    if let Some(path) = job["png"].as_str() {
        fs::write(path, span_stage::encode_png(&frame))
            .with_context(|| format!("cannot write {path}"))?;
    }
    let counters: Map<_, _> = counters.into_iter().map(|(n, c)| (n.into(), c.into())).collect();
    Ok(json!({"Still": {"width": frame.width(), "height": frame.height(), "counters": counters}}))
}

fn draw(job: &Value) -> Result<(Frame, Counters)> {
    let arguments: Vec<String> = serde_json::from_value(job["arguments"].clone())?;
    if job["program"] == "ch00-canvas" {
        ensure!(arguments.is_empty(), "ch00-canvas takes no flags");
        let mut frame = Frame::new(720, 405);
        ch00_canvas::demo::sunset(&mut frame, 0.0);
        return Ok((frame, Counters::new()));
    }
    let still = span_stage::still(&program(job)?, arguments)?;
    Ok((still.frame, still.counters))
}
