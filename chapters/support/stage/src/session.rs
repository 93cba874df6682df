//! A scene that is open. The window, the tests and the book's pages all drive one of these.

use crate::click::{Gesture, Press};
use crate::control::{ASK, STEP, STEPS};
use crate::program::Files;
use crate::question::{self, Unspoiled};
use crate::{Action, Counters, Demo, Draft, Input, Opening, Program, Report, Settings};
use crate::{UsageError, Work, milliseconds};
use ch00_canvas::Frame;
use std::io;
use std::path::{Path, PathBuf};

/// What to open: a command line, taken apart.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// Left out, the first scene that suits the files.
    pub scene: Option<String>,
    /// The reader's own files.
    pub files: Vec<PathBuf>,
    /// The scene's controls, as `(name, text)`.
    pub flags: Vec<(String, String)>,
}

/// A demo, its settings and the frame that it last drew.
pub struct Session {
    /// The command up to its flags.
    words: Vec<String>,
    scene: &'static str,
    settings: Settings,
    demo: Box<dyn Demo>,
    frame: Frame,
    counters: Counters,
    press: Press,
    unspoiled: Option<Unspoiled>,
}

impl Session {
    /// Opens a scene. `read` fetches its files, and `warn` hears what it is drawn in spite of.
    pub fn open(
        program: &Program,
        request: &Request,
        read: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
        warn: &dyn Fn(String),
    ) -> anyhow::Result<Self> {
        Self::restore(program, request, read, warn, &|_| None)
    }

    /// The same, with the edits that were [`kept`](Opening::kept) of an earlier session.
    pub fn restore(
        program: &Program,
        request: &Request,
        read: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
        warn: &dyn Fn(String),
        kept: &dyn Fn(&Path) -> Option<Draft>,
    ) -> anyhow::Result<Self> {
        let files = &request.files[..];
        let index = choose_scene(program, request.scene.as_deref(), !files.is_empty())?;
        let scene = &program.scenes[index];
        let mut settings = Settings::new(&scene.controls);
        for (name, text) in &request.flags {
            if !settings.has(name) {
                let message = format!("the scene '{}' has no --{name}", scene.name);
                return Err(UsageError::new(message).into());
            }
            settings.set(name, text)?;
        }
        let decoder = crate::Decoder::default();
        let demo =
            (scene.open)(&Opening { settings: &settings, files, read, warn, kept, decoder })?;
        question::check(&settings, frame_size(&*demo, &settings))?;

        let mut words = Vec::from(["cargo", "run", "-p", program.name, "--"].map(String::from));
        words.extend(files.iter().map(|file| quoted(&file.to_string_lossy())));
        if index != choose_scene(program, None, !files.is_empty())? {
            words.push(format!("--scene {}", scene.name));
        }
        Ok(Self {
            words,
            scene: scene.name,
            settings,
            demo,
            frame: Frame::new(0, 0),
            counters: Counters::new(),
            press: Press::default(),
            unspoiled: None,
        })
    }

    /// Draws the frame anew.
    pub fn draw(&mut self) {
        let size = frame_size(&*self.demo, &self.settings);
        if size != (self.frame.width(), self.frame.height()) {
            self.frame = Frame::new(size.0, size.1);
        }
        self.unspoiled = Unspoiled::of(&mut *self.demo, &self.settings, &mut self.frame);
        self.counters = self.demo.draw(&self.settings, &mut self.frame);
    }

    /// The same, and returns the milliseconds that the picture took. An answer is work of another
    /// kind, so while a pixel is asked, the picture is drawn and timed without it first.
    pub fn draw_timed(&mut self) -> f64 {
        let with_question = self.settings.asked().map(|_| self.settings.clone());
        self.settings.unset(ASK);
        let start = milliseconds();
        self.draw();
        let took = milliseconds() - start;
        if let Some(settings) = with_question {
            self.settings = settings;
            let timed = std::mem::take(&mut self.counters);
            self.draw();
            self.counters.retain(|(name, _)| timed.iter().all(|(known, _)| known != name));
            self.counters.splice(0..0, timed);
        }
        took
    }

    /// Passes input on. `held` is where the mouse is held down, in the frame's pixels; a press
    /// that is soon let go, within `slack` pixels of where it began, asks about that pixel.
    pub fn update(&mut self, mut input: Input, held: Option<[f64; 2]>, slack: f64) {
        let is_taken = held.is_some_and(|at| self.demo.takes_click(at, &self.settings));
        let may_ask = self.settings.has(ASK) && !is_taken;
        match self.press.follow(held, input.seconds, may_ask.then_some(slack)) {
            Gesture::Nothing => {}
            Gesture::Click(at) => self.ask(at),
            Gesture::Drag(pointer) => input.pointer = Some(pointer),
        }
        self.demo.update(&input, &mut self.settings);
    }

