//! Several files as one: a save in a page, or edits that are kept in case of a crash.

use crate::Draft;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const MOST_MIB_UNPACKED: u64 = 512;

/// Files by name. A name has a `/` after each folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bundle {
    /// What each holds.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    /// Adds a file with its edits, and as it was without them.
    pub fn keep(&mut self, name: &str, draft: Draft) {
        self.files.insert(format!("edited/{name}"), draft.bytes);
        self.files.insert(format!("before/{name}"), draft.opened);
    }

    /// What [`keep`](Self::keep) was given under this name.
    pub fn kept(&self, name: &str) -> Option<Draft> {
        let version = |folder| self.files.get(&format!("{folder}/{name}")).cloned();
        Some(Draft::new(name.into(), version("before")?, version("edited")?))
    }

    /// As a zip file.
    pub fn to_zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, bytes) in &self.files {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// From a zip file.
    pub fn from_zip(bytes: &[u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        let mut files = BTreeMap::new();
        let mut room = MOST_MIB_UNPACKED << 20;
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            if entry.is_dir() {
                continue;
            }
            let name = entry.name().replace('\\', "/");
            let size = entry.size();
            ensure!(size <= room, "it unpacks to more than the limit of {MOST_MIB_UNPACKED} MiB");
            room -= size;
            let mut bytes = Vec::new();
            // One byte more, so that it reaches the end and checks the sum.
            entry.take(size + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 == size, "{name} is damaged");
            files.insert(name, bytes);
        }
        Ok(Self { files })
    }
}
