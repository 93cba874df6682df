//! A floor and a post from the side, with the steps that a shadow map makes of them.

use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, FAINT, GREEN, INK, MUTED, ORANGE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLANE: Axes = Axes::new([330.0, 190.0], [100.0, -100.0]);
const SLIDER: Axes = Axes::new([470.0, 40.0], [350.0, 1.0]);
const TEXEL: f64 = 0.3;
const POST: f64 = 1.1;
const FLOOR: f64 = 3.0;
const POINTS: u32 = 300;

pub(super) fn scene() -> Scene {
    let bias =
        Handle::new("bias", "how far surfaces are pushed from the sun", GREEN, SLIDER, [0.0; 2]);
    let sun = Handle::new("sun", "the way to the sun", ORANGE, PLANE, [-1.9, 1.6]);
    let handles =
        [bias.within([0.0; 2], [0.6, 0.0], 0.01), sun.within([-3.0, 0.7], [0.0, 1.7], 0.05)];
    Scene::board("bias", "why a surface shadows itself", 300, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let (bias, to_sun) = (handles[0].x, handles[1].normalize());
    let across = -to_sun.perp();
    // Where the ray through a texel's centre first meets the post or the floor.
    let hit = |texel: f64| {
        let start = across * (texel + 0.5) * TEXEL;
        let on_post = start - to_sun * start.x / to_sun.x;
        if (0.0..=POST).contains(&on_post.y) {
            on_post
        } else {
            start - to_sun * start.y / to_sun.y
        }
    };
    let texel_of = |point: DVec2| (point.dot(across) / TEXEL).floor();

    let [first, last] = [-FLOOR, FLOOR].map(|x| texel_of(DVec2::X * x) as i32);
    for texel in (first..=last).map(f64::from) {
        let stored = hit(texel) - to_sun * bias;
        sketch.line(PLANE.place(hit(texel) + to_sun * 0.8), PLANE.place(hit(texel)), 1.2, FAINT);
        let half = across * TEXEL / 2.0;
        sketch.line(PLANE.place(stored - half), PLANE.place(stored + half), 2.5, GREEN);
    }
    let (mut acne, mut leaks) = (0, 0);
    for step in 0..POINTS {
        let point = DVec2::X * FLOOR * ((f64::from(step) + 0.5) / f64::from(POINTS) * 2.0 - 1.0);
        let is_lit = hit(texel_of(point)).dot(to_sun) - bias <= point.dot(to_sun);
        let is_behind_post = point.x > 0.0 && point.x * to_sun.y < POST * -to_sun.x;
        acne += u32::from(!is_lit && hit(texel_of(point)).y < 1e-9);
        leaks += u32::from(is_lit && is_behind_post && hit(texel_of(point)).y > 1e-9);
        let place = PLANE.place(point);
        sketch.rectangle(place - dvec2(1.0, 2.0), place + dvec2(1.0, 2.0), INK, 1.0);
        let color = if is_lit { 0xffd890 } else { 0x303858 };
        sketch.rectangle(place + dvec2(-1.0, 72.0), place + dvec2(1.0, 96.0), color, 1.0);
    }
    sketch.line(PLANE.at(0.0, 0.0), PLANE.at(0.0, POST), 4.0, INK);
    sketch.line(PLANE.place(handles[1]), PLANE.place(handles[1] - to_sun * 0.5), 2.0, ORANGE);
    sketch.line(SLIDER.at(0.0, 0.0), SLIDER.at(0.6, 0.0), 2.0, MUTED);
    sketch.label(SLIDER.at(-0.06, 0.0), Align::Right, GREEN, "bias");
    sketch.label(dvec2(640.0, 274.0), Align::Left, MUTED, "result");

    report.note("bias", format!("{bias:.2}"));
    report.note("floor that shadows itself", format!("{}%", (100 * acne).div_ceil(POINTS)));
    report.note(
        "gap at the post's foot",
        format!("{:.2}", 2.0 * FLOOR * f64::from(leaks) / f64::from(POINTS)),
    );
    Counters::new()
}
