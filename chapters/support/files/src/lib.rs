//! Files as other systems leave them: named in the wrong letter case, which Windows and macOS
//! ignore, or written in UTF-16.

use encoding::{DecoderTrap, all::UTF_8};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// UTF-8, or UTF-16 with a byte order mark. What is neither becomes U+FFFD.
pub fn text(bytes: &[u8]) -> String {
    encoding::decode(bytes, DecoderTrap::Replace, UTF_8).0.expect("replacing never fails")
}

/// Like [`fs::read`], for the file that [`find`] finds.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(find(path)?)
}

/// The path as the disk spells it. One that is there, or is there in no case, stays as it is.
///
/// # Errors
///
/// Fails if two files or folders could be meant.
pub fn find(path: &Path) -> io::Result<PathBuf> {
    let mut found = PathBuf::new();
    for part in path.components() {
        if found.join(part).exists() {
            found.push(part);
            continue;
        }
        let wanted = part.as_os_str().to_string_lossy().to_lowercase();
        let entries = fs::read_dir(Path::new(".").join(&found)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name());
        let mut alike =
            Vec::from_iter(names.filter(|it| it.to_string_lossy().to_lowercase() == wanted));
        alike.sort();
        match &alike[..] {
            [] => return Ok(path.into()),
            [only] => found.push(only),
            [one, other, ..] => {
                let why = format!("it may be {} or {}", one.display(), other.display());
                return Err(io::Error::other(why));
            }
        }
    }
    Ok(found)
}
