//! Where each value of a JSON file lies. A `serde_json::Value` would not know its line or its
//! bytes, and would take 72 bytes for every cell.

use crate::limits::{DEEPEST_JSON, MOST_TAGS};
use crate::problem::Result;
use crate::source::Source;
use serde_json::value::RawValue;
use std::ops::Range;

/// Offsets into the file. Those past its end are into [`Tree::unescaped`].
type Span = Range<u32>;

struct Node {
    /// Of its key, or of the value if it has none.
    start: u32,
    value: Span,
    key: Span,
    /// A string without its quotation marks, or any other value as it is written.
    text: Span,
    /// The index of the first node that is not inside it.
    next: u32,
}

/// Every value in the order of the file, except the plain ones in an array, such as cells.
pub(crate) struct Tree<'a> {
    file: &'a str,
    unescaped: String,
    nodes: Vec<Node>,
}

impl<'a> Tree<'a> {
    pub(crate) fn parse(source: &'a Source) -> Result<Self> {
        let file = source.text.as_str();
        serde_json::from_str::<&RawValue>(file)
            .map_err(|why| source.line(why.line()).problem(format!("not valid JSON: {why}")))?;

        // The text is valid, so its brackets, colons and quotation marks say all.
        let mut tree = Self { file, unescaped: String::new(), nodes: Vec::new() };
        let (mut open, mut containers) = (Vec::new(), 0);
        let (mut at, mut string, mut key) = (0, 0..0, None);
        while let Some(&byte) = file.as_bytes().get(at) {
            let mut end = at + 1;
            match byte {
                b'{' | b'[' => {
                    open.push(tree.add(key.take(), at..end));
                    containers += 1;
                    let cause = if open.len() > DEEPEST_JSON {
                        Some(format!("objects and arrays are nested more than {DEEPEST_JSON} deep"))
                    } else {
                        let many = || format!("there are more than {MOST_TAGS} objects and arrays");
                        (containers > MOST_TAGS).then(many)
                    };
                    cause.map_or(Ok(()), |cause| Err(source.place(at).problem(cause)))?;
                }
                b'}' | b']' => {
                    let next = tree.nodes.len() as u32;
                    let node = &mut tree.nodes[open.pop().expect("the text is valid")];
                    (node.value.end, node.text.end, node.next) = (end as u32, end as u32, next);
                }
                b':' => key = Some(string.clone()),
                _ if byte != b'"' && (key.is_none() || byte.is_ascii_whitespace()) => {}
                _ => {
                    end = end_of_plain_value(file.as_bytes(), at);
                    string = at..end;
                    if key.is_some() {
                        tree.add(key.take(), at..end);
                    }
                }
            }
            at = end;
        }
        Ok(tree)
    }

    fn add(&mut self, key: Option<Range<usize>>, value: Range<usize>) -> usize {
        let index = self.nodes.len();
        let node = Node {
            start: key.as_ref().unwrap_or(&value).start as u32,
            key: key.map_or(0..0, |key| self.meaning(key)),
            text: self.meaning(value.clone()),
            value: value.start as u32..value.end as u32,
            next: index as u32 + 1,
        };
        self.nodes.push(node);
        index
    }

    fn meaning(&mut self, Range { start, end }: Range<usize>) -> Span {
        let written = &self.file[start..end];
        let range = if !written.starts_with('"') {
            // Some programs write every number with a fraction.
            start..start + written.trim_end_matches(".0").len()
        } else if written.contains('\\')
            && let Ok(text) = serde_json::from_str::<String>(written)
        {
            let start = self.file.len() + self.unescaped.len();
            self.unescaped.push_str(&text);
            start..start + text.len()
        } else {
            start + 1..end - 1
        };
        range.start as u32..range.end as u32
    }

    fn slice(&self, span: &Span) -> &str {
        let (start, end) = (span.start as usize, span.end as usize);
        match start.checked_sub(self.file.len()) {
            Some(start) => &self.unescaped[start..end - self.file.len()],
            None => &self.file[start..end],
        }
    }

    pub(crate) fn root(&self) -> Json<'_> {
        Json { tree: self, index: 0 }
    }
}

fn end_of_plain_value(file: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    if file[start] == b'"' {
        while file[at] != b'"' {
            at += if file[at] == b'\\' { 2 } else { 1 };
        }
        return at + 1;
    }
    while !matches!(file[at], b',' | b'}' | ..=b' ') {
        at += 1;
    }
    at
}

/// One value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a> {
    tree: &'a Tree<'a>,
    pub(crate) index: u32,
}

impl<'a> Json<'a> {
    fn node(self) -> &'a Node {
        &self.tree.nodes[self.index as usize]
    }

    /// Another value of the same file.
    pub(crate) fn find(self, index: u32) -> Option<Self> {
        ((index as usize) < self.tree.nodes.len()).then_some(Self { index, ..self })
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.node().value.start as usize..self.node().value.end as usize
    }

    pub(crate) fn range_with_key(self) -> Range<usize> {
        self.node().start as usize..self.node().value.end as usize
    }

    pub(crate) fn written(self) -> &'a str {
        self.tree.slice(&self.node().value)
    }

    pub(crate) fn text(self) -> &'a str {
        self.tree.slice(&self.node().text)
    }

    /// Its key, if it is a member of an object.
    pub(crate) fn key(self) -> Option<&'a str> {
        let Node { start, value, key, .. } = self.node();
        (*start != value.start).then(|| self.tree.slice(key))
    }

    pub(crate) fn is_object(self) -> bool {
        self.written().starts_with('{')
    }

    pub(crate) fn is_array(self) -> bool {
        self.written().starts_with('[')
    }

    pub(crate) fn is_string(self) -> bool {
        self.written().starts_with('"')
    }

    pub(crate) fn is_null(self) -> bool {
        self.written() == "null"
    }

    /// An object's members, or the objects and arrays in an array.
    pub(crate) fn inside(self) -> impl Iterator<Item = Self> {
        let end = self.node().next;
        let at = move |index| (index < end).then_some(Self { index, ..self });
        std::iter::successors(at(self.index + 1), move |last| at(last.node().next))
    }

    /// The last member with this key.
    pub(crate) fn member(self, key: &str) -> Option<Self> {
        self.inside().filter(|member| member.key() == Some(key)).last()
    }

    /// The same, unless it is null.
    pub(crate) fn get(self, key: &str) -> Option<Self> {
        self.member(key).filter(|member| !member.is_null())
    }
}
