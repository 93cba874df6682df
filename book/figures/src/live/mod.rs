//! One figure of a page: all that its script may ask of a demo.

mod dropping;

use crate::downloads::{Download, Downloads};
use crate::own_files::OwnFiles;
use anyhow::Result;
use ch00_canvas::color::channels;
use serde_json::Value;
use span_stage::{Input, Program, Request, Session, Settings, Widget};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// A demo that runs in a page. Errors are text to show to the reader.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Figure {
    program: Program,
    session: Session,
    /// As the page opened it.
    first: Settings,
    files: OwnFiles,
    arriving: OwnFiles,
    downloads: Downloads,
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
        let (files, arriving) = (OwnFiles::default(), OwnFiles::default());
        let session = Session::open(&program, &request, &|path| files.read(path), &|_| {})?;
        let (first, downloads) = (session.settings().clone(), Downloads::default());
        Ok(Self { program, first, session, files, arriving, downloads })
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
            Some(value) => return self.session.settings_mut().set(name, &value).map_err(text),
            None => self.session.settings_mut().unset(name),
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

    /// Whether the reader has made edits, and not saved them.
    pub fn is_unsaved(&mut self) -> bool {
        self.session.work().is_some_and(|work| work.is_unsaved())
    }

    /// The reader's work, if they have just asked to save it.
    pub fn take_downloads(&mut self) -> Result<Vec<Download>, String> {
        let Some(work) = self.session.work() else { return Ok(Vec::new()) };
        if work.take_wish_to_save() { self.downloads.of(work) } else { Ok(Vec::new()) }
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
            && self.files.is_empty()
            && leader.files.is_empty();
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
