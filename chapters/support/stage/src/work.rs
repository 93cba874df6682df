//! What an editor needs that other demos do not: commands, and a way to have its files saved.

use std::path::PathBuf;

/// Something that a key, or a button under a figure, tells a demo to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Action {
    /// What [`Demo::act`](crate::Demo::act) is given.
    pub name: &'static str,
    /// A capital letter, a digit or `Enter`, after any of `Ctrl+` and `Shift+`, in that order.
    pub key: &'static str,
}

impl Action {
    /// An action, and the key that does it.
    pub const fn new(name: &'static str, key: &'static str) -> Self {
        Self { name, key }
    }
}

/// One file of the reader's work.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The name by which it was read.
    pub path: PathBuf,
    /// What it held then.
    pub opened: Vec<u8>,
    /// What it should hold now.
    pub bytes: Vec<u8>,
    /// Whether it is part of the program, and on no disk.
    pub is_built_in: bool,
}

impl Draft {
    /// A file of the reader's as it was opened, and as it should be.
    pub fn new(path: PathBuf, opened: Vec<u8>, bytes: Vec<u8>) -> Self {
        Self { path, opened, bytes, is_built_in: false }
    }
}

/// Works out some drafts, on any thread.
pub type DraftsLater = Box<dyn FnOnce() -> anyhow::Result<Vec<Draft>> + Send>;

/// What the reader has made in a demo. The window saves it to disk, and a page as a download.
pub trait Work {
    /// Whether closing the demo would lose some of it.
    fn is_unsaved(&self) -> bool;

    /// A number that changes with every edit. Work that has one must also open from
    /// [`Opening::kept`](crate::Opening::kept), and is then offered back after a crash.
    fn version(&self) -> Option<u64> {
        None
    }

    /// True once after each time that the reader asks to save.
    fn take_wish_to_save(&mut self) -> bool;

    /// Its files, changed or not, the main one first.
    fn drafts(&self) -> anyhow::Result<Vec<Draft>>;

    /// The same, as they are now, with as much of the labour as possible put off.
    fn drafts_later(&self) -> DraftsLater {
        let drafts = self.drafts();
        Box::new(|| drafts)
    }

    /// Hears that those drafts were saved or why not, in words to show.
    fn hear(&mut self, outcome: Result<String, String>);
}
