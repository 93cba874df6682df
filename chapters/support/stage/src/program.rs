//! How a chapter declares its demos.

use crate::{Action, Control, Decoder, Draft, Image, Input, Report, Settings, Work};
use anyhow::Context;
use ch00_canvas::Frame;
use std::io;
use std::path::{Path, PathBuf};

/// What a frame cost, as `(name, count)` in the order to show them.
pub type Counters = Vec<(&'static str, usize)>;

/// An open scene.
pub trait Demo {
    /// Draws the whole frame from scratch. It may have any size, and holds old pixels.
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters;

    /// Reacts to input. State that has a flag is kept in `settings`, so a flag can reproduce it.
    fn update(&mut self, _input: &Input, _settings: &mut Settings) {}

    /// Whether something that the reader has set off is still under way, and needs more frames.
    fn is_moving(&self, _settings: &Settings) -> bool {
        false
    }

    /// The frame size, where the content and not `--size` decides it.
    fn size(&self, _settings: &Settings) -> Option<(usize, usize)> {
        None
    }

    /// A few words on what the arrows and the mouse do.
    fn keys(&self, _settings: &Settings) -> &'static str {
        ""
    }

    /// What there is to say about the last frame.
    fn report(&self) -> Report {
        Report::default()
    }

    /// What it can be told to do.
    fn actions(&self, _settings: &Settings) -> &'static [Action] {
        &[]
    }

    /// Does one of those things.
    fn act(&mut self, _action: &str, _settings: &mut Settings) {}

    /// Whether a press at this pixel is its own from the start, and never a question.
    fn takes_click(&self, _at: [f64; 2], _settings: &Settings) -> bool {
        false
    }

    /// Whether there is something to drag within `reach` pixels of this one. A finger that comes
    /// down there does not scroll the page.
    fn has_handle_near(&self, _at: [f64; 2], _reach: f64, _settings: &Settings) -> bool {
        false
    }

    /// Whether this pixel of the last frame shows the scene, and not a panel or a chart.
    fn is_scene_at(&self, _pixel: (i32, i32), _settings: &Settings) -> bool {
        true
    }

    /// What the reader has made, if it is an editor.
    fn work(&mut self) -> Option<&mut dyn Work> {
        None
    }
}

/// A mistake on the command line, as opposed to one in a file. The program exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(String);

impl UsageError {
    /// An error with this message.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// What a scene is given when it opens.
#[non_exhaustive]
pub struct Opening<'a> {
    /// The controls as the command line left them.
    pub settings: &'a Settings,
    /// The reader's own files.
    pub files: &'a [PathBuf],
    /// Fetches one of those files, or one that it refers to.
    pub read: &'a dyn Fn(&Path) -> io::Result<Vec<u8>>,
    /// Reports a problem that the scene can be drawn in spite of.
    pub warn: &'a dyn Fn(String),
    /// For an editor: a file as the reader left it, with edits that were never saved.
    pub kept: &'a dyn Fn(&Path) -> Option<Draft>,
    pub(crate) decoder: Decoder,
}

impl Opening<'_> {
    /// Reads and decodes an image. The error names the file.
    pub fn image(&self, path: &Path) -> anyhow::Result<Image> {
        let decode = || self.decoder.decode_file(path, &(self.read)(path)?);
        decode().with_context(|| path.display().to_string())
    }
}

type Open = dyn Fn(&Opening) -> anyhow::Result<Box<dyn Demo>>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Files {
    Refused,
    Optional,
    Needed,
}

/// Something to look at, with the controls that apply to it.
pub struct Scene {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) controls: Vec<Control>,
    pub(crate) files: Files,
    extensions: Vec<&'static str>,
    pub(crate) open: Box<Open>,
}

impl Scene {
    /// A scene whose only control is `--size`.
    pub fn new(
        name: &'static str,
        about: &'static str,
        open: impl Fn(&Opening) -> anyhow::Result<Box<dyn Demo>> + 'static,
    ) -> Self {
        let size = Control::size("size", "the frame, in pixels").default("640x360");
        Self {
            name,
            about,
            controls: vec![size],
            files: Files::Refused,
            extensions: Vec::new(),
            open: Box::new(open),
        }
    }

    /// Adds a control, or replaces the one with the same name.
    pub fn control(mut self, control: Control) -> Self {
        match self.controls.iter_mut().find(|known| known.name == control.name) {
            Some(known) => *known = control,
            None => self.controls.push(control),
        }
        self
    }

    /// Adds each of these in turn.
    pub fn controls(self, controls: impl IntoIterator<Item = Control>) -> Self {
        controls.into_iter().fold(self, Self::control)
    }

    /// Changes the default of a control, `size` included. Panics if the scene has none so named.
    pub fn preset(self, name: &str, text: &str) -> Self {
        let known = self.controls.iter().find(|control| control.name == name);
        let control = known.unwrap_or_else(|| panic!("no control `{name}` to preset")).clone();
        self.control(control.default(text))
    }

    /// Lets the reader give files to this scene.
    pub fn takes_files(self) -> Self {
        Self { files: Files::Optional, ..self }
    }

    /// Makes this a scene that shows only the reader's files.
    pub fn needs_files(self) -> Self {
        Self { files: Files::Needed, ..self }
    }

    /// Adds kinds of file that it takes, by their extensions. Of the files that are dropped on a
    /// figure, the others are only there for those to refer to.
    pub fn opening(mut self, extensions: &[&'static str]) -> Self {
        self.extensions.extend(extensions);
        self
    }

    /// The name that `--scene` takes.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

/// A chapter's program.
pub struct Program {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) scenes: Vec<Scene>,
}

impl Program {
    /// The default scene is the first, or, when files are given, the first that takes them.
    pub fn new(
        name: &'static str,
        about: &'static str,
        scenes: impl IntoIterator<Item = Scene>,
    ) -> Self {
        Self { name, about, scenes: scenes.into_iter().collect() }
    }

    /// The extensions of the files that its scenes [open](Scene::opening).
    pub fn extensions(&self) -> Vec<&'static str> {
        self.scenes.iter().flat_map(|scene| scene.extensions.clone()).collect()
    }

    /// The name of its package.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The scene to give files to: `current` if it takes any, or else the first that does.
    pub fn scene_for_files(&self, current: &str) -> Option<&'static str> {
        let willing = self.scenes.iter().filter(|scene| scene.files != Files::Refused);
        willing.map(Scene::name).min_by_key(|name| *name != current)
    }

    /// The scenes that open without a file.
    pub fn built_in_scenes(&self) -> impl Iterator<Item = &Scene> {
        self.scenes.iter().filter(|scene| scene.files != Files::Needed)
    }
}
