//! Opening the files that a reader drops on a figure.

use super::{Figure, text};
use crate::own_files::{MISSING, OwnFiles, copy_of};
use crate::subjects::{is_any, is_companion};
use crate::tiled_files::Tiled;
use anyhow::{Context, Result};
use span_stage::Bundle;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Figure {
    /// Takes one of the reader's files, for [`open_files`](Self::open_files). Its name starts with
    /// its folders, if those were dropped.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.arriving.push((name, bytes));
    }

    /// Whether opening those files would take the place of edits that are not saved.
    pub fn would_lose_edits(&mut self) -> bool {
        let is_used = |name: &str| self.used.values().any(|used| is_version_of(name, used));
        let replaces = |(name, bytes): &(String, Vec<u8>)| match Tiled::of(name, bytes) {
            Some(Tiled::Map) => true,
            Some(Tiled::Tileset) => is_used(name),
            _ => is_any(name, &["zip"]),
        };
        (self.arriving.iter().any(replaces) || !self.replaced.is_empty()) && self.is_unsaved()
    }

    /// Forgets those files.
    pub fn refuse_files(&mut self) {
        self.arriving.clear();
    }

    /// Draws those files from now on, and returns the warnings. After an error the picture stays.
    pub fn open_files(&mut self) -> Result<String, String> {
        self.take_in().map_err(text)
    }
}

fn is_version_of(name: &str, used: &str) -> bool {
    let plain = copy_of(name).map_or(name.into(), |(plain, _)| plain);
    let own_name = |name: &str| name.rsplit('/').next().map(str::to_lowercase);
    own_name(&plain) == own_name(used) || own_name(name) == own_name(used)
}

impl Figure {
    fn take_in(&mut self) -> Result<String> {
        let arrived = self.unpack()?;
        let replaced = self.replaced_by(&arrived);
        let (mut files, edits) = self.files_with_edits(&replaced)?;
        let names = self.merge(arrived, &mut files);
        let mut subjects = self.subjects.with(&names, &files, &self.program.extensions());
        let spare = subjects.take_spare(&files);

        let mut attempt = self.try_subjects(&subjects, &names, &files, &edits);
        let lacks_file =
            attempt.session.as_ref().is_err_and(|why| format!("{why:#}").contains(MISSING));
        let is_early = subjects.mains.is_empty() && attempt.arguments.is_empty();
        // Files that only wait for another are kept until it comes.
        if attempt.session.is_ok() || lacks_file || is_early || subjects.lack_iwad(&files) {
            (self.files, self.subjects, self.replaced) = (files, subjects, replaced);
        }
        self.session = attempt.session?;
        self.replaced.clear();
        let unused = names.iter().filter(|name| !attempt.used.values().any(|used| used == *name));
        let copies = unused.filter(|name| attempt.used.values().any(|it| is_version_of(name, it)));
        let copies = copies.filter(|name| copy_of(name).is_some());
        attempt
            .warnings
            .extend(copies.map(|name| format!("{name} is not used; drop it alone to use it")));
        attempt.warnings.extend(spare.iter().map(|name| format!("to see {name}, drop it alone")));
        self.used = attempt.used;
        Ok(attempt.warnings.join("\n"))
    }

    /// What has arrived, with each zip file opened, and without what systems hide in folders.
    fn unpack(&mut self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut all = Vec::new();
        for (name, bytes) in std::mem::take(&mut self.arriving) {
            match crate::zip::get().filter(|_| is_any(&name, &["zip"])) {
                Some(zip) => all.extend((zip.unpack)(&bytes).context(name)?.files),
                None => all.push((name, bytes)),
            }
        }
        let is_hidden = |part: &str| part.starts_with("._") || part == "__MACOSX";
        all.retain(|(name, _)| !name.split('/').any(is_hidden));
        Ok(all)
    }

    /// The session's files whose edits are not wanted any more: after another map, all of them.
    fn replaced_by(&self, arrived: &[(String, Vec<u8>)]) -> Vec<String> {
        let has_map =
            arrived.iter().any(|(name, bytes)| Tiled::of(name, bytes) == Some(Tiled::Map));
        let is_replaced = |used: &&String| {
            let has_version = arrived.iter().any(|(name, _)| is_version_of(name, used));
            has_map || has_version || self.replaced.contains(used)
        };
        let takes_edits =
            |used: &&String| matches!(self.files.tiled(used), Some(Tiled::Map | Tiled::Tileset));
        self.used.values().filter(is_replaced).filter(takes_edits).cloned().collect()
    }

    /// The reader's files as they were last saved, and the edits since.
    fn files_with_edits(&mut self, replaced: &[String]) -> Result<(OwnFiles, Bundle)> {
        let (mut files, mut edits) = (self.files.clone(), Bundle::default());
        let Some(work) = self.session.work().filter(|_| !self.used.is_empty()) else {
            return Ok((files, edits));
        };
        for draft in work.drafts()? {
            match self.used.get(&draft.path).filter(|name| !replaced.contains(name)) {
                Some(_) if work.is_unsaved() => {
                    let path = draft.path.display().to_string();
                    edits.keep(&path, draft);
                }
                Some(name) => drop(files.0.insert(name.clone(), draft.bytes)),
                None => {}
            }
        }
        Ok((files, edits))
    }

    /// Returns the names that the files now have.
    fn merge(&self, arrived: Vec<(String, Vec<u8>)>, files: &mut OwnFiles) -> Vec<String> {
        let mut placed = Vec::new();
        for (name, bytes) in arrived {
            // `village (1).tsx` is a later `village.tsx`, unless something has asked for it.
            let is_asked_for = self.asked.borrow().iter().any(|path| path.ends_with(&name));
            let plain = copy_of(&name).filter(|_| !is_asked_for && is_companion(&name, &bytes));
            let older = files.earlier(&name).or_else(|| files.earlier(&plain?.0));
            placed.push((older, name, bytes));
        }
        let mut names = Vec::new();
        for (older, name, bytes) in placed {
            // It keeps as many folders as either has told of.
            let folders = |name: &String| name.matches('/').count();
            older.iter().for_each(|older| drop(files.0.remove(older)));
            let name = older.filter(|older| folders(older) >= folders(&name)).unwrap_or(name);
            files.0.insert(name.clone(), bytes);
            names.push(name);
        }
        names
    }
}
