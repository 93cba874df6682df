//! How large a map may be. Each limit is checked before the work that it guards.

use crate::element::Element;
use crate::problem::Result;
use crate::source::{Source, malformed};
use crate::{Object, Properties, Shape};
use xmlparser::{ElementEnd, Token, Tokenizer};

const DEEPEST_NESTING: i32 = 64;
/// A group in a group is two levels further in.
pub(crate) const DEEPEST_JSON: usize = 2 * DEEPEST_NESTING as usize;
/// In one file. Closing tags count too; in JSON, objects and arrays do.
pub(crate) const MOST_TAGS: usize = 2_000_000;
/// The XML parser compares each attribute of an element with all the others, and in JSON each is
/// searched for.
pub(crate) const MOST_ATTRIBUTES: usize = 100;

/// Something that a map may have only so much of, in all its files together.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Bytes,
    /// A few compressed bytes can claim any number.
    Cells,
    Layers,
    Tilesets,
    /// A group's properties go to every member, and a template to every user.
    Copies,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Spent([usize; 5]);

impl Spent {
    /// The error is the cause, in words.
    pub(crate) fn add(&mut self, limit: Limit, amount: usize) -> std::result::Result<(), String> {
        let (most, what) = match limit {
            Limit::Bytes => (64 << 20, "bytes of XML and JSON"),
            Limit::Cells => (1 << 22, "cells"),
            Limit::Layers => (4096, "layers"),
            Limit::Tilesets => (4096, "tilesets"),
            Limit::Copies => (256 << 20, "bytes of copies from groups and templates"),
        };
        let spent = &mut self.0[limit as usize];
        *spent = spent.saturating_add(amount);
        if *spent > most { Err(format!("the map has more than {most} {what}")) } else { Ok(()) }
    }

    pub(crate) fn has_room(&self, limit: Limit, amount: usize) -> bool {
        self.clone().add(limit, amount).is_ok()
    }

    pub(crate) fn on(&mut self, element: Element, limit: Limit, amount: usize) -> Result<()> {
        self.add(limit, amount).map_err(|cause| element.problem(cause))
    }
}

/// About what a copy takes in memory.
pub(crate) fn weight(properties: &Properties) -> usize {
    let entries = properties.iter().map(|(name, value)| 100 + name.len() + value.len());
    entries.sum::<usize>() + if properties.is_empty() { 0 } else { 500 }
}

pub(crate) fn weight_of(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
        Shape::Text(text) => text.len(),
        _ => 0,
    };
    shape + object.name.len() + object.class.len() + weight(&object.properties)
}

/// Refuses what would exhaust the XML parser's stack, memory or time.
pub(crate) fn check_xml(source: &Source) -> Result<()> {
    if let Some((offset, _)) = source.text.match_indices('<').nth(MOST_TAGS) {
        let cause = format!("there are more than {MOST_TAGS} tags; save the layers as CSV");
        return Err(source.place(offset).problem(cause));
    }
    let (mut depth, mut attributes) = (0, 0);
    for token in Tokenizer::from(source.text.as_str()) {
        let token =
            token.map_err(|error| malformed(source.line(error.pos().row as usize), error))?;
        match token {
            Token::ElementStart { .. } => attributes = 0,
            Token::Attribute { .. } => attributes += 1,
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth -= 1,
            _ => {}
        }
        let cause = if depth > DEEPEST_NESTING {
            format!("elements are nested more than {DEEPEST_NESTING} deep")
        } else if attributes > MOST_ATTRIBUTES {
            format!("an element has more than {MOST_ATTRIBUTES} attributes")
        } else if matches!(token, Token::EntityDeclaration { .. }) {
            "XML entities are not read; write their text out".into()
        } else {
            continue;
        };
        return Err(source.place(token.span().start()).problem(cause));
    }
    Ok(())
}
