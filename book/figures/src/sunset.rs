//! Chapter 0 is older than the stage. This gives its picture a place on it, for the book's sake.

use ch00_canvas::Frame;
use span_stage::{Counters, Demo, Input, Program, Scene, Settings};

pub(crate) fn program() -> Program {
    let scene =
        Scene::new("sunset", "a sun over the sea", |_| Ok(Box::new(Sunset { seconds: 0.0 })));
    Program::new("ch00-canvas", "Fills a frame.", [scene.preset("size", "720x405")])
}

struct Sunset {
    seconds: f64,
}

impl Demo for Sunset {
    fn draw(&mut self, _: &Settings, frame: &mut Frame) -> Counters {
        ch00_canvas::sunset(frame, self.seconds);
        Counters::new()
    }

    fn update(&mut self, input: &Input, _: &mut Settings) {
        self.seconds += input.seconds;
    }
}
