//! The files that a reader drops on a figure. A browser gives their names, and no folders.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub(crate) struct OwnFiles(BTreeMap<String, Vec<u8>>);

fn is_any(name: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn is_main(name: &str) -> bool {
    is_any(name, &["obj", "tmx", "wad"])
}

fn is_iwad(bytes: &[u8]) -> bool {
    bytes.starts_with(b"IWAD")
}

impl OwnFiles {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.insert(name, bytes);
    }

    fn has_iwad(&self) -> bool {
        self.0.values().any(|bytes| is_iwad(bytes))
    }

    pub(crate) fn lacks_iwad(&self) -> bool {
        !self.has_iwad() && self.0.values().any(|bytes| bytes.starts_with(b"PWAD"))
    }

    /// Whether the images are named by another file, and not by the reader.
    fn has_referrer(&self) -> bool {
        self.0.keys().any(|name| is_any(name, &["mtl", "tmx"]))
    }

    /// A new model or map starts afresh. Anything else is meant for the one that is there.
    pub(crate) fn with(&self, mut more: Self) -> Self {
        // A PWAD needs the IWAD that is there, and an IWAD is for the PWADs that wait for one.
        if more.0.keys().any(|name| is_any(name, &["wad"])) && self.has_iwad() != more.has_iwad() {
            let wanted = self.0.iter().filter(|(_, bytes)| more.has_iwad() != is_iwad(bytes));
            let kept = Vec::from_iter(wanted.map(|(name, bytes)| (name.clone(), bytes.clone())));
            more.0 = kept.into_iter().chain(more.0).collect();
        }
        if !more.0.keys().any(|name| is_main(name)) {
            let keeps_images = self.has_referrer() || more.has_referrer();
            for (name, bytes) in self.0.iter().filter(|(name, _)| keeps_images || is_main(name)) {
                more.0.entry(name.clone()).or_insert_with(|| bytes.clone());
            }
        }
        more
    }

    /// Those that would be typed on the command line.
    pub(crate) fn arguments(&self) -> Vec<PathBuf> {
        let only_main = self.has_referrer() && self.0.keys().any(|name| is_main(name));
        self.0.keys().filter(|name| !only_main || is_main(name)).map(PathBuf::from).collect()
    }

    /// Goes by the last part of a path.
    fn find(&self, path: &Path) -> Option<&Vec<u8>> {
        let wanted = path.file_name()?.to_string_lossy();
        let alike = || self.0.iter().find(|(name, _)| name.to_lowercase() == wanted.to_lowercase());
        self.0.get(&*wanted).or_else(|| Some(alike()?.1))
    }

    pub(crate) fn has(&self, path: &Path) -> bool {
        self.find(path).is_some()
    }

    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "drop this file too");
        self.find(path).cloned().ok_or_else(missing)
    }
}
