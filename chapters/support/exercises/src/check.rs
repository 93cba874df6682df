//! An exercise's check, and the program that it makes with an answer.

use crate::case::CASES;
use crate::report::Report;
use crate::search::{muffle_panics, survive};
use crate::{Case, Dice};
use ch00_canvas::Frame;
use span_stage::Program;
use std::path::Path;
use std::process::{ExitCode, exit};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// A case takes microseconds.
const PATIENCE: Duration = Duration::from_millis(1500);

/// What an answer, a function of the type `A`, is held to.
pub struct Check<A> {
    /// Right, and found in another way than the solution.
    pub(crate) reference: A,
    /// Wrong functions, each with its title in the gallery, or with a `slip!` of advice.
    pub(crate) pitfalls: Vec<(&'static str, A)>,
    pub(crate) case: fn(&mut Dice) -> Case<A>,
    /// The chapter's scene, drawn through an answer.
    pub(crate) program: fn(A) -> Program,
}

/// What the thread that runs the answer has to tell.
enum News {
    Starting(u32),
    Wrong(Result<crate::Outcome, String>),
    Pitfall(&'static str),
    Scene(Frame),
}

/// `cargo xtask exercise` knows these. None is 0, so an answer cannot pass by calling `exit(0)`.
#[derive(Clone, Copy)]
enum Verdict {
    Solved = 10,
    Wrong = 11,
    Stopped = 12,
}

impl<A: Copy + Send + Sync + 'static> Check<A> {
    /// With `SPAN_PICTURE` set, checks the answer, and draws any failure into that file.
    /// Otherwise it is the chapter's program.
    ///
    /// Each case starts with a form feed. What follows the last one is the report, even if the
    /// answer has taken the process down.
    pub fn main(self, answer: A) -> ExitCode {
        let Some(picture) = std::env::var_os("SPAN_PICTURE") else {
            return span_stage::run(&(self.program)(answer));
        };
        muffle_panics();
        let (check, (sender, news)) = (&*Box::leak(Box::new(self)), channel());
        // The thread may never end, so it is not waited for.
        let worker = std::thread::Builder::new().name("your code".into()).stack_size(8 << 20);
        worker.spawn(move || check.examine(answer, &sender)).expect("a thread can be started");
        check.judge(&news, picture.as_ref())
    }

    /// Panics unless the answer is right and no pitfall is. For the tests of the solutions.
    #[cfg(test)]
    pub(crate) fn assert_solved_by(&self, answer: A) {
        let first_wrong = |answer| self.failures(answer, |_, _| {}).next();
        assert_eq!(first_wrong(answer).map(|number| self.case(number).given), None);
        for &(title, mistake) in &self.pitfalls {
            assert!(crate::report::explain(title).is_some(), "not in the gallery: {title}");
            assert!(first_wrong(mistake).is_some(), "not caught: {title}");
            assert_eq!(self.pitfall(mistake), Some(title));
        }
    }

    fn examine(&self, answer: A, sender: &Sender<News>) {
        let tell = |news| drop(sender.send(news));
        let announce = |number, given: &str| {
            println!("\x0cGiven {given}");
            tell(News::Starting(number));
        };
        let Some(number) = self.failures(answer, announce).next() else { return };
        let Case { given, run } = self.case(number);
        tell(News::Wrong(survive(|| run(answer))));
        self.pitfall(answer).into_iter().for_each(|title| tell(News::Pitfall(title)));
        self.scene(answer).into_iter().for_each(|frame| tell(News::Scene(frame)));
        // Once more, so that whatever the answer prints on the way stands in the report.
        println!("\x0cGiven {given}");
        drop(survive(|| run(answer)));
    }

    fn scene(&self, answer: A) -> Option<Frame> {
        let still = survive(|| span_stage::still(&(self.program)(answer), ["--size", "400x240"]));
        Some(still.ok()?.ok()?.frame)
    }

    fn judge(&self, news: &Receiver<News>, picture: &Path) -> ! {
        let (mut number, mut wrong, mut pitfall, mut scene) = (0, None, None, None);
        let is_stuck = loop {
            match news.recv_timeout(PATIENCE) {
                Ok(News::Starting(next)) => number = next,
                Ok(News::Wrong(outcome)) => wrong = Some(outcome),
                Ok(News::Pitfall(title)) => pitfall = Some(title),
                Ok(News::Scene(frame)) => scene = Some(frame),
                Err(why) => break why == RecvTimeoutError::Timeout,
            }
        };
        // These silence an endless loop that prints.
        let _locks = (std::io::stdout().lock(), std::io::stderr().lock());
        let Case { given, run } = self.case(number);
        if is_stuck && wrong.is_some() {
            println!("\x0cGiven {given}");
        }
        let yours = match wrong {
            Some(Err(panic)) => Err(format!("Your code panicked: {panic}")),
            Some(outcome) => outcome,
            None if is_stuck => Err("Your code did not finish. Is there an endless loop?".into()),
            None => {
                println!("\x0cAll {CASES} cases are right.");
                exit(Verdict::Solved as i32);
            }
        };
        let verdict = if yours.is_ok() { Verdict::Wrong } else { Verdict::Stopped };
        let scenes = self.scene(self.reference).map(|expected| (expected, scene));
        let report = Report { expected: run(self.reference), yours, pitfall, scenes };
        print!("{}", report.text());
        match std::fs::write(picture, span_stage::encode_png(&report.picture())) {
            Ok(()) => println!("\nExpected, yours and the difference: {}", picture.display()),
            Err(why) => println!("\nCannot write {}: {why}", picture.display()),
        }
        exit(verdict as i32)
    }
}
