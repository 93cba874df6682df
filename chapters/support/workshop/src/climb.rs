//! Up the ladder, as far as the first wrong picture.

use crate::judge::Judge;
use crate::ladder::{LADDER, LARGE, Milestone};
use crate::pipeline::{RIGHT, TOP_LEFT};
use crate::renderer::{Renderer, Run};
use crate::report::{self, Failure};
use crate::scene::{Edges, Scene};
use crate::suspects::{DOUBLE_HITS, diagnose};
use anyhow::{Context, Result, ensure};
use ch00_canvas::Frame;
use std::io::Write;
use std::path::Path;

/// Each is its exit code, which `cargo xtask` reads.
pub(crate) enum Outcome {
    Passed = 0,
    Failed = 1,
    /// It has passed `large`, which is all that the race needs.
    FailedAfterLarge = 3,
}

/// An empty name stands for that end of the ladder. A failure is left in `folder`.
pub(crate) fn climb(
    renderer: &Renderer,
    [first, last]: [&str; 2],
    folder: &Path,
    out: &mut impl Write,
) -> Result<Outcome> {
    let names = LADDER.map(|milestone| milestone.name);
    let place = |name: &str, unnamed: usize| {
        let unknown = || format!("there is no milestone '{name}'; there are {}", names.join(", "));
        match name {
            "" => Ok(unnamed),
            _ => names.iter().position(|it| *it == name).with_context(unknown),
        }
    };
    let wanted = place(first, 0)?..=place(last, names.len() - 1)?;
    ensure!(!wanted.is_empty(), "{first} comes after {last}");
    report::clear(folder)?;
    let mut if_it_fails = Outcome::Failed;
    for milestone in &LADDER[wanted] {
        if let Some(failure) = attempt(renderer, milestone)? {
            let report = failure.publish(renderer, milestone, folder)?;
            writeln!(out, "FAIL {}\n\n{report}", milestone.name)?;
            return Ok(if_it_fails);
        }
        writeln!(out, "pass {}", milestone.name)?;
        if milestone.name == LARGE.name {
            if_it_fails = Outcome::FailedAfterLarge;
        }
    }
    Ok(Outcome::Passed)
}

fn attempt(renderer: &Renderer, milestone: &Milestone) -> Result<Option<Failure>> {
    let scenes = milestone.scenes();
    let draw = |scene: &Scene| renderer.draw(scene, milestone.patience());
    let mut pictures = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        let place = (index + 1, scenes.len());
        let mut failure = match examine(scene, draw(scene)?, place) {
            Ok(picture) => {
                if scene.edges == Edges::Exact
                    && let Some(failure) = count_hits(scene, place, &draw)?
                {
                    return Ok(Some(failure));
                }
                pictures.push((scene, picture));
                continue;
            }
            Err(failure) => *failure,
        };
        if let Ok(picture) = &failure.yours {
            // Many mistakes can spoil one small picture alike. The rest tell them apart.
            pictures.push((scene, picture.clone()));
            for scene in &scenes[index + 1..] {
                let Ok(picture) = draw(scene)?.result else { break };
                pictures.push((scene, picture));
            }
            failure.diagnosis = diagnose(milestone.suspects, &pictures);
        }
        return Ok(Some(failure));
    }
    Ok(None)
}

/// The picture, if it is right.
fn examine(scene: &Scene, run: Run<Frame>, place: (usize, usize)) -> Result<Frame, Box<Failure>> {
    let judge = Judge { scene, pipeline: &RIGHT };
    let wrong = run.result.as_ref().map_or(Vec::new(), |picture| judge.wrong(picture));
    match run.result {
        Ok(picture) if !wrong.contains(&true) => Ok(picture),
        yours => Err(Box::new(Failure {
            scene: scene.clone(),
            place,
            halves: Vec::new(),
            expected: Judge { scene, pipeline: &TOP_LEFT }.expected(),
            yours,
            wrong,
            printed: run.printed,
            diagnosis: None,
        })),
    }
}

/// One picture cannot show that a pixel was painted twice. Two can: one with each of the neighbours.
fn count_hits(
    scene: &Scene,
    place: (usize, usize),
    draw: &impl Fn(&Scene) -> std::io::Result<Run<Frame>>,
) -> Result<Option<Failure>> {
    let mut hits = Frame::new(scene.width, scene.height);
    let halves = [0, 1].map(|first| Scene {
        faces: scene.faces.iter().skip(first).step_by(2).copied().collect(),
        ..scene.clone()
    });
    for half in &halves {
        let picture = match examine(half, draw(half)?, place) {
            Ok(picture) => picture,
            Err(failure) => return Ok(Some(*failure)),
        };
        let pixels = hits.pixels_mut().iter_mut().zip(picture.pixels());
        pixels.for_each(|(count, &face)| *count += u32::from(face != 0));
    }
    let wrong = Vec::from_iter(hits.pixels().iter().map(|&count| count > 1));
    let mut expected = hits.clone();
    expected.pixels_mut().iter_mut().for_each(|count| *count = (*count).min(1));
    Ok(wrong.contains(&true).then(|| Failure {
        scene: scene.clone(),
        place,
        halves: halves.into(),
        expected,
        yours: Ok(hits),
        wrong,
        printed: String::new(),
        diagnosis: Some(DOUBLE_HITS),
    }))
}
