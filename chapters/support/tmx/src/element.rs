//! The elements of a file in either format. Every complaint names a file and a line.

use crate::json::{Json, Tagged};
use crate::problem::Result;
use crate::source::Source;
use crate::{Place, Problem, Properties};
use roxmltree::NodeId;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::{Component, PathBuf};
use std::str::FromStr;

/// No distance exceeds this many pixels, so a caller can add a few in an `i32`.
pub(crate) const FARTHEST: f64 = 4_194_304.0;

#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(Tagged<'a>),
}

#[derive(Clone, Copy)]
pub(crate) struct Element<'a> {
    pub(crate) node: Node<'a>,
    pub(crate) source: &'a Source,
}

impl<'a> Element<'a> {
    pub(crate) fn xml(self) -> Option<roxmltree::Node<'a, 'a>> {
        if let Node::Xml(node) = self.node { Some(node) } else { None }
    }

    pub(crate) fn tagged(self) -> Option<Tagged<'a>> {
        if let Node::Json(tagged) = self.node { Some(tagged) } else { None }
    }

    pub(crate) fn json(self) -> Option<Json<'a>> {
        self.tagged().map(|tagged| tagged.json)
    }

    pub(crate) fn tag(self) -> &'a str {
        match self.node {
            Node::Xml(node) => node.tag_name().name(),
            Node::Json(tagged) => tagged.tag,
        }
    }

    /// How many nodes come before it. This finds it again when the same text is parsed again.
    pub(crate) fn number_in_file(self) -> u32 {
        match self.node {
            Node::Xml(node) => node.id().get(),
            Node::Json(tagged) => tagged.json.index,
        }
    }

    /// The element with this number. JSON does not say what it is, so the caller gives its `tag`.
    pub(crate) fn find_in_file(self, number: u32, tag: &'static str) -> Result<Self> {
        let node = match self.node {
            Node::Xml(node) => {
                let found = node.document().get_node(NodeId::new(number));
                found.filter(roxmltree::Node::is_element).map(Node::Xml)
            }
            Node::Json(it) => it.json.find(number).map(|json| Node::Json(Tagged { json, tag })),
        };
        let node = node.ok_or_else(|| self.problem("the map was not read from this file"))?;
        Ok(Self { node, ..self })
    }

    pub(crate) fn range(self) -> Range<usize> {
        match self.node {
            Node::Xml(node) => node.range(),
            Node::Json(tagged) => tagged.json.range(),
        }
    }

    pub(crate) fn place(self) -> Place {
        self.source.place(self.range().start)
    }

    /// Where an attribute is, or else the element.
    fn place_of(self, name: &str) -> Place {
        let member = self.json().and_then(|json| json.get(name));
        self.source.place(member.map_or(self.range(), Json::range).start)
    }

    /// Where its [content](Self::content) starts.
    pub(crate) fn place_of_content(self) -> Place {
        self.place_of("data")
    }

    pub(crate) fn problem(self, cause: impl Display) -> Problem {
        self.place().problem(cause)
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        let xml = self.xml().into_iter().flat_map(|node| node.children());
        let xml = xml.filter(roxmltree::Node::is_element).map(Node::Xml);
        let json = self.tagged().into_iter().flat_map(Tagged::children).map(Node::Json);
        xml.chain(json).map(move |node| Self { node, ..self })
    }

    pub(crate) fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub(crate) fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between the tags. An array of numbers is the same as CSV.
    pub(crate) fn content(self) -> String {
        match self.node {
            Node::Xml(node) => {
                node.children().filter(|it| it.is_text()).filter_map(|it| it.text()).collect()
            }
            Node::Json(tagged) => match tagged.content() {
                Some(array) if array.is_array() => array.text()[1..array.text().len() - 1].into(),
                other => other.map_or("", Json::text).into(),
            },
        }
    }

    pub(crate) fn text(self, name: &str) -> Option<&'a str> {
        match self.node {
            Node::Xml(node) => node.attribute(name),
            Node::Json(tagged) => tagged.attribute(name),
        }
    }

    /// Its class, which some versions of Tiled call its type.
    pub(crate) fn class(self) -> Option<&'a str> {
        ["class", "type"].into_iter().find_map(|name| self.text(name).filter(|it| !it.is_empty()))
    }

    /// An attribute, if it is there. One that `parse` refuses is an error.
    pub(crate) fn parsed<T>(
        self,
        name: &str,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let refuse =
            || self.place_of(name).problem(format!("{name}={} should be {expected}", quoted(text)));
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
        self.number(name, range)?.ok_or_else(|| self.lacks(name))
    }

    pub(crate) fn lacks(self, what: &str) -> Problem {
        match self.node {
            Node::Xml(_) => self.problem(format!("<{}> has no {what}", self.tag())),
            Node::Json(_) => self.problem(format!("the {} has no {what:?}", self.tag())),
        }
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
        let listed = self.all("properties").flat_map(|list| list.all("property"));
        let loose = self.tagged().into_iter().flat_map(Tagged::loose_properties);
        for property in listed.chain(loose.map(|it| Self { node: Node::Json(it), ..self })) {
            let name = property.text("name").unwrap_or_default();
            let value = property.text("value").map_or_else(|| property.content(), String::from);
            inherited.insert(name.to_owned(), value);
        }
        inherited
    }
}

/// As much of a value as suits a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
