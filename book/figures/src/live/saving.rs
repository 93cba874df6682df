//! An editor's work in a page: as a download, and as a keepsake that outlives a reload.

use super::{Figure, text};
use crate::own_files::OwnFiles;
use crate::subjects::Subjects;
use crate::zip;
use anyhow::{Context, Result};
use span_stage::{Bundle, Request, Session};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Where a keepsake has the reader's files, and the name of their map.
const OWN: &str = "own/";
const MAP: &str = "map";

/// A file for the browser to download.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(getter_with_clone))]
pub struct Download {
    /// With no folder.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
    /// Whether to download it at once, which is always so.
    pub is_due: bool,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Figure {
    /// Whether the reader has made edits, and not saved them.
    pub fn is_unsaved(&mut self) -> bool {
        self.session.work().is_some_and(|work| work.is_unsaved())
    }

    /// If so, a number that changes with each edit.
    pub fn unsaved_version(&mut self) -> Option<f64> {
        Some(self.session.work().filter(|work| work.is_unsaved())?.version()? as f64)
    }

    /// The reader's work as one zip file, if they have just asked to save it.
    pub fn take_downloads(&mut self) -> Result<Vec<Download>, String> {
        if !self.session.work().is_some_and(|work| work.take_wish_to_save()) {
            return Ok(Vec::new());
        }
        let download = self.download().map_err(|why| format!("Not saved: {why:#}."));
        let news = download.as_ref().map(|_| "Saved to your downloads.".into());
        self.session
            .work()
            .into_iter()
            .for_each(|work| work.hear(news.clone().map_err(Clone::clone)));
        Ok(vec![download?])
    }

    /// All that [`restore`](Self::restore) needs to bring the edits back.
    pub fn keepsake(&mut self) -> Result<Vec<u8>, String> {
        self.pack_keepsake().map_err(text)
    }

    /// Opens a keepsake of this figure. After an error the picture stays.
    pub fn restore(&mut self, keepsake: &[u8]) -> Result<(), String> {
        self.open_keepsake(keepsake).map_err(text)
    }
}

impl Figure {
    /// Every file that the map needs, where it looks for it.
    fn download(&mut self) -> Result<Download> {
        let drafts = self.session.work().context("this is no editor")?.drafts()?;
        let stem = drafts[0].path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let used = self
            .used
            .iter()
            .filter_map(|(path, name)| Some((path.clone(), self.files.0.get(name)?.clone())));
        let mut files = BTreeMap::new();
        files.extend(used);
        files.extend(drafts.into_iter().map(|draft| (draft.path, draft.bytes)));

        let ups =
            |path: &PathBuf| path.components().filter(|it| *it == Component::ParentDir).count();
        let depth = files.keys().map(ups).max().unwrap_or(0);
        let mut bundle = Bundle::default();
        for (path, bytes) in files {
            // A map that looks above its own folder goes so many folders deep.
            let folders = std::iter::repeat_n("maps".into(), depth - ups(&path));
            let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
            let parts = folders.chain(parts.map(|part| part.as_os_str().to_string_lossy()));
            bundle.files.insert(Vec::from_iter(parts).join("/"), bytes);
        }
        Ok(Download { name: stem + ".zip", bytes: pack(&bundle)?, is_due: true })
    }

    fn pack_keepsake(&mut self) -> Result<Vec<u8>> {
        let drafts = self.session.work().context("this is no editor")?.drafts()?;
        let mut bundle = Bundle::default();
        let own = self.used.values().filter_map(|name| Some((name, self.files.0.get(name)?)));
        bundle.files.extend(own.map(|(name, bytes)| (format!("{OWN}{name}"), bytes.clone())));
        let map = self.used.get(&drafts[0].path);
        bundle.files.extend(map.map(|name| (MAP.into(), name.clone().into_bytes())));
        for draft in drafts.into_iter().filter(|draft| draft.bytes != draft.opened) {
            let path = draft.path.display().to_string();
            bundle.keep(&path, draft);
        }
        pack(&bundle)
    }

    fn open_keepsake(&mut self, keepsake: &[u8]) -> Result<()> {
        let bundle = (zip::get().context("this is no editor")?.unpack)(keepsake)?;
        let own = bundle
            .files
            .iter()
            .filter_map(|(name, bytes)| Some((name.strip_prefix(OWN)?.into(), bytes.clone())));
        let mut files = OwnFiles::default();
        files.0.extend(own);
        let mains =
            Vec::from_iter(bundle.files.get(MAP).map(|it| String::from_utf8_lossy(it).into()));
        if mains.is_empty() {
            let mut request: Request = self.request.clone();
            request
                .flags
                .extend(self.session.settings().spelled("size").map(|it| ("size".into(), it)));
            let kept = |path: &Path| bundle.kept(&path.to_string_lossy());
            let nothing = |_: &Path| Err(std::io::ErrorKind::NotFound.into());
            self.session = Session::restore(&self.program, &request, &nothing, &drop, &kept)?;
            self.used.clear();
        } else {
            let attempt = self.attempt(&mains, &files, &bundle);
            (self.session, self.used) = (attempt.session?, attempt.used);
        }
        (self.files, self.subjects) = (files, Subjects { mains, image: None });
        self.replaced.clear();
        Ok(())
    }
}

fn pack(bundle: &Bundle) -> Result<Vec<u8>> {
    (zip::get().context("this is no editor")?.pack)(bundle)
}
