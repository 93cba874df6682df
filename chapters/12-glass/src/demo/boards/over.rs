//! Two layers, in either order.

use crate::Layer;
use ch00_canvas::color::channels;
use ch10_light::Encoding;
use glam::{DVec2, DVec3, dvec2};
use span_stage::sketch::{Align, Axes, GREEN, INK, MUTED, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const SLIDERS: [Axes; 2] =
    [Axes::new([140.0, 272.0], [180.0, 1.0]), Axes::new([490.0, 272.0], [180.0, 1.0])];
const COLORS: [u32; 2] = [RED, GREEN];

pub(super) fn scene() -> Scene {
    let handle = |i: usize, name, help| {
        Handle::new(name, help, COLORS[i], SLIDERS[i], [0.5, 0.0]).within(
            [0.0; 2],
            [1.0, 0.0],
            0.05,
        )
    };
    let handles =
        [handle(0, "red", "the red layer's alpha"), handle(1, "green", "the green one's")];
    Scene::board("over", "two layers, blended in either order", 300, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let layers = [Layer::new(DVec3::X, handles[0].x), Layer::new(DVec3::Y, handles[1].x)];
    for (front, title) in ["red over green", "green over red"].into_iter().enumerate() {
        let place = |x: f64, y: f64| dvec2(30.0 + 345.0 * front as f64 + x, 40.0 + y);
        let both = layers[front].over(layers[1 - front].over(DVec3::ZERO));
        let patches = [
            ([0.0, 0.0, 315.0, 200.0], DVec3::ZERO),
            ([30.0, 20.0, 200.0, 140.0], layers[0].over(DVec3::ZERO)),
            ([115.0, 60.0, 285.0, 180.0], layers[1].over(DVec3::ZERO)),
            ([115.0, 60.0, 200.0, 140.0], both),
        ];
        for ([left, top, right, bottom], light) in patches {
            sketch.rectangle(
                place(left, top),
                place(right, bottom),
                Encoding::Srgb.encode(light),
                1.0,
            );
        }
        sketch.label(place(157.0, -18.0), Align::Centre, INK, title);
        let [red, green, _] = channels(Encoding::Srgb.encode(both));
        report.note(title, format!("{:.2}, {:.2}, 0 (sRGB {red}, {green}, 0)", both.x, both.y));
    }
    for (i, slider) in SLIDERS.iter().enumerate() {
        sketch.line(slider.at(0.0, 0.0), slider.at(1.0, 0.0), 2.0, MUTED);
        sketch.label(
            slider.at(-0.1, 0.0),
            Align::Right,
            COLORS[i],
            &format!("alpha {:.2}", handles[i].x),
        );
    }
    Counters::new()
}
