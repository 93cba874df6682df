//! The dot product as a shadow.

use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, FAINT, GREEN, INK, MUTED, ORANGE, PURPLE, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLANE: Axes = Axes::new([360.0, 180.0], [60.0, -60.0]);

pub(super) fn scene() -> Scene {
    let handle = |name, help, color, start| {
        Handle::new(name, help, color, PLANE, start).within([-5.5, -1.7], [5.5, 2.7], 0.1)
    };
    let handles = [
        handle("v", "the vector", PURPLE, [2.0, 2.5]),
        handle("u", "the direction", ORANGE, [4.8, 1.4]),
    ];
    Scene::board("dot", "the dot product of two vectors", 300, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let (v, u) = (handles[0], handles[1].normalize_or(DVec2::X));
    let (product, origin) = (v.dot(u), PLANE.at(0.0, 0.0));
    for n in (-6..=6).map(f64::from) {
        sketch.line(PLANE.at(n, -2.0), PLANE.at(n, 3.0), 1.0, FAINT);
        sketch.line(PLANE.at(-6.0, n), PLANE.at(6.0, n), 1.0, FAINT);
    }
    let color = if product < 0.0 { RED } else { GREEN };
    sketch.line(PLANE.place(u * -7.0), PLANE.place(u * 7.0), 1.0, MUTED);
    sketch.line(origin, PLANE.place(u * product), 9.0, color);
    sketch.dashes(PLANE.place(v), PLANE.place(u * product), INK);
    for (vector, color, name) in [(v, PURPLE, "v"), (u, ORANGE, "u")] {
        sketch.arrow(origin, PLANE.place(vector), 3.0, color);
        let aside = vector.normalize_or_zero().perp() * if name == "v" { 0.3 } else { -0.3 };
        sketch.label(PLANE.place(vector / 2.0 + aside), Align::Centre, color, name);
    }
    sketch.label(dvec2(14.0, 20.0), Align::Left, color, &format!("v · u = {product:.2}"));

    let (vx, vy, ux, uy) = (v.x, v.y, u.x, u.y);
    report.note("v · u", format!("{vx:.1} · {ux:.2} + {vy:.1} · {uy:.2} = {product:.2}"));
    Counters::new()
}
