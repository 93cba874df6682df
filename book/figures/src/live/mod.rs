//! One figure of a page: all that its script may ask of a demo.

mod attempt;
mod dropping;
mod saving;

pub use saving::Download;

use crate::own_files::OwnFiles;
use crate::subjects::Subjects;
use anyhow::Result;
use ch00_canvas::color::channels;
use serde_json::Value;
use span_stage::{Input, Program, Request, Session, Settings, Widget};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// A demo that runs in a page. Errors are text to show to the reader.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Figure {
    program: Program,
    session: Session,
    /// As the page opened it.
    request: Request,
    first: Settings,
    files: OwnFiles,
    subjects: Subjects,
    arriving: Vec<(String, Vec<u8>)>,
    /// The paths that the session has read, and the name of the file that each stood for.
    used: BTreeMap<PathBuf, String>,
    /// Those names whose successors have come, and wait for other files.
    replaced: Vec<String>,
    /// Every path that has been asked for, found or not.
    asked: RefCell<BTreeSet<PathBuf>>,
}

fn text(error: impl Into<anyhow::Error>) -> String {
    format!("{:#}", error.into())
}

impl Figure {
    fn open(json: &str) -> Result<Self> {
        let json: Value = serde_json::from_str(json)?;
        let program = crate::program(json["program"].as_str().unwrap_or_default())?;
        let mut request = Request::default();
        request.scene = json["scene"].as_str().map(Into::into);
        request.flags = serde_json::from_value(json["flags"].clone())?;
        let nothing = |_: &_| Err(std::io::ErrorKind::NotFound.into());
        let session = Session::open(&program, &request, &nothing, &drop)?;
        Ok(Self {
            program,
            request,
            first: session.settings().clone(),
            session,
            files: OwnFiles::default(),
            subjects: Subjects::default(),
            arriving: Vec::new(),
            used: BTreeMap::new(),
            replaced: Vec::new(),
            asked: RefCell::default(),
        })
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Figure {
    /// Opens the `request` that `span-figures` gave for the figure's command line.
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new(request: &str) -> Result<Figure, String> {
        Self::open(request).map_err(text)
    }

    /// Draws a frame, and returns its [`status`](crate::status) as JSON.
    pub fn draw(&mut self) -> String {
        self.session.draw();
        crate::status(&self.session).to_string()
    }

    /// The same, with the counter `frame_ms`.
    pub fn draw_timed(&mut self) -> String {
        let took = self.session.draw_timed();
        let mut status = crate::status(&self.session);
        status["counters"]["frame_ms"] = took.into();
        status.to_string()
    }

    /// The last frame, as red, green, blue and alpha.
    pub fn pixels(&self) -> Vec<u8> {
        let bytes = self.session.frame().pixels().iter().map(|&color| {
            let [red, green, blue] = channels(color);
            [red, green, blue, 255]
        });
        Vec::from_iter(bytes).into_flattened()
    }

    /// Does what `--name value` does. Without a value, the control gets its default back.
    pub fn set(&mut self, name: &str, value: Option<String>) -> Result<(), String> {
        match value {
            Some(value) => self.session.settings_mut().set(name, &value).map_err(text)?,
            None => self.session.settings_mut().unset(name),
        }
        if name == "up" {
            // This lets the viewer frame the model afresh.
            self.session.update(Input::default(), None, 0.0);
        }
        Ok(())
    }

    /// Stops after so many steps.
    pub fn go_to_step(&mut self, step: usize) {
        self.session.go_to_step(step);
    }

    /// Gives the arrows the next of a diagram's points.
    pub fn hold_next(&mut self) {
        if let Some((_, Widget::Choice(held, points))) = self.session.settings().widget("hold") {
            let next = points.iter().cycle().skip_while(|point| point.0 != held).nth(1);
            self.set("hold", next.map(|point| point.0.into())).expect("it is one of the options");
        }
    }

    /// Whether there is something to drag within `reach` pixels of this one.
    pub fn has_handle_near(&self, x: f64, y: f64, reach: f64) -> bool {
        self.session.has_handle_near([x, y], reach)
    }

    /// Asks about a pixel.
    pub fn ask(&mut self, x: f64, y: f64) {
        self.session.ask([x, y]);
    }

    /// Passes input on. `keys` is right, up and the wheel; `held` is x, y and a click's slack, or
    /// nothing; `hover` is x and y, or nothing. Unless the figure `is_playing`, only what the reader
    /// moves may move.
    pub fn update(
        &mut self,
        seconds: f64,
        keys: &[f64],
        held: &[f64],
        hover: &[f64],
        is_playing: bool,
    ) {
        let mut input = Input::default();
        (input.seconds, input.hover) = (seconds, hover.first_chunk().copied());
        if let [right, up, wheel] = *keys {
            (input.arrows, input.wheel) = ([right, up], wheel);
        }
        let time = self.session.settings().spelled("time").filter(|_| !is_playing);
        self.session.update(
            input,
            held.first_chunk().copied(),
            held.get(2).copied().unwrap_or(0.0),
        );
        if time.is_some() {
            self.set("time", time).expect("it had this value before");
        }
    }

    /// Does the action that has this key. Returns whether there is one.
    pub fn press(&mut self, key: &str) -> bool {
        self.session.press(key)
    }

    /// Forgets a press that the browser has taken for a scroll.
    pub fn let_go(&mut self) {
        self.session.let_go();
    }

    /// Keeps step with the figure beside it, in every place and angle that both started with.
    pub fn follow(&mut self, leader: &Figure) {
        let theirs = leader.session.settings();
        let are_alike = self.session.scene() == leader.session.scene()
            && self.first.spelled("size") == leader.first.spelled("size")
            && self.used.is_empty()
            && leader.used.is_empty();
        for name in theirs.names().filter(|&name| are_alike && name != "step") {
            let is_a_mode =
                matches!(theirs.widget(name), Some((_, Widget::Switch(_) | Widget::Choice(..))));
            let started_alike =
                self.first.has(name) && self.first.spelled(name) == leader.first.spelled(name);
            let is_repeatable = theirs.spelled(name).is_none() && name != "ask";
            if started_alike && !is_repeatable && (!is_a_mode || name == "facing") {
                self.set(name, theirs.spelled(name)).expect("both have this control");
            }
        }
    }
}
