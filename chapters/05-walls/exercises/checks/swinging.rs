//! One wall that turns slowly to and fro.

use crate::scenes;
use ch00_canvas::Frame;
use ch03_zbuffer::Texture;
use ch05_walls::Trapezoid;
use span_stage::{Control, Counters, Demo, Input, Program, Scene, Settings};

/// `draw` is given the wall, and chapter 5's texture of this name.
pub(super) fn program(
    texture: &'static str,
    size: &str,
    draw: impl Fn(&mut Frame, Trapezoid, &Texture) + Copy + 'static,
) -> Program {
    let scene = Scene::new("wall", "a wall that swings", move |_| {
        let texture = ch05_walls::art::texture(texture).expect("it is built in");
        Ok(Box::new(Swinging(texture, draw)))
    });
    let time = Control::number("time", "seconds for which it has swung", 0.0..=1e9).default("0");
    scenes::program([scene.control(time).preset("size", size)])
}

struct Swinging<F>(Texture, F);

impl<F: Fn(&mut Frame, Trapezoid, &Texture)> Demo for Swinging<F> {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let (width, height) = (frame.width() as f64, frame.height() as f64);
        let turn = 1.1 * (settings.number("time") / 3.0).cos();
        let (lz, rz) = (2.0 - turn, 2.0 + turn);
        let [lt, lb, rt, rb] = [-lz, lz, -rz, rz].map(|z| (0.5 + 0.42 / z) * height);
        let wall = Trapezoid { left: 0.1 * width, right: 0.9 * width, lt, lb, rt, rb, lz, rz };
        frame.clear(0x2c3350);
        self.1(frame, wall, &self.0);
        Counters::new()
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        settings.set_rounded("time", &[settings.number("time") + input.seconds], 3);
    }
}
