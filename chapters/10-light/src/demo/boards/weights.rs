//! A point in a triangle, and the three areas that are its weights.

use crate::{Encoding, blend};
use glam::{DVec2, DVec3, dvec2};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLANE: Axes = Axes::new([70.0, 280.0], [40.0, -40.0]);
const CORNERS: [DVec2; 3] = [dvec2(0.0, 0.0), dvec2(10.0, 0.0), dvec2(3.0, 6.0)];
const COLORS: [u32; 3] = [RED, GREEN, BLUE];
const NAMES: [&str; 3] = ["A", "B", "C"];

pub(super) fn scene() -> Scene {
    let point = Handle::new("point", "the point to weigh", INK, PLANE, [3.6, 1.2]);
    let point = point.within([-1.0, -0.8], [11.0, 6.6], 0.1);
    Scene::board("weights", "a point as a blend of three corners", 320, &[point], draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let opposite = |i: usize| [handles[0], CORNERS[(i + 1) % 3], CORNERS[(i + 2) % 3]];
    let area = |[a, b, c]: [DVec2; 3]| (b - a).perp_dot(c - a) / 2.0;
    let weights = DVec3::from([0, 1, 2].map(|i| area(opposite(i)) / area(CORNERS)));

    for i in 0..3 {
        let part = opposite(i).map(|corner| PLANE.place(corner));
        sketch.polygon(&part, COLORS[i], if weights[i] < 0.0 { 0.1 } else { 0.4 });
        sketch.line(part[0], part[1], 1.3, INK);
    }
    sketch.outline(&CORNERS.map(|corner| PLANE.place(corner)), 2.0, INK);
    for (i, aside) in
        [dvec2(-20.0, 6.0), dvec2(20.0, 6.0), dvec2(0.0, -20.0)].into_iter().enumerate()
    {
        sketch.dot(PLANE.place(CORNERS[i]), 7.0, COLORS[i]);
        sketch.label(PLANE.place(CORNERS[i]) + aside, Align::Centre, COLORS[i], NAMES[i]);

        let left = dvec2(550.0, 50.0 + 36.0 * i as f64);
        sketch.rectangle(left, left + dvec2(140.0, 22.0), FAINT, 1.0);
        sketch.rectangle(
            left,
            left + dvec2(140.0 * weights[i].clamp(0.0, 1.0), 22.0),
            COLORS[i],
            1.0,
        );
        let words = format!("{} {:5.2}", NAMES[i], weights[i]);
        sketch.label(left + dvec2(-10.0, 11.0), Align::Right, COLORS[i], &words);
    }
    let color = blend(COLORS.map(|color| Encoding::Srgb.decode(color)), weights);
    sketch.rectangle(dvec2(550.0, 175.0), dvec2(690.0, 255.0), Encoding::Srgb.encode(color), 1.0);
    sketch.label(dvec2(620.0, 275.0), Align::Centre, INK, "their blend");

    let areas = [0, 1, 2].map(|i| format!("{:.1}", area(opposite(i))));
    report.note("areas", format!("{} of {}", areas.join(", "), area(CORNERS)));
    report.note("the point is", if weights.min_element() < 0.0 { "outside" } else { "inside" });
    Counters::new()
}
