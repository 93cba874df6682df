//! Reading the reader's files, and whatever those name.

use crate::UsageError;
use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{Error, Read, Result};
use std::path::{Path, PathBuf};

const LARGEST_FILE_MIB: u64 = 256;
const MOST_MIB_IN_ALL: u64 = 1024;

/// The files of one scene.
#[derive(Default)]
pub(super) struct Files {
    bytes_read: Cell<u64>,
    paths: RefCell<Vec<PathBuf>>,
}

impl Files {
    /// A model may name any path, and a device or a pipe may never end.
    pub(super) fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let path = &span_files::find(path)?;
        let metadata = fs::metadata(path)?;
        let in_all = self.bytes_read.get() + metadata.len();
        let refusal = if metadata.is_dir() {
            "this is a folder; name a file in it".into()
        } else if !metadata.is_file() {
            "this is a device or a pipe, not a file".into()
        } else if metadata.len() > LARGEST_FILE_MIB << 20 {
            format!("larger than the limit of {LARGEST_FILE_MIB} MiB")
        } else if in_all > MOST_MIB_IN_ALL << 20 {
            format!("over the limit of {MOST_MIB_IN_ALL} MiB for all files together")
        } else {
            self.bytes_read.set(in_all);
            self.paths.borrow_mut().push(path.into());
            return fs::read(path);
        };
        Err(Error::other::<String>(refusal))
    }

    /// A picture may replace an older picture, but not one that it was made from, nor anything
    /// else: `--png model.obj` is a forgotten OUT.
    pub(super) fn check_output(&self, path: &Path) -> std::result::Result<(), UsageError> {
        if !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Ok(());
        }
        let real = |path: &Path| fs::canonicalize(path).ok();
        let mut start = [0; 4];
        let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
        let what = if self.paths.borrow().iter().any(|known| real(known) == real(path)) {
            "which the picture is made from"
        } else if read.is_err() || start != *b"\x89PNG" {
            "which is not a PNG file"
        } else {
            return Ok(());
        };
        let advice = "give it the name of the picture to save";
        Err(UsageError::new(format!("--png would overwrite {}, {what}; {advice}", path.display())))
    }
}
