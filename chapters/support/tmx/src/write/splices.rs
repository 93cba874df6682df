//! Changes to a file that leave every other byte of it alone, and how XML spells them.

use super::json::Changes;
use crate::element::Element;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::Range;

/// Settles the order of the splices at one place, such as the end of `<tag/>`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Insert,
    CloseTag,
    Replace,
}

/// Ranges of a file's text, each with the ASCII that is to take its place.
#[derive(Default)]
pub(super) struct Splices {
    list: Vec<(Range<usize>, Turn, String)>,
    opened: BTreeSet<u32>,
    /// Those of a JSON file, until they are all known.
    pub(super) json: Changes,
}

/// Lines of XML. Those within an element start with a space more than it does.
pub(super) type Lines = Vec<String>;

pub(super) fn wrapped(start_tag: &str, inside: Lines) -> Lines {
    let name = start_tag.split(' ').next().unwrap_or_default();
    let inside = inside.into_iter().map(|line| format!(" {line}"));
    [format!("<{start_tag}>")].into_iter().chain(inside).chain([format!("</{name}>")]).collect()
}

/// Text as ASCII that means the same in an attribute, whatever encoding the file declares.
pub(super) fn escaped(text: &str) -> String {
    text.chars().fold(String::new(), |mut ascii, letter| {
        match letter {
            ' '..='~' if !"<>&\"'".contains(letter) => ascii.push(letter),
            _ => write!(ascii, "&#{};", u32::from(letter)).expect("a string takes anything"),
        }
        ascii
    })
}

impl Splices {
    pub(super) fn replace(&mut self, range: Range<usize>, text: String) {
        self.list.push((range, Turn::Replace, text));
    }

    fn insert(&mut self, at: usize, lead: &str, lines: &[String]) {
        let text = lines.iter().flat_map(|line| [lead, line]).collect();
        self.list.push((at..at, Turn::Insert, text));
    }

    /// In either format.
    pub(super) fn set_number(&mut self, element: Element, name: &str, number: f64) {
        match element.json() {
            Some(json) => *self.json.at(json, &[name]) = super::json::number(number),
            None => self.set_attribute(element, name, &number.to_string()),
        }
    }

    pub(super) fn set_attribute(&mut self, element: Element, name: &str, value: &str) {
        let found = element.attributes().find(|attribute| attribute.name() == name);
        let whole = found.map(|attribute| attribute.range());
        // The value runs from the first quotation mark to the last.
        let start = whole.clone().and_then(|at| element.source.text[at].find(['"', '\'']));
        if let Some((whole, start)) = whole.zip(start) {
            return self.replace(whole.start + start + 1..whole.end - 1, escaped(value));
        }
        let end = element.end_of_attributes();
        self.insert(end, " ", &[format!("{name}=\"{}\"", escaped(value))]);
    }

    /// Takes an element away, with the line that it stood on.
    pub(super) fn remove(&mut self, element: Element) {
        let Range { start, end } = element.range();
        self.replace(start - element.lead().len()..end, String::new());
    }

    /// Adds elements to `parent`, after one of its children or before them all, and indents them
    /// like the rest.
    pub(super) fn add(&mut self, parent: Element, after: Option<Element>, lines: &[String]) {
        let lead = match after.or(parent.children().next()) {
            Some(sibling) => sibling.lead().to_owned(),
            None if parent.lead().is_empty() => String::new(),
            None => format!("{} ", parent.lead()),
        };
        let at = match after {
            Some(sibling) => sibling.range().end,
            None => self.inside(parent, parent.lead()),
        };
        self.insert(at, &lead, lines);
    }

    /// Puts text into an element that has none.
    pub(super) fn fill(&mut self, element: Element, text: String) {
        let at = self.inside(element, "");
        self.insert(at, "", &[text]);
    }

