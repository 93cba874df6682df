//! The files that a reader has dropped on a figure. They are like a folder that is only added to,
//! but a browser tells of no more folders than were dropped.

use crate::tiled_files::Tiled;
use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path};

pub(crate) const MISSING: &str = "drop this file too";

#[derive(Clone, Default)]
pub(crate) struct OwnFiles(pub(crate) BTreeMap<String, Vec<u8>>);

/// In lower case, and the file's own name first.
fn parts(path: &Path) -> Vec<String> {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    parts.rev().map(|part| part.as_os_str().to_string_lossy().to_lowercase()).collect()
}

/// `village.tsx` and 2 for `village (2).tsx`, as a browser names what it downloads again.
pub(crate) fn copy_of(name: &str) -> Option<(String, u32)> {
    let (before, extension) = name.rsplit_once(").")?;
    let (stem, number) = before.rsplit_once('(')?;
    Some((format!("{}.{extension}", stem.trim_end()), number.parse().ok()?))
}

impl OwnFiles {
    pub(crate) fn tiled(&self, name: &str) -> Option<Tiled> {
        Tiled::of(name, self.0.get(name)?)
    }

    /// The file that this is a later version of: the only one of its name that is in its folders,
    /// as far as both tell.
    pub(crate) fn earlier(&self, name: &str) -> Option<String> {
        let new = parts(name.as_ref());
        let is_alike = |old: &&String| parts(old.as_ref()).iter().zip(&new).all(|(a, b)| a == b);
        let mut alike = self.0.keys().filter(is_alike);
        alike.next().filter(|_| alike.next().is_none()).cloned()
    }

    /// The name of the file that a path means: the one that has the most of its folders.
    pub(crate) fn find(&self, path: &Path) -> io::Result<&str> {
        let wanted = parts(path);
        let likeness = |name: &String| {
            let shared = |name: &str| {
                parts(name.as_ref()).iter().zip(&wanted).take_while(|(a, b)| a == b).count()
            };
            let is_exact = Path::new(name).file_name() == path.file_name();
            match (shared(name), copy_of(name)) {
                (0, Some((plain, number))) => (shared(&plain), false, false, number),
                (count, _) => (count, Path::new(name) == path, is_exact, u32::MAX),
            }
        };
        let best = self.0.keys().map(likeness).max().filter(|(shared, ..)| *shared > 0);
        let mut found = self.0.keys().filter(|name| Some(likeness(name)) == best);
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some(one), Some(other)) => {
                Err(io::Error::other(format!("it may be {one} or {other}")))
            }
            _ => Err(io::Error::new(io::ErrorKind::NotFound, MISSING)),
        }
    }
}

/// Whether two paths cannot be the same file, going by the folders that both name.
pub(crate) fn are_different(one: &Path, other: &Path) -> bool {
    let [ours, theirs] = [one, other].map(parts);
    let are_both_whole = one.is_relative() && other.is_relative();
    if are_both_whole { ours != theirs } else { ours.iter().zip(&theirs).any(|(a, b)| a != b) }
}
