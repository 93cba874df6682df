//! Errors and warnings, and the places that they point to.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::path::Path;

const MAX_WARNINGS: usize = 100;
const MAX_QUOTED_CHARS: usize = 200;

/// Why a model was refused. Displays as `file:line: cause`, or as `file: cause` when no one line
/// is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn in_file(file: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {cause}", file.display()))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// A line of a file, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub(crate) file: &'a Path,
    pub(crate) line: u32,
}

impl Place<'_> {
    pub(crate) fn error(self, cause: impl Display) -> Error {
        Error(format!("{}:{}: {cause}", self.file.display(), self.line))
    }
}

/// Collects warnings, keeping only the first place of each cause.
#[derive(Default)]
pub(crate) struct Warnings {
    causes: HashSet<String>,
    messages: Vec<String>,
}

impl Warnings {
    pub(crate) fn add(&mut self, place: Place, cause: impl Display) {
        if self.messages.len() > MAX_WARNINGS || !self.causes.insert(cause.to_string()) {
            return;
        }
        let Error(message) = if self.messages.len() < MAX_WARNINGS {
            place.error(cause)
        } else {
            place.error("further warnings are left out")
        };
        self.messages.push(message);
    }

    pub(crate) fn into_messages(self) -> Vec<String> {
        self.messages
    }
}

/// Makes a piece of a file fit for a message: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
    format!("`{start}{}`", if chars.next().is_some() { "..." } else { "" })
}
