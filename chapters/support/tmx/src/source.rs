//! The text of a file, which is XML or JSON whatever its name.

use crate::element::{Element, Node, quoted};
use crate::json::{Tagged, Tree};
use crate::problem::Result;
use crate::{Place, Problem, limits};
use roxmltree::{Document, ParsingOptions};
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The text of one file.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    line_ends: Vec<usize>,
}

impl Source {
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Self {
        let text = span_files::text(bytes);
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { path: path.to_owned(), text, line_ends }
    }

    pub(crate) fn line(&self, line: usize) -> Place {
        Place { file: self.path.clone(), line: Some(line) }
    }

    pub(crate) fn place(&self, offset: usize) -> Place {
        self.line(self.line_ends.partition_point(|&end| end < offset) + 1)
    }

    /// Parses the text and hands `read` its root element, which must be a `<tag>`.
    pub(crate) fn parse<T>(&self, tag: &str, read: impl FnOnce(Element) -> Result<T>) -> Result<T> {
        self.parse_as(Some(tag), read)
    }

    /// The same, where `None` stands for any tag.
    pub(crate) fn parse_as<T>(
        &self,
        tag: Option<&str>,
        read: impl FnOnce(Element) -> Result<T>,
    ) -> Result<T> {
        let (tree, document);
        let node = if self.text.trim_start().starts_with(['{', '[']) {
            tree = Tree::parse(self)?;
            Node::Json(Tagged::root(tree.root(), tag, self)?)
        } else {
            document = self.document()?;
            Node::Xml(document.root_element())
        };
        let root = Element { node, source: self };
        match tag.filter(|&tag| tag != root.tag()) {
            Some(tag) => Err(root.problem(format!("expected <{tag}>, found <{}>", root.tag()))),
            None => read(root),
        }
    }

    fn document(&self) -> Result<Document<'_>> {
        let first = self.text.trim_start().lines().next().unwrap_or_default();
        if !first.starts_with('<') {
            let cause = format!("this is neither XML nor JSON: it starts with {}", quoted(first));
            return Err(self.line(1).problem(cause));
        }
        limits::check_xml(self)?;
        // Early versions of Tiled wrote a DOCTYPE.
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        Document::parse_with_options(&self.text, options).map_err(|error| {
            use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
            let place = match error {
                UnclosedRootNode | UnexpectedEndOfStream => self.place(self.text.trim_end().len()),
                _ => self.line(error.pos().row as usize),
            };
            malformed(place, error)
        })
    }
}

pub(crate) fn malformed(place: Place, error: impl Display) -> Problem {
    place.problem(format!("not well-formed XML: {error}"))
}
