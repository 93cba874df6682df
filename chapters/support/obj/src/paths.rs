//! File names, which were often written on another machine.

use std::io;
use std::path::{Path, PathBuf};

use crate::Fetch;

/// The names after `mtllib`. Spaces both separate names and occur in them, so a name runs until
/// a word ends in `.mtl`.
pub(crate) fn library_names(list: &str) -> impl Iterator<Item = String> {
    let mut pieces = list.split_inclusive(char::is_whitespace);
    std::iter::from_fn(move || {
        let mut name = String::new();
        for piece in pieces.by_ref() {
            name.push_str(piece);
            if piece.trim_end().trim_end_matches('"').to_ascii_lowercase().ends_with(".mtl") {
                break;
            }
        }
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    })
}

/// A written name as a path: no quotes, no escaped spaces, and either slash between folders.
pub(crate) fn portable(name: &str) -> PathBuf {
    let name = name.trim_matches('"').replace("\\ ", " ").replace('\\', "/");
    let root = if name.starts_with('/') { "/" } else { "" };
    let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    PathBuf::from(root.to_owned() + &parts.join("/"))
}

/// Fetches the file that `referrer` calls `written`. If it is nowhere, the path and the error are
/// those of the place where it should have been.
pub(crate) fn find(
    referrer: &Path,
    written: &Path,
    fetch: Fetch,
) -> (PathBuf, io::Result<Vec<u8>>) {
    let folder = referrer.parent().unwrap_or(Path::new(""));
    let expected = folder.join(written);
    let error = match fetch(&expected) {
        Ok(bytes) => return (expected, Ok(bytes)),
        Err(error) => error,
    };
    // The author's folders may not have come along, and their system may have ignored case.
    let beside = folder.join(written.file_name().unwrap_or_default());
    let extension = written.extension().unwrap_or_default();
    let mut tried = vec![expected.clone()];
    for path in [&expected, &beside] {
        for case in
            [extension.into(), extension.to_ascii_lowercase(), extension.to_ascii_uppercase()]
        {
            let candidate = path.with_extension(case);
            if !tried.contains(&candidate) {
                if let Ok(bytes) = fetch(&candidate) {
                    return (candidate, Ok(bytes));
                }
                tried.push(candidate);
            }
        }
    }
    (expected, Err(error))
}
