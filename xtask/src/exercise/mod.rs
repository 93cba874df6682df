//! `cargo xtask exercise`.

mod attempt;
pub(crate) mod list;
mod progress;
mod proof;
#[cfg(test)]
mod tests;

use crate::watch::Watcher;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use attempt::{Attempt, Verdict};
use list::Exercise;
use progress::State;
use std::process::Stdio;

pub(crate) enum Wish {
    Check,
    List,
    Watch,
    Hint,
    Solution,
    Reset,
    /// With these flags for the scene.
    Window(Vec<String>),
    Prove,
}

/// Does that to the named exercise, or else to the next unsolved. Returns whether all went well.
pub(crate) fn obey(workspace: &Workspace, name: Option<&str>, wish: Wish) -> Result<bool> {
    let all = list::all(&workspace.root)?;
    let named = name.map(|name| list::named(&all, name)).transpose()?;
    let chosen = || match named {
        Some(exercise) => Ok(exercise),
        None => {
            next(workspace, &all)?.context("every exercise is solved, so name the one you mean")
        }
    };
    match wish {
        Wish::Check => return check_on(workspace, &all, named),
        Wish::List => show_list(workspace, &all)?,
        Wish::Watch => watch(workspace, &all, named),
        Wish::Hint => chosen().map(|it| say!("A hint for {}:\n\n{}", it.name, it.hint))?,
        Wish::Solution => say!("{}", chosen()?.solution()?.trim_end()),
        Wish::Reset => {
            let exercise = chosen()?;
            if let Some(copy) = progress::reset(exercise)? {
                say!("Your work is kept in {}", copy.display());
            }
            say!("{} is as it was given.", exercise.file());
        }
        Wish::Window(flags) => return window(workspace, chosen()?, &flags),
        Wish::Prove => {
            proof::prove(workspace, &named.map_or_else(|| all.iter().collect(), |it| vec![it]))?;
        }
    }
    Ok(true)
}

struct Checked {
    attempt: Attempt,
    verdict: Verdict,
    report: String,
}

/// `None` if it does not compile.
fn check(workspace: &Workspace, exercise: &Exercise, complaints: Stdio) -> Result<Option<Checked>> {
    let work = progress::work(exercise)?;
    let picture = attempt::folder(workspace).join(format!("{}.png", exercise.name));
    if picture.exists() {
        std::fs::remove_file(&picture)?;
    }
    let attempts = Attempt::build(workspace, &[(exercise, exercise.path())], complaints)?;
    let Some(attempt) = attempts.and_then(|mut only| only.pop()) else { return Ok(None) };
    let (verdict, report) = attempt.check(&picture)?;
    if verdict == Verdict::Solved {
        progress::note_solved(workspace, exercise, &work)?;
    }
    Ok(Some(Checked { attempt, verdict, report }))
}

/// A file that has changed since it last passed is checked again, quietly.
fn settled_state(workspace: &Workspace, exercise: &Exercise) -> Result<State> {
    if progress::state(workspace, exercise)? == State::Edited {
        check(workspace, exercise, Stdio::null())?;
    }
    progress::state(workspace, exercise)
}

fn next<'a>(workspace: &Workspace, all: &'a [Exercise]) -> Result<Option<&'a Exercise>> {
    for exercise in all {
        if settled_state(workspace, exercise)? != State::Solved {
            return Ok(Some(exercise));
        }
    }
    Ok(None)
}

fn announce(exercise: &Exercise) {
    say!("{} ({}): {}\n{}\n", exercise.name, exercise.kind.task(), exercise.about, exercise.file());
}

fn check_aloud(workspace: &Workspace, exercise: &Exercise) -> Result<Option<Checked>> {
    announce(exercise);
    let checked = check(workspace, exercise, Stdio::inherit())?;
    match &checked {
        Some(Checked { report, .. }) => say!("{report}\n"),
        None => say!(
            "\nIt does not compile yet. Keep the function's name and signature as they were.\n"
        ),
    }
    Ok(checked)
}

/// Without a name, it goes on past those that pass, up to one that fails or has not been begun.
fn check_on(workspace: &Workspace, all: &[Exercise], named: Option<&Exercise>) -> Result<bool> {
    let mut has_solved_one = false;
    for exercise in named.map_or(all, std::slice::from_ref) {
        match progress::state(workspace, exercise)? {
            State::Solved if named.is_none() => continue,
            State::Untouched if has_solved_one => {
                announce_next(Some(exercise));
                return Ok(true);
            }
            _ => {}
        }
        let command = format!("cargo xtask exercise {}", exercise.name);
        if check_aloud(workspace, exercise)?.is_none_or(|it| it.verdict != Verdict::Solved) {
            say!("Not solved yet. For help: {command} --hint");
            return Ok(false);
        }
        say!("Solved. To see it run: {command} --window\n");
        has_solved_one = true;
    }
    if named.is_none() {
        announce_next(None);
    }
    Ok(true)
}

fn watch(workspace: &Workspace, all: &[Exercise], named: Option<&Exercise>) -> ! {
    let mut watcher = Watcher::new(all.iter().map(Exercise::path).collect());
    let react = |saved: Option<&Exercise>| {
        if check_on(workspace, all, named.or(saved))? && named.is_none() && saved.is_some() {
            announce_next(next(workspace, all)?);
        }
        anyhow::Ok(())
    };
    let mut saved = None;
    loop {
        if let Err(error) = react(saved) {
            eprintln!("error: {error:#}");
        }
        say!("Waiting for you to save. Ctrl+C stops.");
        let path = watcher.wait();
        saved = all.iter().find(|it| it.path() == path);
        say!("\n{}\n", "=".repeat(72));
    }
}

fn announce_next(exercise: Option<&Exercise>) {
    let Some(exercise) = exercise else { return say!("Every exercise is solved.") };
    say!("Next:");
    announce(exercise);
}

/// An answer that hangs would hang the window too, so the check comes first.
fn window(workspace: &Workspace, exercise: &Exercise, flags: &[String]) -> Result<bool> {
    match check_aloud(workspace, exercise)? {
        Some(Checked { attempt, verdict: Verdict::Solved | Verdict::Wrong, .. }) => {
            Ok(attempt.scene().args(flags).status()?.success())
        }
        _ => {
            say!("The window opens once your code runs to its end, right or wrong.");
            Ok(false)
        }
    }
}

fn show_list(workspace: &Workspace, all: &[Exercise]) -> Result<()> {
    let (mut text, mut solved) = (String::new(), 0);
    for chapter in all.chunk_by(|a, b| a.chapter == b.chapter) {
        text += &format!("chapters/{}/exercises\n", chapter[0].chapter);
        for exercise in chapter {
            let state = settled_state(workspace, exercise)?;
            solved += usize::from(state == State::Solved);
            let mark = match state {
                State::Untouched => "",
                State::Edited => "begun",
                State::Solved => "solved",
            };
            text += &format!("  {mark:8}{:13}{}\n", exercise.name, exercise.kind.task());
        }
    }
    say!("{text}\n{solved} of {} solved", all.len());
    Ok(())
}
