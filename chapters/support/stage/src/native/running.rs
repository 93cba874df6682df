//! A scene that is open: its demo, its settings and its frame.

use super::flags::Request;
use crate::program::Files;
use crate::{Counters, Demo, Opening, Program, Settings};
use ch00_canvas::Frame;
use std::path::PathBuf;

pub(super) struct Running {
    pub(super) scene: usize,
    pub(super) settings: Settings,
    pub(super) demo: Box<dyn Demo>,
    pub(super) frame: Frame,
}

impl Running {
    pub(super) fn open(program: &Program, request: &Request) -> anyhow::Result<Self> {
        let mut settings = Settings::new(&program.scenes[request.scene].controls);
        for (name, text) in &request.flags {
            settings.set(name, text)?;
        }
        Self::start(program, request.scene, settings, &request.files)
    }

    /// Opens the next scene, or the one before. It gets the command line's `--size`; the other
    /// flags were meant for the scene that they were given with.
    pub(super) fn neighbour(
        &self,
        program: &Program,
        request: &Request,
        forward: bool,
    ) -> anyhow::Result<Self> {
        let count = program.scenes.len();
        let scene = (1..count)
            .map(|steps| (self.scene + if forward { steps } else { count - steps }) % count)
            .find(|&i| program.scenes[i].files != Files::Needed || !request.files.is_empty())
            .unwrap_or(self.scene);
        if scene == request.scene {
            return Self::open(program, request);
        }
        let mut settings = Settings::new(&program.scenes[scene].controls);
        if let Some((name, text)) = request.flags.iter().find(|(name, _)| *name == "size") {
            settings.set(name, text)?;
        }
        let refuses_files = program.scenes[scene].files == Files::Refused;
        Self::start(program, scene, settings, if refuses_files { &[] } else { &request.files })
    }

    fn start(
        program: &Program,
        scene: usize,
        settings: Settings,
        files: &[PathBuf],
    ) -> anyhow::Result<Self> {
        let demo = (program.scenes[scene].open)(&Opening {
            settings: &settings,
            files,
            read: &|path| std::fs::read(path),
            warn: &|message| eprintln!("warning: {message}"),
        })?;
        Ok(Self { scene, settings, demo, frame: Frame::new(0, 0) })
    }

    pub(super) fn draw(&mut self) -> Counters {
        let size = self.demo.size(&self.settings).unwrap_or_else(|| self.settings.size("size"));
        if size != (self.frame.width(), self.frame.height()) {
            self.frame = Frame::new(size.0, size.1);
        }
        self.demo.draw(&self.settings, &mut self.frame)
    }
}