    /// Whether there is something to drag within `reach` pixels of this one.
    pub fn has_handle_near(&self, at: [f64; 2], reach: f64) -> bool {
        self.demo.has_handle_near(at, reach, &self.settings)
    }

    /// Whether the demo needs more frames, even without input.
    pub fn is_moving(&self) -> bool {
        self.demo.is_moving(&self.settings)
    }

    /// What the demo can be told to do just now.
    pub fn actions(&self) -> &'static [Action] {
        self.demo.actions(&self.settings)
    }

    /// Does the action that has this [key](Action::key). Returns whether there is one.
    pub fn press(&mut self, key: &str) -> bool {
        let action = self.actions().iter().find(|action| action.key == key);
        action.inspect(|action| self.demo.act(action.name, &mut self.settings)).is_some()
    }

    /// What the reader has made, if the demo is an editor.
    pub fn work(&mut self) -> Option<&mut dyn Work> {
        self.demo.work()
    }

    /// Forgets a press that turned out to be something else, such as the start of a scroll.
    pub fn let_go(&mut self) {
        self.press = Press::Lifted;
    }

    /// Asks about the pixel of the frame that is nearest to `at`, if the scene answers questions.
    pub fn ask(&mut self, [x, y]: [f64; 2]) {
        let within = |at: f64, size: usize| at.floor().min(size as f64 - 1.0).max(0.0);
        let pixel = [within(x, self.frame.width()), within(y, self.frame.height())];
        if self.settings.has(ASK) {
            self.settings.set_numbers(ASK, &pixel);
        }
    }

    /// How many steps the last frame took, and how many there are, if the scene can be stepped.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let all = self.counter(STEPS)?;
        Some((self.settings.step().map_or(all, |step| step.min(all)), all))
    }

    /// Stops the following frames after so many steps. The last step stands for "all", so that
    /// the picture stays whole when it comes to need more.
    pub fn go_to_step(&mut self, step: usize) {
        match self.progress() {
            Some((_, all)) if step < all => self.settings.set_numbers(STEP, &[step as f64]),
            _ => self.settings.unset(STEP),
        }
    }

    /// The command that opens a window on this very state.
    pub fn command(&self) -> String {
        let flags = self.settings.changed().into_iter().map(|(name, text)| match text {
            Some(text) if self.settings.is_text(name) => format!("--{name} {}", quoted(&text)),
            Some(text) => format!("--{name} {text}"),
            None => format!("--{name}"),
        });
        let words: Vec<_> = self.words.iter().cloned().chain(flags).collect();
        words.join(" ").trim_end_matches(" --").to_owned()
    }

    /// The name of the scene.
    pub fn scene(&self) -> &'static str {
        self.scene
    }

    /// What the controls are set to.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The controls, to change them.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// The last frame drawn.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What it cost.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }

    fn counter(&self, name: &str) -> Option<usize> {
        self.counters.iter().find(|(known, _)| *known == name).map(|(_, count)| *count)
    }

    /// What the demo has to say about it.
    pub fn report(&self) -> Report {
        let mut report = self.demo.report();
        let Some(pixel) = self.settings.asked() else { return report };
        if !self.demo.is_scene_at(pixel, &self.settings) {
            report.answer = Some(question::off_the_scene());
        } else if let Some((answer, right)) = report.answer.as_mut().zip(self.unspoiled.as_ref()) {
            right.amend(answer, &self.frame, pixel);
        }
        report
    }

    /// A few words on what the arrows and the mouse do.
    pub fn keys(&self) -> &'static str {
        self.demo.keys(&self.settings)
    }
}

fn frame_size(demo: &dyn Demo, settings: &Settings) -> (usize, usize) {
    demo.size(settings).unwrap_or_else(|| settings.size("size"))
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

fn choose_scene(
    program: &Program,
    name: Option<&str>,
    has_files: bool,
) -> Result<usize, UsageError> {
    let unfit = if has_files { Files::Refused } else { Files::Needed };
    let found = program
        .scenes
        .iter()
        .position(|scene| scene.files != unfit && name.is_none_or(|name| name == scene.name));
    found.ok_or_else(|| {
        let who = name.map_or(program.name.to_owned(), |name| format!("the scene '{name}'"));
        UsageError::new(format!("{who} {} FILE", if has_files { "takes no" } else { "needs a" }))
    })
}
