//! Which of the dropped files would be typed on the command line.

use crate::own_files::OwnFiles;
use crate::tiled_files::Tiled;
use span_stage::IMAGE_EXTENSIONS;
use std::path::Path;

/// Files that mean nothing until a model or a map names them.
const COMPANIONS: &[&str] = &["bin", "mtl", "tsx", "tx"];

pub(crate) fn is_any(name: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub(crate) fn is_companion(name: &str, bytes: &[u8]) -> bool {
    is_any(name, COMPANIONS)
        || is_any(name, IMAGE_EXTENSIONS)
        || Tiled::of(name, bytes).is_some_and(|kind| kind != Tiled::Map)
}

fn is_iwad(name: &str, files: &OwnFiles) -> bool {
    files.0.get(name).is_some_and(|bytes| bytes.starts_with(b"IWAD"))
}

#[derive(Clone, Default)]
pub(crate) struct Subjects {
    /// The models, the map or the WADs.
    pub(crate) mains: Vec<String>,
    /// An image that came by itself, or with them.
    pub(crate) image: Option<String>,
}

impl Subjects {
    /// After `arrived` have been added to `files`. A program opens those with these `extensions`.
    pub(crate) fn with(&self, arrived: &[String], files: &OwnFiles, extensions: &[&str]) -> Self {
        let is_stray =
            |name: &str| is_any(name, &["json"]) && files.tiled(name) != Some(Tiled::Map);
        let opened =
            arrived.iter().filter(|name| is_any(name, extensions) && !is_stray(name)).cloned();
        let (images, mut mains): (Vec<_>, Vec<_>) =
            opened.partition(|name| is_any(name, IMAGE_EXTENSIONS));
        let image = match &images[..] {
            [only] => Some(only.clone()),
            // An image stays for the model that it was waiting for, but not for the next one.
            [] if mains.is_empty() || self.mains.is_empty() => self.image.clone(),
            _ => None,
        };
        // An IWAD takes the place of an IWAD, and anything else that of the rest.
        let is_replaced =
            |old: &&String| mains.iter().any(|new| is_iwad(new, files) == is_iwad(old, files));
        let kept = Vec::from_iter(self.mains.iter().filter(|old| !is_replaced(old)).cloned());
        mains.extend(kept);
        mains.sort_unstable();
        Self { mains, image }
    }

    /// A program takes one map, and one IWAD. Returns the others, and forgets them.
    pub(crate) fn take_spare(&mut self, files: &OwnFiles) -> Vec<String> {
        let mut count = 0;
        let is_spare = |name: &mut String| {
            let is_single = files.tiled(name) == Some(Tiled::Map) || is_iwad(name, files);
            count += usize::from(is_single);
            is_single && count > 1
        };
        self.mains.extract_if(.., is_spare).collect()
    }

    pub(crate) fn lack_iwad(&self, files: &OwnFiles) -> bool {
        let is_pwad = |name: &String| files.0.get(name).is_some_and(|it| it.starts_with(b"PWAD"));
        !self.mains.is_empty() && self.mains.iter().all(is_pwad)
    }
}
