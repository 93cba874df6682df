//! Things that sliders move, over a chequered floor.

use crate::game::{Part, aeroplane, draw, place, scale};
use ch00_canvas::Frame;
use ch01_projection::Camera;
use glam::{DMat4, DVec2, DVec3, dvec3};
use span_stage::{Choice, Control, Counters, Demo, Input, Scene, Settings, choices};

choices! {
    enum Order for "product" {
        PlaceTurnScale = "place-turn-scale": "scale it, turn it, and then place it",
        TurnPlaceScale = "turn-place-scale": "scale it, place it, and then turn it",
        PlaceScaleTurn = "place-scale-turn": "turn it, scale it, and then place it",
    }
}

const TARGET: DVec3 = dvec3(0.0, 1.0, 0.0);

pub(crate) fn scenes() -> [Scene; 2] {
    let scene = |name, about, parts: fn(&Settings) -> Vec<Part>| {
        Scene::new(name, about, move |_| Ok(Box::new(Workbench(parts))))
            .control(Control::numbers("eye", "where the eye is", "X,Y,Z").default("1.5,5,7"))
    };
    let angle =
        |name, help, start| Control::number(name, help, -360.0..=360.0).default(start).step(15.0);
    [
        scene("placed", "an aeroplane that is scaled, turned and placed", placed)
            .preset("eye", "1,3.5,5")
            .controls([
                Control::number("east", "how far it is placed along x", -4.0..=4.0)
                    .default("2")
                    .step(1.0),
                angle("turn", "how far it is turned to the left, in degrees", "45"),
                Control::number("wings", "its scale along x, in percent", 10.0..=400.0)
                    .default("100")
                    .step(25.0),
                Control::among("the order of the matrices, as they are written", Order::ALL),
            ]),
        scene("carried", "a crane that carries an aeroplane that carries a propeller", carried)
            .controls([
                angle("crane", "how far the crane is turned, in degrees", "20"),
                angle("hook", "how far the hook is turned", "60"),
                angle("propeller", "how far the propeller is turned", "30"),
            ]),
    ]
}

fn turn(settings: &Settings, name: &str) -> DMat4 {
    DMat4::from_rotation_y(settings.number(name).to_radians())
}

fn placed(settings: &Settings) -> Vec<Part> {
    let place = place(settings.number("east"), 0.6, 0.0);
    let turn = turn(settings, "turn");
    let scale = scale(settings.number("wings") / 100.0, 1.0, 1.0);
    let matrix = match settings.get() {
        Order::PlaceTurnScale => place * turn * scale,
        Order::TurnPlaceScale => turn * place * scale,
        Order::PlaceScaleTurn => place * scale * turn,
    };
    aeroplane(0.5, 0).into_iter().map(|(part, color)| (matrix * part, color)).collect()
}

fn carried(settings: &Settings) -> Vec<Part> {
    let spin = settings.number("propeller").to_radians();
    // ANCHOR: carried
    let crane = place(0.0, 3.5, 0.0) * turn(settings, "crane");
    let hook = crane * place(3.0, -1.5, 0.0) * turn(settings, "hook");
    let mut parts = vec![
        (crane * place(0.0, -1.75, 0.0) * scale(0.4, 3.5, 0.4), 0xffd030), // the mast
        (crane * place(1.0, 0.0, 0.0) * scale(4.4, 0.3, 0.3), 0xffd030),   // the jib
        (hook * place(0.0, 0.75, 0.0) * scale(0.05, 1.5, 0.05), 0x303848), // the rope
    ];
    parts.extend(aeroplane(spin, 0).into_iter().map(|(part, color)| (hook * part, color)));
    // ANCHOR_END: carried
    parts
}

struct Workbench(fn(&Settings) -> Vec<Part>);

fn camera(settings: &Settings) -> Camera {
    Camera::look_at(settings.numbers("eye").expect("it has a default").into(), TARGET)
}

impl Demo for Workbench {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let tile = |i: i32| {
            let color = if i == 40 { 0x303848 } else { [0x86b878, 0xa8d098][i as usize % 2] };
            (place((i % 9 - 4).into(), -0.1, (i / 9 - 4).into()) * scale(1.0, 0.2, 1.0), color)
        };
        let parts = Vec::from_iter((0..81).map(tile).chain(self.0(settings)));
        draw(&parts, camera(settings), frame);
        vec![("cubes", parts.len())]
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let drag = input.pointer.map_or(DVec2::ZERO, |pointer| pointer.moved.into());
        let drag = drag * 3.0 / settings.size("size").1 as f64;
        let keys = DVec2::from(input.arrows) * input.seconds * 1.5;
        if drag != DVec2::ZERO || keys != DVec2::ZERO {
            let eye = camera(settings).orbit(keys.x - drag.x, keys.y + drag.y).eye();
            settings.set_rounded("eye", &eye.to_array(), 3);
        }
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, drag: orbit"
    }
}
