//! A race whose runners are one program, with different flags.

use crate::{fail, note, start, time};
use ch00_canvas::Frame;
use ch00_canvas::color::channels;
use regex::Regex;
use serde_json::json;
use span_stage::{Program, Session};
use std::path::Path;

/// One race, which is run on each model.
pub struct Commands<'a> {
    /// What follows the model's name in that of the case.
    pub name: &'a str,
    /// The flags that all its runners have.
    pub shared: &'a str,
    /// The further flags that draw the picture to measure the others against.
    pub ideal: &'a str,
    /// Each runner's name, and its further flags.
    pub runners: &'a [(String, String)],
}

/// Runs each race on the reader's models and on these built-in scenes, as far as they are wanted.
pub fn race_commands(program: &Program, scenes: &[&str], races: &[Commands]) {
    let (wishes, mut criterion) = start();
    let own: Vec<Vec<String>> =
        serde_json::from_value(wishes["models"].clone()).unwrap_or_default();
    let pattern = wishes["filter"].as_str().unwrap_or(if own.is_empty() { "" } else { "^$" });
    let filter = Regex::new(pattern).unwrap_or_else(|why| fail(&why.to_string()));

    let named = |words: Vec<String>| {
        (Path::new(&words[0]).file_stem().unwrap_or_default().display().to_string(), words, true)
    };
    let built_in = scenes.iter().map(|&it| (it.into(), vec![format!("--scene={it}")], false));
    let mut cases = Vec::new();
    for (model, words, is_own) in own.into_iter().map(named).chain(built_in) {
        let all = races.iter().map(|race| (format!("{model}, {}", race.name), words.clone(), race));
        cases.extend(all.filter(|(case, ..)| is_own || filter.is_match(case)));
    }
    if cases.is_empty() {
        fail(&format!("no case's name matches `{pattern}`"));
    }

    for (number, (case, words, race)) in (1..).zip(&cases) {
        println!("[{number}/{}] {case}", cases.len());
        let draw = |flags: &str| {
            let flags = race.shared.split_whitespace().chain(flags.split_whitespace());
            first_frame(program, words.iter().map(String::as_str).chain(flags))
        };
        let ideal = draw(race.ideal).frame().clone();
        for (method, flags) in race.runners {
            let mut session = draw(flags);
            let shaded = session.counters().iter().find(|(name, _)| *name == "pixels_shaded");
            note(&json!({
                "case": case, "method": method, "pixels_shaded": shaded.map(|(_, count)| count),
                "error": error(session.frame(), &ideal),
            }));
            time(&mut criterion, [case, method], &mut || session.draw());
        }
    }
}

fn first_frame<'a>(program: &Program, words: impl Iterator<Item = &'a str>) -> Session {
    let request = span_stage::parse(program, words).unwrap_or_else(|why| fail(&why.to_string()));
    let session = Session::open(program, &request, &|path| std::fs::read(path), &drop);
    let mut session = session.unwrap_or_else(|why| fail(&format!("{why:#}")));
    session.draw();
    session
}

/// The root of the mean square of the difference, in levels of a channel.
fn error(frame: &Frame, ideal: &Frame) -> f64 {
    let bytes = |frame: &Frame| Vec::from_iter(frame.pixels().iter().flat_map(|&it| channels(it)));
    let (ours, theirs) = (bytes(frame), bytes(ideal));
    let squares = ours.iter().zip(&theirs).map(|(&a, &b)| u64::from(a.abs_diff(b)).pow(2));
    (squares.sum::<u64>() as f64 / ours.len() as f64).sqrt()
}
