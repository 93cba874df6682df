//! A point among texels, and the four that it is blended from.

use crate::Level;
use ch00_canvas::Image;
use ch10_light::{Encoding, Wrap};
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, BACKDROP, INK, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const TEXELS: Axes = Axes::new([24.0, 30.0], [80.0, 80.0]);
/// From the texels to their blend.
const ASIDE: DVec2 = dvec2(352.0, 0.0);
#[rustfmt::skip]
const COLORS: [u32; 12] = [
    0x284890, 0x284890, 0xf0b020, 0xf8f0e0,
    0x284890, 0xd03028, 0xf8f0e0, 0x309860,
    0x101828, 0x284890, 0x309860, 0x309860,
];

pub(super) fn scene() -> Scene {
    let point = Handle::new("point", "a place on the texture, in texels", INK, TEXELS, [1.75, 1.0]);
    let point = point.within([0.5, 0.5], [3.45, 2.45], 0.05);
    Scene::board("texels", "the four texels of a bilinear sample", 300, &[point], draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let level = Level::new(&Image { width: 4, height: 3, pixels: COLORS.into() }, Encoding::Srgb);
    let blended =
        |at: DVec2| Encoding::Srgb.encode(level.bilinear(at / level.size(), [Wrap::Clamp; 2]));
    for (i, color) in COLORS.into_iter().enumerate() {
        let corner = dvec2((i % 4) as f64, (i / 4) as f64);
        sketch.rectangle(TEXELS.place(corner), TEXELS.place(corner + 1.0), color, 1.0);
        sketch.dot(TEXELS.place(corner + 0.5), 3.0, BACKDROP);
    }
    for i in 0..80 * 60 {
        let corner = dvec2(f64::from(i % 80), f64::from(i / 80)) / 20.0;
        let [from, to] = [corner, corner + 0.05].map(|at| (TEXELS.place(at) + ASIDE).round());
        sketch.rectangle(from, to, blended(corner + 0.025), 1.0);
    }

    let first = (handles[0] - 0.5).floor();
    let share = handles[0] - 0.5 - first;
    let square = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];
    sketch.outline(&square.map(|corner| TEXELS.place(first + corner + 0.5)), 2.0, INK);
    for corner in square {
        let weight = (1.0 - (corner - share).abs()).element_product();
        let place = TEXELS.place(first + corner + 0.5) + (corner - 0.5) * dvec2(24.0, 36.0);
        sketch.rectangle(place - dvec2(22.0, 10.0), place + dvec2(22.0, 10.0), BACKDROP, 0.85);
        sketch.label(place, Align::Centre, INK, &format!("{weight:.2}"));
    }
    sketch.ring(TEXELS.place(handles[0]) + ASIDE, 11.0, 2.0, INK);
    sketch.label(TEXELS.at(2.0, -0.2), Align::Centre, INK, "twelve texels");
    sketch.label(TEXELS.at(2.0, -0.2) + ASIDE, Align::Centre, INK, "read bilinearly");
    report.note("first texel", format!("{}, {}", first.x, first.y));
    report.note("of the way to the next", format!("{:.2} across, {:.2} down", share.x, share.y));
    Counters::new()
}
