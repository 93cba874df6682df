//! A race whose runners are one program, with different flags.

use crate::cases::name_of;
use crate::{fail, note, start, time};
use ch00_canvas::Frame;
use ch00_canvas::color::channels;
use regex::Regex;
use serde_json::{Value, json};
use span_stage::{Program, Session};

/// One race, which is run on each model.
pub struct Commands<'a> {
    /// What follows the model's name in that of the case.
    pub name: &'a str,
    /// What draws it.
    pub program: &'a Program,
    /// The flags that all its runners have.
    pub shared: &'a str,
    /// The further flags that draw the picture to measure the others against.
    pub ideal: &'a str,
    /// Each runner's name, and its further flags.
    pub runners: &'a [(String, String)],
}

/// The reader's models and these built-in scenes, each with each of the `endings`, as far as they
/// are wanted: the name of a case, the words that open its model, and the index of its ending.
pub fn wanted(
    wishes: &Value,
    scenes: &[&str],
    endings: &[&str],
) -> Vec<(String, Vec<String>, usize)> {
    let own: Vec<Vec<String>> =
        serde_json::from_value(wishes["models"].clone()).unwrap_or_default();
    let pattern = wishes["filter"].as_str().unwrap_or(if own.is_empty() { "" } else { "^$" });
    let filter = Regex::new(pattern).unwrap_or_else(|why| fail(&why.to_string()));

    let own = own.into_iter().map(|words| (name_of(&words[0]), words, true));
    // Chapter 4's race has this name for them.
    let name = |scene: &str| scene.replace("layers", "16 layers");
    let built_in = scenes.iter().map(|it| (name(it), vec![format!("--scene={it}")], false));
    let mut cases = Vec::new();
    for (model, words, is_own) in own.chain(built_in) {
        let all =
            endings.iter().zip(0..).map(|(it, n)| (format!("{model}, {it}"), words.clone(), n));
        cases.extend(all.filter(|(case, ..)| is_own || filter.is_match(case)));
    }
    if cases.is_empty() {
        fail(&format!("no case's name matches `{pattern}`"));
    }
    cases
}

/// Runs each race on the reader's models and on these built-in scenes. A race called `textured`
/// leaves out a model that has no texture, and any race leaves out a runner that refuses the model.
pub fn race_commands(scenes: &[&str], races: &[Commands]) {
    let (wishes, mut criterion) = start();
    let cases = wanted(&wishes, scenes, &Vec::from_iter(races.iter().map(|race| race.name)));
    for (number, (case, words, race)) in (1..).zip(&cases) {
        let race = &races[*race];
        let draw = |flags: &str| {
            let flags = race.shared.split_whitespace().chain(flags.split_whitespace());
            first_frame(race.program, words.iter().map(String::as_str).chain(flags))
        };
        let picture = |flags| draw(flags).unwrap_or_else(|why| fail(&why)).frame().clone();
        let ideal = picture(race.ideal);
        if race.name == "textured" && ideal == picture("--shading flat") {
            continue;
        }
        println!("[{number}/{}] {case}", cases.len());
        for (method, flags) in race.runners {
            let Ok(mut session) = draw(flags) else { continue };
            let shaded = session.counters().iter().find(|(name, _)| *name == "pixels_shaded");
            note(&json!({
                "case": case, "method": method, "pixels_shaded": shaded.map(|(_, count)| count),
                "error": error(session.frame(), &ideal),
            }));
            time(&mut criterion, [case, method], &mut || session.draw());
        }
    }
}

fn first_frame<'a>(
    program: &Program,
    words: impl Iterator<Item = &'a str>,
) -> Result<Session, String> {
    let request = span_stage::parse(program, words).unwrap_or_else(|why| fail(&why.to_string()));
    let session = Session::open(program, &request, &|path| std::fs::read(path), &drop);
    let mut session = session.map_err(|why| format!("{why:#}"))?;
    session.draw();
    Ok(session)
}

/// The root of the mean square of the difference, in levels of a channel.
pub fn error(frame: &Frame, ideal: &Frame) -> f64 {
    let bytes = |frame: &Frame| Vec::from_iter(frame.pixels().iter().flat_map(|&it| channels(it)));
    let (ours, theirs) = (bytes(frame), bytes(ideal));
    let squares = ours.iter().zip(&theirs).map(|(&a, &b)| u64::from(a.abs_diff(b)).pow(2));
    (squares.sum::<u64>() as f64 / ours.len() as f64).sqrt()
}
