//! Trying to open a scene on some of the reader's files.

use super::Figure;
use crate::own_files::{OwnFiles, are_different};
use crate::subjects::{Subjects, is_any, is_companion};
use anyhow::{Context, Result, anyhow};
use span_stage::{Bundle, Request, Session, Widget};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

impl Figure {
    /// An image that the model does not name becomes its texture, if it has none. If it has, the
    /// image is meant to be seen by itself.
    pub(super) fn try_subjects(
        &self,
        Subjects { mains, image }: &Subjects,
        arrived: &[String],
        files: &OwnFiles,
        edits: &Bundle,
    ) -> Attempt {
        let attempt = |arguments: &[String]| self.attempt(arguments, files, edits);
        let is_known = |name: &String| is_companion(name, &files.0[name]) || mains.contains(name);
        if !arrived.iter().any(is_known) {
            // The program knows best why it cannot open this.
            return attempt(&arrived[..arrived.len().min(1)]);
        }
        if mains.is_empty() {
            let alone = Vec::from_iter(image.clone().filter(|it| arrived.contains(it)));
            return if alone.is_empty() { Attempt::early(arrived) } else { attempt(&alone) };
        }
        let plain = attempt(mains);
        let Some(image) = image.as_ref().filter(|it| !plain.used.values().any(|used| used == *it))
        else {
            return plain;
        };
        if !plain.used.values().any(|name| is_any(name, span_stage::IMAGE_EXTENSIONS)) {
            attempt(&[mains.clone(), vec![image.clone()]].concat())
        } else if arrived == [image.clone()] {
            attempt(arrived)
        } else {
            plain
        }
    }

    pub(super) fn attempt(
        &self,
        arguments: &[String],
        files: &OwnFiles,
        edits: &Bundle,
    ) -> Attempt {
        let used = RefCell::new(BTreeMap::<PathBuf, String>::new());
        let warnings = RefCell::new(Vec::new());
        let read = |path: &Path| {
            self.asked.borrow_mut().insert(path.to_owned());
            let name = files.find(path)?;
            let mut used = used.borrow_mut();
            if let Some((other, _)) =
                used.iter().find(|it| it.1 == name && are_different(it.0, path))
            {
                let advice = "drop the folder that holds both";
                return Err(io::Error::other(format!(
                    "{} has the same name; {advice}",
                    other.display()
                )));
            }
            used.insert(path.to_owned(), name.to_owned());
            Ok(files.0[name].clone())
        };
        let scene = self.program.scene_for_files(self.session.scene());
        let session = scene.context("this figure opens no files").and_then(|scene| {
            let mut request = Request::default();
            request.scene = Some(scene.into());
            request.files = arguments.iter().map(PathBuf::from).collect();
            request.flags = self.flags_for(scene);
            let warn = |words| warnings.borrow_mut().push(words);
            let kept = |path: &Path| edits.kept(&path.to_string_lossy());
            Session::restore(&self.program, &request, &read, &warn, &kept)
        });
        Attempt {
            session,
            arguments: arguments.to_vec(),
            used: used.take(),
            warnings: warnings.take(),
        }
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
pub(super) struct Attempt {
    pub(super) session: Result<Session>,
    pub(super) arguments: Vec<String>,
    /// The paths that were read, and the name of the file that each stood for.
    pub(super) used: BTreeMap<PathBuf, String>,
    pub(super) warnings: Vec<String>,
}

impl Attempt {
    /// Of files that have come before what they belong to.
    fn early(names: &[String]) -> Self {
        let why = anyhow!("{} will be kept for the model or map that names it", names.join(", "));
        Self {
            session: Err(why),
            arguments: Vec::new(),
            used: BTreeMap::new(),
            warnings: Vec::new(),
        }
    }
}
