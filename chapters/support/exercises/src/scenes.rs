//! The chapters' scenes, with room in them for a reader's function.

use ch00_canvas::Frame;
use ch01_projection::viewer::{PaintersList, Renderer, View, mesh_scenes};
use ch01_projection::{Model, Shot};
use span_stage::sketch::Sketch;
use span_stage::{Control, Counters, Demo, Input, Program, Report, Scene, Settings};

pub(crate) fn program(scenes: impl IntoIterator<Item = Scene>) -> Program {
    Program::new("exercise", "Draws a chapter's scene through your function.", scenes)
}

/// A diagram that moves by itself. `draw` is given the seconds for which it has.
pub(crate) fn diagram(
    about: &'static str,
    draw: impl Fn(&mut Frame, f64) + Copy + 'static,
) -> Program {
    let scene = Scene::new("diagram", about, move |_| Ok(Box::new(Diagram(draw))));
    let time = Control::number("time", "seconds for which it has moved", 0.0..=1e9).default("0");
    program([scene.control(time).preset("size", "720x432")])
}

struct Diagram<F>(F);

impl<F: Fn(&mut Frame, f64)> Demo for Diagram<F> {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        self.0(frame, settings.number("time"));
        Counters::new()
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        settings.set_rounded("time", &[settings.number("time") + input.seconds], 3);
    }
}

/// What one frame of a model is drawn from.
pub(crate) struct Sitting<'a> {
    pub(crate) model: &'a Model,
    pub(crate) shot: &'a Shot,
    pub(crate) settings: &'a Settings,
}

/// Scenes for the painter of chapters 1 and 2. `paint` sets the list up, and paints from it.
pub(crate) fn painted(
    names: &[&str],
    paint: impl Fn(&mut PaintersList, &Sitting, &mut Frame) -> Counters + Copy + 'static,
) -> Vec<Scene> {
    let controls = [
        Control::among("what a pixel shows", &[View::Shaded, View::Faces, View::Overdraw]),
        Control::steps("stop after this many triangles"),
    ];
    mesh_scenes(names, &controls, move |_| Box::new(Painted(PaintersList::default(), paint)))
}

/// Scenes with only a camera. `prepare` makes, for a model, the function that draws it on its sky.
pub(crate) fn plain<F: Fn(&Sitting, &mut Frame) + 'static>(
    names: &[&str],
    prepare: impl Fn(&Model) -> F + 'static,
) -> Vec<Scene> {
    mesh_scenes(names, &[], move |model| {
        let draw = prepare(model);
        let paint = move |_: &mut PaintersList, sitting: &Sitting, frame: &mut Frame| {
            sitting.model.draw_sky(frame);
            draw(sitting, frame);
            Counters::new()
        };
        Box::new(Painted(PaintersList::default(), paint))
    })
}

struct Painted<F>(PaintersList, F);

impl<F: Fn(&mut PaintersList, &Sitting, &mut Frame) -> Counters> Renderer for Painted<F> {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        self.1(&mut self.0, &Sitting { model, shot, settings }, frame)
    }

    fn draw_beside(&mut self, model: &Model, shot: &Shot, _: &Settings, sketch: &mut Sketch) {
        self.0.draw_beside(model, shot, sketch);
    }

    fn report(&self) -> Report {
        self.0.report()
    }
}
