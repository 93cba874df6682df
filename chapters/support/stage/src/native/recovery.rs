//! A file of the edits that are not saved yet, for a program that ends without warning.
//!
//! It is a [`Bundle`], among the user's own data. A window holds a lock on its file, so one that
//! can be locked has been left behind.

use super::disk::{beside, cannot_write, target};
use crate::{Bundle, Draft};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub(super) struct Recovery {
    folder: Option<PathBuf>,
    /// What the name of every recovery file of this map starts with.
    prefix: String,
    is_built_in: bool,
    held: Option<(PathBuf, File)>,
}

impl Recovery {
    /// For the reader's file if there is one, and else for the built-in scene.
    pub(super) fn new(file: Option<&Path>, scene: &str) -> Self {
        let prefix = file.map(target).map_or(format!("{scene}-built-in-"), |path| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let sum = crc32fast::hash(path.as_os_str().as_encoded_bytes());
            format!("{stem:.40}-{sum:08x}-")
        });
        let folder = dirs::data_local_dir().map(|data| data.join("span-by-span").join("recovery"));
        Self { folder, prefix, is_built_in: file.is_none(), held: None }
    }

    /// Takes over the latest file that was left behind, and returns its path.
    pub(super) fn adopt(&mut self) -> Option<&Path> {
        let entries = fs::read_dir(self.folder.as_ref()?).ok()?.flatten();
        let ours = entries.filter(|it| it.file_name().to_string_lossy().starts_with(&self.prefix));
        let mut paths = Vec::from_iter(ours.map(|entry| entry.path()));
        paths.sort();
        self.held = paths.into_iter().rev().find_map(|path| {
            let file = File::open(&path).ok().filter(|file| file.try_lock().is_ok())?;
            Some((path, file))
        });
        self.held.as_ref().map(|(path, _)| &**path)
    }

    /// The edits in the file that was adopted, for [`Opening::kept`](crate::Opening::kept).
    pub(super) fn read(&self) -> Result<impl Fn(&Path) -> Option<Draft>> {
        let (path, file) = self.held.as_ref().context("there is no recovery file")?;
        let read = || {
            let mut bytes = Vec::new();
            (&*file).read_to_end(&mut bytes)?;
            Bundle::from_zip(&bytes)
        };
        let bundle = read().with_context(|| path.display().to_string())?;
        Ok(move |path: &Path| bundle.kept(&self.name_of(path)))
    }

    /// Replaces the file, all at once.
    pub(super) fn write(&mut self, drafts: Vec<Draft>) -> Result<()> {
        let mut bundle = Bundle::default();
        drafts.into_iter().for_each(|draft| bundle.keep(&self.name_of(&draft.path), draft));
        let folder = self.folder.as_ref().context("there is no home folder")?;
        fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;

        let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_nanos();
        let path = folder.join(format!("{}{now}.zip", self.prefix));
        let file = beside(&path, &bundle.to_zip()?).with_context(|| cannot_write(&path))?;
        // A file system without locks still keeps the edits.
        let _ = file.as_file().try_lock();
        let older = self.held.as_ref().map(|(path, _)| path.clone());
        let path = older.unwrap_or(path);
        // Windows replaces no file that is open.
        self.held = None;
        let file = file.persist(&path).with_context(|| cannot_write(&path))?;
        self.held = Some((path, file));
        Ok(())
    }

    /// Leaves the file for another time.
    pub(super) fn release(&mut self) {
        self.held = None;
    }

    pub(super) fn remove(&mut self) {
        if let Some((path, file)) = self.held.take() {
            drop(file);
            // If it stays, it is only offered once more.
            let _ = fs::remove_file(path);
        }
    }

    /// The same from whichever folder the map is opened.
    fn name_of(&self, path: &Path) -> String {
        let path = if self.is_built_in { path.into() } else { target(path) };
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("/")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recovery(folder: &Path, map: &str) -> Recovery {
        Recovery { folder: Some(folder.into()), ..Recovery::new(Some(map.as_ref()), "map") }
    }

    fn edited(text: &str) -> Vec<Draft> {
        vec![Draft::new("a/town.tmx".into(), "old".into(), text.into())]
    }

    #[test]
    fn only_a_file_that_was_left_behind_is_offered_and_only_for_its_map() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| recovery(folder.path(), "a/town.tmx"));
        first.write(edited("new")).unwrap();
        first.write(edited("newer")).unwrap();
        assert_eq!(second.adopt(), None);

        drop(first);
        assert_eq!(recovery(folder.path(), "b/town.tmx").adopt(), None);
        assert!(second.adopt().is_some());
        assert_eq!(second.read().unwrap()("a/town.tmx".as_ref()), edited("newer").pop());
        second.remove();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
