//! How far the reader has got, and starting again.

use super::attempt::folder;
use super::list::Exercise;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

/// What can be told without a check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    Untouched,
    Edited,
    Solved,
}

fn record(workspace: &Workspace, exercise: &Exercise) -> PathBuf {
    folder(workspace).join(format!("{}.solved", exercise.name))
}

pub(super) fn work(exercise: &Exercise) -> Result<Vec<u8>> {
    let (file, name) = (exercise.file(), &exercise.name);
    let advice =
        || format!("cannot read {file}; `cargo xtask exercise {name} --reset` makes it anew");
    fs::read(exercise.path()).with_context(advice)
}

pub(super) fn state(workspace: &Workspace, exercise: &Exercise) -> Result<State> {
    let Ok(work) = work(exercise) else { return Ok(State::Untouched) };
    Ok(if fs::read(record(workspace, exercise)).is_ok_and(|it| code(&it) == code(&work)) {
        State::Solved
    } else if code(&work) == code(exercise.start()?.as_bytes()) {
        State::Untouched
    } else {
        State::Edited
    })
}

/// The lines below the task. A later edition may reword that, which undoes nobody's work.
fn code(file: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(file);
    text.lines().skip_while(|line| line.starts_with("//!")).map(String::from).collect()
}

/// The record is the text that passed, so any edit of the code makes it void.
pub(super) fn note_solved(workspace: &Workspace, exercise: &Exercise, work: &[u8]) -> Result<()> {
    Ok(fs::write(record(workspace, exercise), work)?)
}

/// Puts the exercise back as it was given. Returns the copy of the reader's work, if there was any.
pub(super) fn reset(exercise: &Exercise) -> Result<Option<PathBuf>> {
    let (path, start) = (exercise.path(), exercise.start()?);
    let copy = match fs::read(&path) {
        Err(why) if why.kind() == ErrorKind::NotFound => None,
        Ok(work) if work == start.as_bytes() => None,
        _ => Some(keep(exercise).context("cannot keep a copy, so nothing was reset")?),
    };
    fs::write(&path, start).with_context(|| format!("cannot write {}", exercise.file()))?;
    Ok(copy)
}

fn keep(exercise: &Exercise) -> Result<PathBuf> {
    let work = fs::read(exercise.path())?;
    for number in 1.. {
        let path = exercise.path().with_extension(format!("kept-{number}.rs"));
        match fs::File::create_new(&path) {
            Err(why) if why.kind() == ErrorKind::AlreadyExists => {}
            file => return Ok(file?.write_all(&work).map(|()| path)?),
        }
    }
    unreachable!("some number is free")
}
