//! Looks after the reader's work in a window: saves it, keeps it in case of a crash, and asks
//! before anything would be lost.

use super::dialog::Dialog;
use super::disk::{ChangedMeanwhile, Disk};
use super::files::Files;
use super::recovery::Recovery;
use super::tell;
use crate::{Draft, Program, Request, Session, Work};
use anyhow::Result;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// An edit waits for others before it goes into the recovery file: longer, if writing that is slow.
const SHORTEST_WAIT: Duration = Duration::from_millis(300);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Why a session is to end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Quit,
    NextScene { forward: bool },
    Restore,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reply {
    Save,
    Overwrite,
    KeepCopy,
    Discard,
    Cancel,
    Restore,
    Later,
}

pub(super) struct Saver {
    disk: Disk,
    recovery: Recovery,
    /// The version of the work that the recovery file has.
    kept: Option<u64>,
    /// When that file is next to be written, and how long that last held up the window.
    due: Option<Instant>,
    cost: Duration,
    /// A large map takes seconds to write out.
    writing: Option<JoinHandle<Result<Vec<Draft>>>>,
    pub(super) dialog: Option<Dialog<Reply>>,
    /// What the reader was about to do when the dialog came up.
    exit: Option<Exit>,
}

impl Saver {
    /// Starts by offering any edits that an earlier window has left behind.
    pub(super) fn new(request: &Request, session: &mut Session) -> Self {
        let mut recovery = Recovery::new(request.files.first().map(|it| &**it), session.scene());
        let can_restore = session.work().is_some_and(|work| work.version().is_some());
        let dialog = can_restore.then(|| recovery.adopt()).flatten().map(|path| {
            tell(format_args!("Edits that were never saved are in {}", path.display()));
            let replies =
                [(Reply::Restore, "Restore"), (Reply::Discard, "Discard"), (Reply::Later, "Later")];
            Dialog::new("This map has edits that were never saved.".into(), &replies)
        });
        let disk = Disk::default();
        Self {
            disk,
            recovery,
            kept: None,
            due: None,
            cost: Duration::ZERO,
            writing: None,
            dialog,
            exit: None,
        }
    }

    /// Opens the scene again, with those edits.
    pub(super) fn restore(&mut self, program: &Program, request: &Request) -> Option<Session> {
        let open = |kept| super::open(program, request, &Files::default(), &kept);
        let restored = self.recovery.read().and_then(open);
        let complain = |error| {
            let words = format!("Not restored: {error:#}.");
            tell(&words);
            self.dialog = Some(Dialog::new(words, &[(Reply::Later, "Go on")]));
        };
        restored.map_err(complain).ok()
    }

    /// Gives `exit` back if nothing would be lost by it, and otherwise asks.
    pub(super) fn leave(&mut self, session: &mut Session, exit: Exit) -> Option<Exit> {
        if !session.work().is_some_and(|work| work.is_unsaved()) {
            self.attend(session);
            return Some(exit);
        }
        let replies =
            [(Reply::Save, "Save"), (Reply::Discard, "Discard"), (Reply::Cancel, "Cancel")];
        self.dialog = Some(Dialog::new("Your edits are not saved.".into(), &replies));
        self.exit = Some(exit);
        None
    }

    /// Saves if the reader has asked for it, and keeps the recovery file up to date.
    pub(super) fn attend(&mut self, session: &mut Session) {
        if session.work().is_some_and(|work| work.take_wish_to_save()) {
            self.obey(session, Reply::Save);
        }
        let Some(work) = session.work() else { return };
        if !work.is_unsaved() {
            // While a dialog offers the file, it is not ours to remove.
            if self.dialog.is_none() {
                self.forget();
            }
        } else {
            self.keep(work);
        }
    }

    fn keep(&mut self, work: &mut dyn Work) {
        if let Some(thread) = self.writing.take_if(|thread| thread.is_finished()) {
            let drafts = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            if let Err(error) = drafts.and_then(|all| self.recovery.write(self.disk.unsaved(&all)))
            {
                work.hear(Err(format!("Save soon, as a crash would lose your edits: {error:#}.")));
            }
        }
        if work.version().is_some() && work.version() == self.kept {
            return;
        }
        let now = Instant::now();
        let wait = (10 * self.cost).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        if *self.due.get_or_insert(now + wait) <= now && self.writing.is_none() {
            self.writing = Some(thread::spawn(work.drafts_later()));
            self.kept = work.version();
            self.due = None;
            self.cost = now.elapsed();
        }
    }

    fn forget(&mut self) {
        self.recovery.remove();
        self.kept = None;
        self.due = None;
        self.writing = None;
    }

    /// Does what the dialog was told. Returns the exit that was waiting, if the way is now clear.
    pub(super) fn obey(&mut self, session: &mut Session, reply: Reply) -> Option<Exit> {
        self.dialog = None;
        let work = session.work()?;
        match reply {
            Reply::Restore => return Some(Exit::Restore),
            Reply::Later => self.recovery.release(),
            Reply::Cancel => self.exit = None,
            Reply::Discard => self.forget(),
            Reply::Save | Reply::Overwrite | Reply::KeepCopy => match self.write(work, reply) {
                Ok(words) => {
                    tell(&words);
                    work.hear(if reply == Reply::KeepCopy { Err(words) } else { Ok(words) });
                    self.forget();
                }
                Err(error) => {
                    let words = format!("Not saved: {error:#}.");
                    tell(&words);
                    let mut replies =
                        vec![(Reply::KeepCopy, "Keep a copy"), (Reply::Cancel, "Cancel")];
                    if error.is::<ChangedMeanwhile>() {
                        replies.insert(1, (Reply::Overwrite, "Overwrite it"));
                    }
                    self.dialog = Some(Dialog::new(words.clone(), &replies));
                    work.hear(Err(words));
                    return None;
                }
            },
        }
        self.exit.take()
    }

    /// Returns the good news.
    fn write(&mut self, work: &dyn Work, how: Reply) -> Result<String> {
        let drafts = work.drafts()?;
        self.writing = None;
        // A crash between two files must find all of both here. A save is worth trying without.
        let _ = self.recovery.write(self.disk.unsaved(&drafts));
        let saved = |paths: Vec<PathBuf>| match &paths[..] {
            [] => "Nothing has changed.".into(),
            [only] => format!("Saved {}", only.display()),
            [first, more @ ..] => format!("Saved {} and {} more", first.display(), more.len()),
        };
        let copied = |folder: PathBuf| format!("Your edits are in {}", folder.display());
        match how {
            Reply::KeepCopy => self.disk.keep_copies(&drafts).map(copied),
            Reply::Overwrite => self.disk.overwrite(&drafts).map(saved),
            _ => self.disk.save(&drafts).map(saved),
        }
    }
}
