//! How much light leaves a surface in each direction.

use crate::{Encoding, Light};
use glam::{DVec2, DVec3, dvec2, dvec3};
use span_stage::sketch::{Align, Axes, BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};
use std::f64::consts::PI;

const PLANE: Axes = Axes::new([270.0, 260.0], [100.0, -100.0]);
const ALBEDO: DVec3 = dvec3(0.45, 0.04, 0.03);
/// How far from the surface a unit of light is plotted.
const REACH: f64 = 2.6;

pub(super) fn scene() -> Scene {
    let handle = |name, help, color, start| {
        Handle::new(name, help, color, PLANE, start).within([-2.4, 0.05], [2.4, 2.4], 0.05)
    };
    let handles = [
        handle("eye", "the way to the eye", BLUE, [2.0, 0.9]),
        handle("sun", "the way to the sun", ORANGE, [-1.4, 1.7]),
    ];
    Scene::board("highlight", "the three kinds of light that leave a surface", 300, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let [to_eye, to_sun] = [handles[0], handles[1]].map(DVec2::normalize);
    let light = Light::white(to_sun.extend(0.0));
    let sent = |way: DVec2, sunlit| light.reflected(ALBEDO, DVec3::Y, way.extend(0.0), sunlit);
    let origin = PLANE.at(0.0, 0.0);

    for (sunlit, color) in [(0.0, MUTED), (1.0, INK)] {
        let point = |step: u32| {
            let way = DVec2::from_angle(PI * f64::from(step) / 90.0);
            PLANE.place(way * sent(way, sunlit).x * REACH)
        };
        (0..90).for_each(|step| sketch.line(point(step), point(step + 1), 1.6, color));
    }
    sketch.line(PLANE.at(-2.4, -0.04), PLANE.at(2.4, -0.04), 8.0, Encoding::Srgb.encode(ALBEDO));
    let halfway = (to_eye + to_sun).normalize();
    sketch.arrow(origin, PLANE.at(0.0, 2.1), 3.0, PURPLE);
    sketch.arrow(origin, PLANE.place(halfway * 1.8), 3.0, GREEN);
    sketch.line(origin, PLANE.place(handles[0]), 2.0, BLUE);
    sketch.line(origin, PLANE.place(handles[1]), 2.0, ORANGE);

    let seen = sent(to_eye, 1.0);
    sketch.rectangle(dvec2(560.0, 80.0), dvec2(690.0, 210.0), Encoding::Srgb.encode(seen), 1.0);
    sketch.label(dvec2(625.0, 60.0), Align::Centre, INK, "what it sees");
    let highlight = light.reflected(DVec3::ZERO, DVec3::Y, to_eye.extend(0.0), 1.0).x;
    let ambient = sent(to_eye, 0.0).x;
    report.note("halfway, from the normal", format!("{:.0}°", libm::acos(halfway.y).to_degrees()));
    report.note("red: ambient", format!("{ambient:.2}"));
    report.note("diffuse", format!("{:.2}", seen.x - ambient - highlight));
    report.note("highlight", format!("{highlight:.2}"));
    Counters::new()
}
