//! What a lit chapter is asked to do, and what it keeps between frames.

use super::options::{NormalMaps, Shading, View};
use crate::{Light, LitModel, ShadowMap};
use ch00_canvas::Frame;
use ch01_projection::{Model, Shot};
use span_stage::{Counters, Report, Settings};

/// One frame to draw. While the reader drags, it may be smaller than the settings say.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Job<'a> {
    /// What to draw.
    pub model: &'a Model,
    /// From where.
    pub shot: Shot,
    /// Under which light.
    pub light: Light,
    /// The flags.
    pub settings: &'a Settings,
    /// The pixel to explain.
    pub asked: Option<(i32, i32)>,
    /// Whether it is such a smaller frame, whose edges are not worth much care.
    pub is_rough: bool,
}

impl Job<'_> {
    /// Whether anything will look at the shadow map.
    pub fn needs_shadows(&self) -> bool {
        let is_shown = match self.settings.chosen() {
            Some(View::Shaded) => self.settings.get::<Shading>() == Shading::Lit,
            view => view == Some(View::Shadow),
        };
        is_shown || self.settings.switch("beside")
    }

    /// Takes the normal maps off a model, if `--normal-maps` says so.
    pub fn choose_maps(&self, model: &mut LitModel) {
        if self.settings.get::<NormalMaps>() == NormalMaps::Off {
            model.triangles.iter_mut().for_each(|triangle| triangle.material.normal_map = None);
        }
    }
}

/// A lit chapter's way of drawing a model.
pub trait Technique {
    /// Draws the shadow map if the job [needs it](Job::needs_shadows), and then the whole frame.
    fn draw(&mut self, job: &Job, shadows: &mut ShadowMap, frame: &mut Frame)
    -> (Counters, Report);

    /// Refuses flags that cannot go together.
    fn check(&self, _settings: &Settings) -> anyhow::Result<()> {
        Ok(())
    }

    /// Whether it draws cut-outs and glass as such.
    fn shows_opacity(&self) -> bool {
        false
    }

    /// Moves whatever moves by itself.
    fn pass_time(&self, _seconds: f64, _settings: &mut Settings) {}
}

/// Something that is slow to make, kept for as long as the flags that it was made for.
pub struct Prepared<T>(Option<(Vec<Option<String>>, T)>);

impl<T> Default for Prepared<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Prepared<T> {
    /// Calls `make` if one of the `flags`, the pitfall or `--normal-maps` has changed.
    pub fn get(&mut self, settings: &Settings, flags: &[&str], make: impl FnOnce() -> T) -> &T {
        let flags = flags.iter().chain(&["pitfall", "normal-maps"]).filter(|it| settings.has(it));
        let values = Vec::from_iter(flags.map(|flag| settings.spelled(flag)));
        self.0.take_if(|(known, _)| *known != values);
        &self.0.get_or_insert_with(|| (values, make())).1
    }
}
