//! A quick count, so that a model far too large is refused before any of it is kept.

use std::path::Path;

use crate::report::{Error, Place};

/// The most triangles that a model may have, and the most of each kind of vertex.
pub const MOST: usize = 4_000_000;

/// What a file may have only so many of.
#[derive(Clone, Copy)]
pub(crate) enum Counted {
    Positions,
    Uvs,
    Normals,
    Triangles,
}

impl Counted {
    pub(crate) fn check(self, count: usize, place: Place) -> Result<(), Error> {
        let name = ["`v`s", "`vt`s", "`vn`s", "triangles"][self as usize];
        if count > MOST {
            Err(place.error(format!("over the limit of {MOST} {name}")))
        } else {
            Ok(())
        }
    }
}

/// It knows statements only as programs write them, so the reader counts again, exactly.
pub(crate) fn take(file: &Path, text: &str) -> Result<(), Error> {
    let mut counts = [0; 4];
    for (line, text) in (1..).zip(text.split('\n')) {
        let (counted, count) = match text.as_bytes().trim_ascii() {
            [b'v', b' ' | b'\t', ..] => (Counted::Positions, 1),
            [b'v', b't', b' ' | b'\t', ..] => (Counted::Uvs, 1),
            [b'v', b'n', b' ' | b'\t', ..] => (Counted::Normals, 1),
            [b'f', rest @ ..] => (Counted::Triangles, corners(rest).saturating_sub(2)),
            _ => continue,
        };
        counts[counted as usize] += count;
        counted.check(counts[counted as usize], Place { file, line })?;
    }
    Ok(())
}

/// The words that start like an index, up to any comment or lone carriage return.
fn corners(face: &[u8]) -> usize {
    let pairs = face.windows(2).take_while(|pair| !matches!(pair[1], b'#' | b'\r'));
    pairs.filter(|pair| matches!(pair, [b' ' | b'\t', b'-' | b'0'..=b'9'])).count()
}
