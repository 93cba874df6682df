//! Looks after the reader's work in a window: saves it, and asks before anything would be lost.

use super::dialog::Dialog;
use super::disk::{ChangedMeanwhile, Disk};
use crate::{Draft, Session};
use std::path::PathBuf;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

/// Why a session is to end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Quit,
    NextScene { forward: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reply {
    Save,
    Overwrite,
    KeepCopy,
    Discard,
    Cancel,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
pub(super) struct Saver {
    disk: Disk,
    pub(super) dialog: Option<Dialog<Reply>>,
    /// What the reader was about to do when the dialog came up.
    exit: Option<Exit>,
}

impl Saver {
    /// Gives `exit` back if nothing would be lost by it, and otherwise asks.
    pub(super) fn leave(&mut self, session: &mut Session, exit: Exit) -> Option<Exit> {
        if !is_unsaved(session) {
            return Some(exit);
        }
        let replies =
            [(Reply::Save, "Save"), (Reply::Discard, "Discard"), (Reply::Cancel, "Cancel")];
        self.dialog = Some(Dialog::new("Your edits are not saved.".into(), &replies));
        self.exit = Some(exit);
        None
    }

    /// Saves if the reader has asked for it. Returns whether the process has been told to stop.
    pub(super) fn attend(&mut self, session: &mut Session) -> bool {
        static HANDLER: Once = Once::new();
        if is_unsaved(session) {
            // Without a handler, the edits are no less safe than before.
            let handle = || INTERRUPTED.store(true, Ordering::Relaxed);
            HANDLER.call_once(|| drop(ctrlc::set_handler(handle)));
        }
        if session.work().is_some_and(|work| work.take_wish_to_save()) {
            self.obey(session, Reply::Save);
        }
        INTERRUPTED.load(Ordering::Relaxed)
    }

    /// Does what the dialog was told. Returns the exit that was waiting, if the way is now clear.
    pub(super) fn obey(&mut self, session: &mut Session, reply: Reply) -> Option<Exit> {
        self.dialog = None;
        let work = session.work()?;
        let saved = |paths: Vec<PathBuf>| match &paths[..] {
            [] => "Nothing has changed.".into(),
            [only] => format!("Saved {}", only.display()),
            [first, more @ ..] => format!("Saved {} and {} more", first.display(), more.len()),
        };
        let kept = |folder: PathBuf| format!("Your edits are in {}", folder.display());
        let outcome = match reply {
            Reply::Cancel => return self.exit.take().and(None),
            Reply::Discard => return self.exit.take(),
            _ => work.drafts().and_then(|drafts: Vec<Draft>| match reply {
                Reply::KeepCopy => self.disk.keep_copies(&drafts).map(kept),
                Reply::Overwrite => self.disk.overwrite(&drafts).map(saved),
                _ => self.disk.save(&drafts).map(saved),
            }),
        };
        match outcome {
            Ok(words) => {
                eprintln!("{words}");
                work.hear(if reply == Reply::KeepCopy { Err(words) } else { Ok(words) });
                self.exit.take()
            }
            Err(error) => {
                let words = format!("Not saved: {error:#}.");
                eprintln!("{words}");
                let mut replies = vec![(Reply::KeepCopy, "Keep a copy"), (Reply::Cancel, "Cancel")];
                if error.is::<ChangedMeanwhile>() {
                    replies.insert(1, (Reply::Overwrite, "Overwrite it"));
                }
                self.dialog = Some(Dialog::new(words.clone(), &replies));
                work.hear(Err(words));
                None
            }
        }
    }

    /// For when there is nobody left to ask.
    pub(super) fn rescue(&mut self, session: &mut Session) {
        if is_unsaved(session) {
            self.obey(session, Reply::KeepCopy);
        }
    }
}

fn is_unsaved(session: &mut Session) -> bool {
    session.work().is_some_and(|work| work.is_unsaved())
}
