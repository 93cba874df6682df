//! Something wrong with a page.

use super::html::escape;
use std::fmt;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Problem {
    /// From the root of the workspace, so that a terminal can make a link of it.
    pub(super) file: String,
    pub(super) line: usize,
    pub(super) cause: String,
}

impl Problem {
    pub(super) fn in_page(page: &str, line: usize, cause: impl fmt::Display) -> Self {
        Self { file: format!("book/src/{page}"), line, cause: format!("{cause:#}") }
    }

    /// The box that stands for it in a lenient build.
    pub(super) fn to_html(&self) -> String {
        format!("<span class=\"problem\">{}</span>", escape(&self.to_string()))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.cause)
    }
}

/// The line, counting from 1, that holds the byte at `offset`.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}
