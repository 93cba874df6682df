//! A diagram with points to drag. Each point is a flag, so a command can put it back.

use crate::sketch::{Axes, BACKDROP, INK, Sketch, WIDTH};
use crate::{Control, Counters, Demo, Input, Report, Scene, Settings};
use ch00_canvas::{Color, Frame};
use glam::{DVec2, dvec2};

/// The control that says which handle the arrows move.
const HOLD: &str = "hold";
const UNITS_A_SECOND: f64 = 120.0;

/// A point that the reader can drag.
#[derive(Clone, Debug)]
pub struct Handle {
    name: &'static str,
    help: &'static str,
    color: Color,
    axes: Axes,
    start: DVec2,
    low: DVec2,
    high: DVec2,
    grain: f64,
}

impl Handle {
    /// A point with the flag `--name`, which stays at `start` until it is given room.
    pub fn new(
        name: &'static str,
        help: &'static str,
        color: Color,
        axes: Axes,
        start: [f64; 2],
    ) -> Self {
        let start = DVec2::from(start);
        Self { name, help, color, axes, start, low: start, high: start, grain: 1.0 }
    }

    /// Lets it move between two corners, in multiples of `grain`. If they leave it only one
    /// direction, its flag takes only that one number.
    pub fn within(self, low: [f64; 2], high: [f64; 2], grain: f64) -> Self {
        Self { low: low.into(), high: high.into(), grain, ..self }
    }

    fn only_axis(&self) -> Option<usize> {
        (0..2).find(|axis| self.low[1 - axis] == self.high[1 - axis])
    }

    fn control(&self) -> Control {
        let Self { name, help, start, low, high, .. } = *self;
        match self.only_axis() {
            Some(axis) => Control::number(name, help, low[axis]..=high[axis])
                .default(&start[axis].to_string()),
            None => {
                Control::numbers(name, help, "X,Y").default(&format!("{},{}", start.x, start.y))
            }
        }
    }

    fn value(&self, settings: &Settings) -> DVec2 {
        let value = match self.only_axis() {
            Some(_) => DVec2::splat(settings.number(self.name)),
            None => settings.numbers(self.name).map_or(self.start, DVec2::from),
        };
        value.clamp(self.low, self.high)
    }

    fn put(&self, value: DVec2, settings: &mut Settings) {
        let value =
            ((value / self.grain).round() * self.grain).clamp(self.low, self.high).to_array();
        let numbers = self.only_axis().map_or(&value[..], |axis| &value[axis..=axis]);
        settings.set_rounded(self.name, numbers, 6);
    }
}

/// Draws a diagram, given the value of each handle.
pub type Draw = fn(&mut Sketch, &[DVec2], &Settings, &mut Report) -> Counters;

impl Scene {
    /// A scene that is a diagram, [`WIDTH`] by `height` units, with `handles` drawn over it.
    pub fn board(
        name: &'static str,
        about: &'static str,
        height: u32,
        handles: &[Handle],
        draw: Draw,
    ) -> Self {
        let options: Vec<_> = handles.iter().map(|handle| (handle.name, handle.help)).collect();
        let hold = Control::choice(HOLD, "the point that the arrows move", &options);
        let (controls, handles) = (handles.iter().map(Handle::control), handles.to_vec());
        let scene = Self::new(name, about, move |_| {
            let (handles, height, report) = (handles.clone(), height.into(), Report::default());
            Ok(Box::new(Board { handles, height, draw, report, gliding: None }))
        });
        scene.controls(controls).control(hold).preset("size", &format!("{WIDTH}x{height}"))
    }
}

struct Board {
    handles: Vec<Handle>,
    height: f64,
    draw: Draw,
    report: Report,
    /// Where the arrows have taken the held handle, between two multiples of its grain.
    gliding: Option<DVec2>,
}

impl Board {
    fn scale(&self, settings: &Settings) -> f64 {
        let (width, height) = settings.size("size");
        (width as f64 / WIDTH).min(height as f64 / self.height)
    }

    fn held(&self, settings: &Settings) -> &Handle {
        let found = self.handles.iter().find(|handle| handle.name == settings.choice(HOLD));
        found.expect("the control lists the handles")
    }
}

impl Demo for Board {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        frame.clear(BACKDROP);
        self.report = Report::default();
        let mut sketch = Sketch::new(frame, self.scale(settings));
        let values: Vec<_> = self.handles.iter().map(|handle| handle.value(settings)).collect();
        let counters = (self.draw)(&mut sketch, &values, settings, &mut self.report);
        for (handle, value) in self.handles.iter().zip(values) {
            let is_held = handle.name == settings.choice(HOLD);
            sketch.dot(handle.axes.place(value), 5.0, handle.color);
            let (width, color) = if is_held { (2.5, INK) } else { (1.5, handle.color) };
            sketch.ring(handle.axes.place(value), 11.0, width, color);
        }
        counters
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        if let Some(pointer) = input.pointer {
            let [at, moved] =
                [pointer.at, pointer.moved].map(|v| DVec2::from(v) / self.scale(settings));
            if pointer.pressed {
                let away = |h: &&Handle| h.axes.place(h.value(settings)).distance(at - moved);
                let nearest = self.handles.iter().min_by(|a, b| away(a).total_cmp(&away(b)));
                let nearest = nearest.expect("a board has handles").name;
                settings.set(HOLD, nearest).expect("the control lists the handles");
            }
            let held = self.held(settings);
            held.put(held.axes.value(at), settings);
        }
        let push = dvec2(input.arrows[0], -input.arrows[1]);
        let (before, held) = (self.gliding, self.held(settings));
        let unit = held.axes.place(DVec2::ONE) - held.axes.place(DVec2::ZERO);
        self.gliding = (push != DVec2::ZERO).then(|| {
            // However short a tap is, it moves the handle by one grain.
            let value = before
                .map_or(held.value(settings) + push * unit.signum() * held.grain, |value| {
                    value + push * UNITS_A_SECOND * input.seconds / unit
                });
            held.put(value, settings);
            value.clamp(held.low, held.high)
        });
    }

    fn has_handle_near(&self, at: [f64; 2], reach: f64, settings: &Settings) -> bool {
        let place = |it: &Handle| it.axes.place(it.value(settings)) * self.scale(settings);
        self.handles.iter().any(|handle| place(handle).distance(at.into()) <= reach)
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Drag, arrows: move a ringed point"
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
