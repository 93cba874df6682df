//! From files to a map, and back.

use crate::samples::fetch;
use span_stage::{Draft, Opening};
use span_tmx::{Image, Map, Original, Problem};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// Where a map came from, and so where it can be saved to.
pub(super) struct Origin {
    original: Original,
    is_built_in: bool,
    /// For each file that was opened with edits from an earlier session, what it held without them.
    before: BTreeMap<PathBuf, Vec<u8>>,
}

impl Origin {
    pub(super) fn own(path: &Path, opening: &Opening) -> Result<(Map, Self), Problem> {
        Self::open(path, opening.read, opening)
    }

    pub(super) fn built_in(name: &str, opening: &Opening) -> Result<(Map, Self), Problem> {
        let (map, origin) = Self::open(name.as_ref(), &fetch, opening)?;
        Ok((map, Self { is_built_in: true, ..origin }))
    }

    fn open(
        path: &Path,
        read: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
        opening: &Opening,
    ) -> Result<(Map, Self), Problem> {
        let before = RefCell::new(BTreeMap::new());
        let with_edits = |path: &Path| match ((opening.kept)(path), read(path)) {
            // Edits that the file already has were saved after all.
            (Some(kept), stored) if stored.as_ref().ok() != Some(&kept.bytes) => {
                before.borrow_mut().insert(path.to_owned(), kept.opened);
                Ok(kept.bytes)
            }
            (_, stored) => stored,
        };
        let (map, original) = span_tmx::open(path, &with_edits)?;
        Ok((map, Self { original, is_built_in: false, before: before.take() }))
    }

    pub(super) fn has_earlier_edits(&self) -> bool {
        !self.before.is_empty()
    }

    pub(super) fn check_size(&self, map: &Map) -> Result<(), Problem> {
        self.original.check_size(map)
    }

    /// The files of the map as it now is. Those of a built-in one come with their images.
    pub(super) fn drafts(&self, map: &Map) -> anyhow::Result<Vec<Draft>> {
        let mut drafts = Vec::new();
        for (path, bytes) in self.original.rewrite(map)? {
            let opened = self.before.get(&path).map(Vec::as_slice).or(self.original.file(&path));
            drafts.push(Draft::new(path, opened.unwrap_or_default().to_vec(), bytes));
        }
        if self.is_built_in {
            for Image { path, .. } in map.tilesets.iter().flat_map(|tileset| &tileset.image) {
                drafts.push(Draft::new(path.clone(), fetch(path)?, fetch(path)?));
            }
            drafts.iter_mut().for_each(|draft| draft.is_built_in = true);
        }
        Ok(drafts)
    }
}
