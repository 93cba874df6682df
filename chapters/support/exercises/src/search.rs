//! Looking for a case that an answer gets wrong, whatever the answer does.

use crate::case::CASES;
use crate::report::is_slip;
use crate::{Case, Check, Dice, Outcome};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, set_hook};

/// So many wrong cases are compared with a pitfall's.
const SAMPLE: usize = 40;
/// And so many of those before the last of them, right or wrong.
const RECENT: usize = 200;

thread_local!(static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) });

/// Keeps panics off the terminal, for [`survive`] to tell of.
pub(crate) fn muffle_panics() {
    set_hook(Box::new(|panic| {
        let place = panic.location().map(|at| format!(", at {}:{}", at.file(), at.line()));
        let message = panic.payload_as_str().unwrap_or_default();
        LAST_PANIC.set(format!("{message}{}", place.unwrap_or_default()));
    }));
}

/// The error is what it panicked with, and where.
pub(crate) fn survive<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| LAST_PANIC.take())
}

fn are_alike(a: &Result<Outcome, String>, b: &Result<Outcome, String>) -> bool {
    match (a, b) {
        (Ok(a), Ok(b)) => a.agrees_with(b),
        (Err(a), Err(b)) => a.split(", at ").next() == b.split(", at ").next(),
        _ => false,
    }
}

impl<A: Copy> Check<A> {
    pub(crate) fn case(&self, number: u32) -> Case<A> {
        (self.case)(&mut Dice::for_case(number))
    }

    /// The numbers of the cases that `answer` gets wrong. `announce` hears of each before it runs.
    pub(crate) fn failures(
        &self,
        answer: A,
        mut announce: impl FnMut(u32, &str),
    ) -> impl Iterator<Item = u32> {
        (0..CASES).filter(move |&number| {
            let Case { given, run } = self.case(number);
            announce(number, &given);
            !survive(|| run(answer)).is_ok_and(|yours| run(self.reference).agrees_with(&yours))
        })
    }

    /// The title of a pitfall that goes wrong in the very same way. One case could be chance.
    pub(crate) fn pitfall(&self, answer: A) -> Option<&'static str> {
        let wrong = Vec::from_iter(self.failures(answer, |_, _| {}).take(SAMPLE));
        let agrees = |mistake: A, number: u32| {
            let run = self.case(number).run;
            are_alike(&survive(|| run(answer)), &survive(|| run(mistake)))
        };
        let alike = self.pitfalls.iter().filter(|it| wrong.iter().all(|&n| agrees(it.1, n)));
        let alike = Vec::from_iter(alike);
        // Where a case has few possible results, unlike mistakes give the same wrong one. The cases
        // that the answer gets right tell them apart. A slip is named only if those agree too.
        let last = *wrong.last()?;
        let twin = alike.iter().find(|it| (0..last).rev().take(RECENT).all(|n| agrees(it.1, n)));
        twin.or(alike.iter().find(|it| !is_slip(it.0))).map(|it| it.0)
    }
}
