//! `--prove`: every exercise fails as given, passes when solved, and sees through its wrong answers.

use super::attempt::{Attempt, Verdict, folder};
use super::list::Exercise;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

/// What any first exercise can be made to do, and what the report must then say.
const MISHAPS: [(&str, &str); 6] = [
    ("println!(\"got here\"); loop {}", "got here"),
    ("loop { println!(\"here\"); }", "endless loop"),
    ("panic!(\"oh dear\")", "panicked: oh dear, at "),
    (
        "let mut all = vec![]; loop { all.push(std::hint::black_box(vec![0u8; 1 << 28])); }",
        "not end",
    ),
    ("fn down(n: u8) -> u8 { std::hint::black_box(down(n)) + 1 } down(0); todo!()", "not end"),
    ("std::process::exit(0)", "stopped the check"),
];

/// An answer to try, and what must come of it. It is a copy, and never the reader's file.
struct Trial<'a> {
    exercise: &'a Exercise,
    /// Its source. Its picture and its report are left beside that, to look at.
    path: PathBuf,
    expected: Expected<'a>,
}

enum Expected<'a> {
    /// The report must name a pitfall or a slip in these words, or else none.
    Refusal(Option<&'a str>),
    /// The report must have these words.
    Stop(&'a str),
    Success,
}

pub(super) fn prove(workspace: &Workspace, exercises: &[&Exercise]) -> Result<()> {
    let mut trials = Vec::new();
    for exercise in exercises {
        let about = || format!("the exercise '{}'", exercise.name);
        trials.extend(trials_of(workspace, exercise).with_context(about)?);
    }
    if let Some(&first) = exercises.first().filter(|it| it.name == "project") {
        let (folder, start) = (empty_folder(workspace, "mishaps")?, first.start()?);
        let broken = write(&folder, "broken", &start.replace("todo!()", "1 +"))?;
        ensure!(
            Attempt::build(workspace, &[(first, broken)], Stdio::null())?.is_none(),
            "1 + compiles"
        );
        for (number, (code, words)) in (1..).zip(MISHAPS) {
            let path =
                write(&folder, &format!("mishap-{number}"), &start.replace("todo!()", code))?;
            trials.push(Trial { exercise: first, path, expected: Expected::Stop(words) });
        }
    }

    let answers = Vec::from_iter(trials.iter().map(|trial| (trial.exercise, trial.path.clone())));
    let attempts = Attempt::build(workspace, &answers, Stdio::inherit())?;
    for (trial, attempt) in trials.iter().zip(attempts.context("an answer does not compile")?) {
        trial.judge(&attempt).with_context(|| trial.path.display().to_string())?;
        if let Expected::Success = trial.expected {
            let Exercise { name, wrong, .. } = trial.exercise;
            say!("{name}: fails, passes, and catches {}", wrong.len());
        }
    }
    if trials.iter().any(|trial| matches!(trial.expected, Expected::Stop(_))) {
        say!("a compile error, a panic, a crash and an endless loop are all reported");
    }
    Ok(())
}

/// The exercise as given, each wrong answer, and the solution.
fn trials_of<'a>(workspace: &Workspace, exercise: &'a Exercise) -> Result<Vec<Trial<'a>>> {
    let (start, solution) = (exercise.start()?, exercise.solution()?);
    let is_shipped = fs::read_to_string(exercise.path())?.lines().eq(start.lines());
    ensure!(is_shipped, "{} is not as it is to be given: --reset it", exercise.file());

    let folder = empty_folder(workspace, &exercise.name)?;
    let trial = |name: &str, source: &str, expected| {
        anyhow::Ok(Trial { exercise, path: write(&folder, name, source)?, expected })
    };
    let mut trials = vec![trial("given", &start, Expected::Refusal(exercise.says.as_deref()))?];
    for (number, mistake) in (1..).zip(&exercise.wrong) {
        let from = &mistake.from;
        ensure!(solution.matches(from).count() == 1, "`{from}` is not in the solution once");
        let source = solution.replace(from, &mistake.to);
        let expected = Expected::Refusal(mistake.says.as_deref());
        trials.push(trial(&format!("wrong-{number}"), &source, expected)?);
    }
    trials.push(trial("solved", &solution, Expected::Success)?);
    Ok(trials)
}

impl Trial<'_> {
    fn judge(&self, attempt: &Attempt) -> Result<()> {
        let picture = self.path.with_extension("png");
        let (verdict, report) = attempt.check(&picture)?;
        fs::write(self.path.with_extension("txt"), &report)?;
        let is_as_expected = match self.expected {
            Expected::Refusal(words) => {
                let mut openings = ["known pitfall", "known slip"].into_iter();
                let diagnosis = openings.find_map(|it| Some(report.split_once(it)?.1));
                let is_named = match words {
                    Some(words) => diagnosis.is_some_and(|it| it.contains(words)),
                    None => diagnosis.is_none(),
                };
                verdict != Verdict::Solved && is_named && picture.exists()
            }
            Expected::Stop(words) => {
                verdict == Verdict::Stopped && report.contains(words) && report.contains("Given ")
            }
            Expected::Success => verdict == Verdict::Solved,
        };
        ensure!(is_as_expected, "its check ends as {verdict:?}, and says:\n{report}");
        if verdict == Verdict::Solved {
            let drawn = attempt.scene().arg("--png").arg(picture).status()?;
            ensure!(drawn.success(), "the solution does not draw the scene");
        }
        Ok(())
    }
}

fn empty_folder(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let folder = folder(workspace).join("proof").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn write(folder: &Path, name: &str, source: &str) -> Result<PathBuf> {
    let path = folder.join(name).with_extension("rs");
    fs::write(&path, source)?;
    Ok(path)
}
