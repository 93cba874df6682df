//! Errors and warnings, and where they point.

use std::fmt;
use std::path::PathBuf;

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The map, tileset or template.
    pub file: PathBuf,
    /// Counted from 1, or `None` where the whole file is meant.
    pub line: Option<usize>,
}

impl Place {
    /// Something that is wrong here.
    pub fn problem(&self, cause: impl fmt::Display) -> Problem {
        Problem { place: self.clone(), cause: cause.to_string() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// An error or a warning. It prints as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
#[non_exhaustive]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// What is wrong.
    pub cause: String,
}

pub(crate) type Result<T> = std::result::Result<T, Problem>;
