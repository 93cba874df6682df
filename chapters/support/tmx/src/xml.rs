//! XML whose every complaint names a file and a line.

use crate::problem::Result;
use crate::{Place, Problem, Properties, limits};
use roxmltree::{Document, Node, NodeId, ParsingOptions};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;

/// No distance exceeds this many pixels, so a caller can add a few in an `i32`.
pub(crate) const FARTHEST: f64 = 4_194_304.0;

/// The text of one file.
pub(crate) struct Source {
    path: PathBuf,
    pub(crate) text: String,
    line_ends: Vec<usize>,
}

impl Source {
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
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
        let document = self.document(tag)?;
        let root = self.root(&document);
        if root.tag() != tag {
            return Err(root.problem(format!("expected <{tag}>, found <{}>", root.tag())));
        }
        read(root)
    }

    pub(crate) fn root<'a>(&'a self, document: &'a Document<'a>) -> Element<'a> {
        Element { node: document.root_element(), source: self }
    }

    pub(crate) fn document(&self, tag: &str) -> Result<Document<'_>> {
        if self.text.trim_start().starts_with('{') {
            let cause = format!("this is JSON; in Tiled, save the {tag} in its XML format");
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

#[derive(Clone, Copy)]
pub(crate) struct Element<'a> {
    pub(crate) node: Node<'a, 'a>,
    pub(crate) source: &'a Source,
}

impl<'a> Element<'a> {
    pub(crate) fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    /// How many nodes come before it. This finds it again when the same text is parsed again.
    pub(crate) fn number_in_file(self) -> u32 {
        self.node.id().get()
    }

    pub(crate) fn find_in_file(self, number: u32) -> Result<Self> {
        let node = self.node.document().get_node(NodeId::new(number)).filter(Node::is_element);
        let node = node.ok_or_else(|| self.problem("the map was not read from this file"))?;
        Ok(Self { node, ..self })
    }

    pub(crate) fn place(self) -> Place {
        self.source.place(self.node.range().start)
    }

    pub(crate) fn problem(self, cause: impl Display) -> Problem {
        self.place().problem(cause)
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub(crate) fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub(crate) fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between the tags.
    pub(crate) fn content(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    pub(crate) fn text(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name)
    }

    /// An attribute, if it is there. One that `parse` refuses is an error.
    pub(crate) fn parsed<T>(
        self,
        name: &str,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let refuse = || self.problem(format!("{name}={text:?} should be {expected}"));
        parse(text.trim()).map(Some).ok_or_else(refuse)
    }

    pub(crate) fn number<T>(self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let (least, most) = (range.start(), range.end());
        let parse = |text: &str| text.parse().ok().filter(|number| range.contains(number));
        self.parsed(name, format_args!("a number from {least} to {most}"), parse)
    }

    pub(crate) fn required<T>(self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let missing = || self.problem(format!("<{}> has no {name}", self.tag()));
        self.number(name, range)?.ok_or_else(missing)
    }

    /// Two attributes that hold distances.
    pub(crate) fn pair(self, names: [&str; 2], default: [f64; 2]) -> Result<[f64; 2]> {
        let get = |i: usize| Ok(self.number(names[i], -FARTHEST..=FARTHEST)?.unwrap_or(default[i]));
        Ok([get(0)?, get(1)?])
    }

    pub(crate) fn flag(self, name: &str) -> Result<Option<bool>> {
        self.parsed(name, "0 or 1", |text| match text {
            "0" | "false" => Some(false),
            "1" | "true" => Some(true),
            _ => None,
        })
    }

    /// A colour as `0xAARRGGBB`.
    pub(crate) fn color(self, name: &str) -> Result<Option<u32>> {
        self.parsed(name, "a colour, #RRGGBB or #AARRGGBB", |text| {
            let digits = text.trim_start_matches('#');
            let color = u32::from_str_radix(digits, 16).ok()?;
            [(6, color | 0xff00_0000), (8, color)]
                .into_iter()
                .find_map(|(length, color)| (digits.len() == length).then_some(color))
        })
    }

    /// A file that an attribute names, relative to this one. As in Tiled, `..` is resolved in the
    /// name, so one file reached from two folders has one path.
    pub(crate) fn path(self, name: &str) -> Option<PathBuf> {
        let relative = self.text(name).filter(|text| !text.is_empty())?.replace('\\', "/");
        let mut path = PathBuf::new();
        for part in self.source.path.with_file_name(relative).components() {
            if part == Component::ParentDir && path.file_name().is_some() {
                path.pop();
            } else {
                path.push(part);
            }
        }
        Some(path)
    }

    /// This element's `<properties>`, laid over those that it inherits.
    pub(crate) fn properties(self, mut inherited: Properties) -> Properties {
        for property in self.all("properties").flat_map(|list| list.all("property")) {
            let name = property.text("name").unwrap_or_default();
            let value = property.text("value").map_or_else(|| property.content(), String::from);
            inherited.insert(name.to_owned(), value);
        }
        inherited
    }
}
