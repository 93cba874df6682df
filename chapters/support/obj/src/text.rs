//! From bytes to statements: line ends, comments and continued lines.

use std::borrow::Cow;
use std::iter;
use std::path::Path;

use crate::report::{Error, Place};
use crate::statement::{NAMING, Statement};

const MAX_MEBIBYTES: usize = 256;

pub(crate) fn decode(file: &Path, bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_MEBIBYTES << 20 {
        return Err(Error::in_file(file, format!("larger than the limit of {MAX_MEBIBYTES} MiB")));
    }
    let text = span_files::text(bytes);
    if without_padding(&text).contains('\0') {
        return Err(Error::in_file(file, "this is a binary file, but OBJ and MTL files are text"));
    }
    Ok(text)
}

/// The statements of a file. One that continues over several lines is placed at the first.
pub(crate) fn statements<'a>(file: &'a Path, text: &'a str) -> impl Iterator<Item = Statement<'a>> {
    let mut lines = lines(without_padding(text)).zip(1..);
    iter::from_fn(move || {
        let (first, line) = lines.find(|(text, _)| !split_line(text).0.is_empty())?;
        let (code, mut continues) = split_line(first);
        let mut text = Cow::Borrowed(code);
        while continues && let Some((next, _)) = lines.next() {
            let code;
            (code, continues) = split_line(next);
            text.to_mut().extend([" ", code]);
        }
        Some(Statement::new(Place { file, line }, text))
    })
}

/// Some programs end a file with zeros or with DOS's end-of-file mark.
fn without_padding(text: &str) -> &str {
    text.trim_end_matches(['\0', '\u{1a}'])
}

/// Lines end in LF, CRLF or a lone CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// What a line says, without its comment, and whether it continues on the next line.
fn split_line(line: &str) -> (&str, bool) {
    // Files that were joined end to end have byte order marks in the middle.
    let line = line.trim_start_matches('\u{feff}').trim();
    match (comment_start(line), line.strip_suffix('\\')) {
        (Some(start), _) => (line[..start].trim_end(), false),
        (None, Some(code)) => (code.trim_end(), true),
        (None, None) => (line, false),
    }
}

fn comment_start(line: &str) -> Option<usize> {
    let mut hashes = line.match_indices('#').map(|(at, _)| at).peekable();
    hashes.peek()?;
    let keyword = line.split_whitespace().next()?;
    if NAMING.iter().any(|naming| naming.eq_ignore_ascii_case(keyword)) {
        // `wall#2.png`, `Material #25` and `#ff8000` are all names.
        hashes.find(|&at| {
            let (before, after) = (&line[..at], &line[at + 1..]);
            let bare = after.chars().next().is_none_or(char::is_whitespace);
            let numbered = after.starts_with(|c: char| c.is_ascii_digit());
            before.ends_with(char::is_whitespace)
                && (bare || !numbered && before.trim_end() != keyword)
        })
    } else {
        // Old Windows programs print NaN as `-1.#IND`, which must not pass for -1.
        hashes.find(|&at| !line[..at].ends_with("1."))
    }
}
