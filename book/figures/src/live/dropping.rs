//! Opening the files that a reader drops on a figure.

use super::{Figure, text};
use crate::downloads::Downloads;
use crate::own_files::OwnFiles;
use anyhow::{Context, Result};
use span_stage::{Request, Session, Widget};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Figure {
    /// Takes one of the reader's files, for [`open_files`](Self::open_files).
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.arriving.add(name, bytes);
    }

    /// Draws those files from now on, and returns the warnings. After an error the picture stays.
    pub fn open_files(&mut self) -> Result<String, String> {
        let arrived = std::mem::take(&mut self.arriving);
        let mut files = self.files.with(arrived.clone());
        let mut attempt = self.try_files(&files);
        // What the last model or map has no use for is meant to be seen by itself.
        if !attempt.asked_for.iter().any(|path| arrived.has(path)) && !attempt.lacks(&files) {
            attempt = self.try_files(&arrived);
            files = arrived;
        }
        // Files that only wait for another are kept until it comes.
        if attempt.session.is_ok() || attempt.lacks(&files) || files.lacks_iwad() {
            self.files = files;
        }
        self.session = attempt.session.map_err(text)?;
        self.downloads = Downloads::default();
        Ok(attempt.warnings.join("\n"))
    }
}

impl Figure {
    fn try_files(&self, files: &OwnFiles) -> Attempt {
        let (asked_for, warnings) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
        let read = |path: &Path| {
            asked_for.borrow_mut().push(path.to_owned());
            files.read(path)
        };
        let scene = self.program.scene_for_files(self.session.scene());
        let session = scene.context("this figure opens no files").and_then(|scene| {
            let mut request = Request::default();
            (request.scene, request.files) = (Some(scene.into()), files.arguments());
            request.flags = self.flags_for(scene);
            Session::open(&self.program, &request, &read, &|words| {
                warnings.borrow_mut().push(words)
            })
        });
        Attempt { session, asked_for: asked_for.take(), warnings: warnings.take() }
    }

    /// The present settings, as far as they make sense for other files in the scene `scene`.
    fn flags_for(&self, scene: &str) -> Vec<(String, String)> {
        let settings = self.session.settings();
        let carries_over = |name: &&str| match (*name, settings.widget(name)) {
            ("ask" | "step", _) => false,
            ("size", _) | (_, Some((_, Widget::Switch(_) | Widget::Choice(..)))) => true,
            // A camera that was moved to suit one model would miss the next.
            _ => self.program.built_in_scenes().any(|s| s.name() == scene),
        };
        let flags = settings.names().filter(carries_over);
        flags.filter_map(|name| Some((name.into(), settings.spelled(name)?))).collect()
    }
}

/// What came of opening some files.
struct Attempt {
    session: Result<Session>,
    asked_for: Vec<PathBuf>,
    warnings: Vec<String>,
}

impl Attempt {
    /// Whether it failed, and wanted a file that is not among these.
    fn lacks(&self, files: &OwnFiles) -> bool {
        self.session.is_err() && self.asked_for.iter().any(|path| !files.has(path))
    }
}
