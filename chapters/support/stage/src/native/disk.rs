//! Saving drafts so that nothing is lost, whatever goes wrong: neither the old file, nor the new,
//! nor what another program has written meanwhile.

use crate::Draft;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// The error for a file that holds something other than what we last read or wrote.
#[derive(Debug, thiserror::Error)]
#[error("{} was changed by another program", .0.display())]
pub struct ChangedMeanwhile(PathBuf);

/// The disk, and what has been saved to it of one demo's work.
#[derive(Debug, Default)]
pub struct Disk {
    written: BTreeMap<PathBuf, Vec<u8>>,
    /// Where built-in files go.
    folder: Option<PathBuf>,
}

impl Disk {
    /// Replaces each file that has changed, and returns their paths. Files that are built in go to
    /// a new folder in the current one.
    pub fn save(&mut self, drafts: &[Draft]) -> Result<Vec<PathBuf>> {
        self.write(drafts, true)
    }

    /// The same, even over what another program has written.
    pub fn overwrite(&mut self, drafts: &[Draft]) -> Result<Vec<PathBuf>> {
        self.write(drafts, false)
    }

    // ANCHOR: write
    fn write(&mut self, drafts: &[Draft], is_careful: bool) -> Result<Vec<PathBuf>> {
        let mut ready = Vec::new();
        for draft in drafts {
            let path = self.path_of(draft, drafts)?;
            let known = self.written.get(&path).or((!draft.is_built_in).then_some(&draft.opened));
            if known != Some(&draft.bytes) {
                let file = beside(&path, &draft.bytes).with_context(|| cannot_write(&path))?;
                ready.push((file, path, known.cloned(), &draft.bytes));
            }
        }
        for (_, path, known, _) in ready.iter().filter(|_| is_careful) {
            match span_files::read(path) {
                Err(why) if why.kind() == ErrorKind::NotFound => {}
                found => ensure!(Some(found?) == *known, ChangedMeanwhile(path.clone())),
            }
        }
        let mut saved = Vec::new();
        for (file, path, _, bytes) in ready {
            file.persist(target(&path))
                .map_err(|e| e.error)
                .with_context(|| cannot_write(&path))?;
            self.written.insert(path.clone(), bytes.clone());
            saved.push(path);
        }
        Ok(saved)
    }
    // ANCHOR_END: write

    fn path_of(&mut self, draft: &Draft, drafts: &[Draft]) -> Result<PathBuf> {
        if !draft.is_built_in {
            return Ok(draft.path.clone());
        }
        if self.folder.is_none() {
            self.folder = Some(new_folder(Path::new(""), &drafts[0].path)?);
        }
        Ok(self.folder.iter().collect::<PathBuf>().join(&draft.path))
    }

    /// The drafts that opening the same scene again would not give, each with what it would give.
    pub(super) fn unsaved(&self, drafts: &[Draft]) -> Vec<Draft> {
        let unsaved = drafts.iter().filter_map(|draft| {
            let stored = self.written.get(&draft.path).unwrap_or(&draft.opened);
            (*stored != draft.bytes)
                .then(|| Draft::new(draft.path.clone(), stored.clone(), draft.bytes.clone()))
        });
        unsaved.collect()
    }

    /// Leaves the files alone, and puts those that differ from the last save into a new folder:
    /// beside the first, or else among the system's temporary files. Returns that folder.
    pub fn keep_copies(&self, drafts: &[Draft]) -> Result<PathBuf> {
        let main = drafts.first().context("there is nothing to keep")?;
        let wanted = if main.is_built_in { drafts.to_vec() } else { self.unsaved(drafts) };
        let copy_into = |parent: &Path| {
            let folder = new_folder(parent, &main.path)?;
            let copied = wanted.iter().try_for_each(|draft| copy(draft, &folder));
            if copied.is_err() {
                // Half a copy would pass for a whole one.
                fs::remove_dir_all(&folder)?;
            }
            copied.map(|()| folder)
        };
        copy_into(main.path.parent().unwrap_or(&main.path))
            .or_else(|_| copy_into(&std::env::temp_dir()))
    }
}

fn copy(draft: &Draft, folder: &Path) -> Result<()> {
    let name = draft.path.file_name().unwrap_or_default().to_string_lossy();
    // Two tilesets may have the same name, in different folders.
    let names = (1..).map(|n| if n == 1 { name.to_string() } else { format!("{n}-{name}") });
    let path = names.map(|name| folder.join(name)).find(|path| !path.exists());
    let path = path.expect("some number is free");
    let file = beside(&path, &draft.bytes).with_context(|| cannot_write(&path))?;
    file.persist(&path).with_context(|| cannot_write(&path)).map(drop)
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Where a link leads: replacing the link itself would leave the real file as it was. So would
/// writing to its name in another letter case.
pub(super) fn target(path: &Path) -> PathBuf {
    span_files::find(path).and_then(fs::canonicalize).unwrap_or_else(|_| path.into())
}

/// The whole new file, safely on the disk, in the old one's folder and with its permissions.
pub(super) fn beside(path: &Path, bytes: &[u8]) -> Result<NamedTempFile> {
    let path = std::path::absolute(target(path))?;
    let create = |name: &Path| fs::File::create_new(name);
    let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    if let Ok(old) = fs::metadata(&path) {
        ensure!(old.is_file(), "it is not a file");
        ensure!(!old.permissions().readonly(), "it is read-only");
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// `town-edited` for `town.tmx`, or `town-edited-2` if that is taken.
fn new_folder(parent: &Path, main: &Path) -> Result<PathBuf> {
    let stem = main.file_stem().unwrap_or_default().to_string_lossy();
    for number in 1.. {
        let count = if number == 1 { String::new() } else { format!("-{number}") };
        let folder = parent.join(format!("{stem}-edited{count}"));
        match fs::create_dir(&folder) {
            Err(why) if why.kind() == ErrorKind::AlreadyExists => {}
            made => return made.with_context(|| cannot_write(&folder)).map(|()| folder),
        }
    }
    unreachable!("some number is free")
}