    /// Where an element's content starts. `<tag/>` is made `<tag></tag>` first.
    fn inside(&mut self, element: Element, lead: &str) -> usize {
        let (text, from) = (&element.source.text, element.end_of_attributes());
        let end = from + text[from..].find('>').map_or(0, |at| at + 1);
        if text[..end].ends_with("/>") && self.opened.insert(element.number_in_file()) {
            self.replace(end - 2..end - 1, String::new());
            self.list.push((end..end, Turn::CloseTag, format!("{lead}</{}>", element.tag())));
        }
        end
    }

    /// The new file. `bytes` must be those that the elements were parsed from.
    // ANCHOR: apply
    pub(super) fn apply(mut self, bytes: &[u8]) -> Vec<u8> {
        self.list.sort_by_key(|(range, turn, _)| (range.start, *turn));
        let (mut file, mut copied, mut cursor) = (Vec::new(), 0, Cursor::new(bytes));
        for (range, _, text) in self.list {
            file.extend(&bytes[copied..cursor.byte_at(range.start)]);
            cursor.spell(&text, &mut file);
            copied = cursor.byte_at(range.end);
        }
        file.extend(&bytes[copied..]);
        file
    }
    // ANCHOR_END: apply
}

impl<'a> Element<'a> {
    /// The line end and indentation before it, or nothing if it shares its line.
    pub(super) fn lead(self) -> &'a str {
        let before = &self.source.text[..self.range().start];
        let bare = before.trim_end_matches([' ', '\t']);
        let line = bare.strip_suffix('\n').map(|line| line.strip_suffix('\r').unwrap_or(line));
        line.map_or("", |line| &before[line.len()..])
    }

    fn attributes(self) -> impl Iterator<Item = roxmltree::Attribute<'a, 'a>> {
        self.xml().into_iter().flat_map(|node| node.attributes())
    }

    fn end_of_attributes(self) -> usize {
        let last = self.attributes().map(|attribute| attribute.range().end).max();
        last.unwrap_or(self.range().start + 1 + self.tag().len())
    }
}

/// Walks forward through a file, knowing where each place of its decoded text lies in its bytes.
/// The two differ after a byte order mark or a stray byte, and everywhere in UTF-16.
struct Cursor<'a> {
    encoding: Encoding,
    /// Each character's length in the text, and in the file.
    lengths: Box<dyn Iterator<Item = (usize, usize)> + 'a>,
    text: usize,
    byte: usize,
}

impl<'a> Cursor<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        const STAND_IN: char = char::REPLACEMENT_CHARACTER;
        let (encoding, byte) = match bytes {
            [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
            [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            _ => (Encoding::Utf8, 0),
        };
        let lengths: Box<dyn Iterator<Item = _>> = if encoding == Encoding::Utf8 {
            Box::new(bytes[byte..].utf8_chunks().flat_map(|chunk| {
                let stray = (STAND_IN.len_utf8(), chunk.invalid().len());
                chunk.valid().bytes().map(|_| (1, 1)).chain([stray])
            }))
        } else {
            let unit =
                if encoding == Encoding::Utf16Be { u16::from_be_bytes } else { u16::from_le_bytes };
            let units = bytes[byte..].as_chunks().0.iter().copied().map(unit);
            let letters = char::decode_utf16(units).map(|letter| letter.unwrap_or(STAND_IN));
            Box::new(letters.map(|letter| (letter.len_utf8(), 2 * letter.len_utf16())))
        };
        Self { encoding, lengths, text: 0, byte }
    }

    fn byte_at(&mut self, place: usize) -> usize {
        while self.text < place
            && let Some((text, bytes)) = self.lengths.next()
        {
            (self.text, self.byte) = (self.text + text, self.byte + bytes);
        }
        self.byte
    }

    fn spell(&self, ascii: &str, file: &mut Vec<u8>) {
        match self.encoding {
            Encoding::Utf8 => file.extend(ascii.bytes()),
            Encoding::Utf16Be => file.extend(ascii.bytes().flat_map(|b| [0, b])),
            Encoding::Utf16Le => file.extend(ascii.bytes().flat_map(|b| [b, 0])),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Be,
    Utf16Le,
}
