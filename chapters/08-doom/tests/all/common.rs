//! A session of the program on WADs that are in memory, and someone to walk about in it.

use ch08_doom::demo::program;
use span_stage::{Input, Session};
use std::cell::RefCell;

pub(crate) struct Visit {
    pub(crate) session: Session,
    pub(crate) warnings: Vec<String>,
}

impl Visit {
    /// The files are called 0, 1 and so on. Without any, it is a visit to the cloister.
    pub(crate) fn new(files: &[&[u8]], flags: &str) -> Self {
        let names = (0..files.len()).map(|n| n.to_string());
        let words = names.chain(flags.split_whitespace().map(String::from));
        let (request, warnings) =
            (span_stage::parse(&program(), words).unwrap(), RefCell::new(vec![]));
        let read = |path: &std::path::Path| {
            Ok(files[path.to_str().unwrap().parse::<usize>().unwrap()].to_vec())
        };
        let session =
            Session::open(&program(), &request, &read, &|it| warnings.borrow_mut().push(it));
        let mut session = session.unwrap_or_else(|why| panic!("{flags}: {why:#}"));
        session.draw();
        Self { session, warnings: warnings.take() }
    }

    /// Holds the arrows for so long.
    pub(crate) fn hold(&mut self, arrows: [f64; 2], seconds: f64) -> [f64; 2] {
        let mut input = Input::default();
        (input.arrows, input.seconds) = (arrows, 0.05);
        (0..(seconds * 20.0).round() as u32).for_each(|_| self.session.update(input, None, 0.0));
        self.session.draw();
        self.session.settings().numbers("at").unwrap()
    }

    /// Staggers about, trying every door. Returns each place at which a frame was drawn.
    pub(crate) fn stagger(&mut self, turns: u32) -> Vec<[f64; 2]> {
        let stretch = |n: u32| {
            let dice = n.wrapping_mul(0x9e37_79b9).rotate_left(9).wrapping_mul(0x85eb_ca6b) >> 16;
            self.session.press("E");
            self.hold(
                [f64::from(dice % 3) - 1.0, f64::from(dice % 7 < 6)],
                0.1 * f64::from(1 + dice % 11),
            )
        };
        (0..turns).map(stretch).collect()
    }

    pub(crate) fn counter(&self, name: &str) -> usize {
        self.session.counters().iter().find(|(known, _)| *known == name).unwrap().1
    }
}
