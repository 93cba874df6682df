//! One polygon and one plane, seen along the plane.

use crate::Piece;
use ch01_projection::Mesh;
use glam::{DVec2, Vec3Swizzles, dvec3};
use span_stage::sketch::{Align, Axes, BLUE, GREEN, INK, MUTED, ORANGE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLOT: Axes = Axes::new([20.0, 10.0], [20.0, 20.0]);

pub(super) fn scene() -> Scene {
    let corner = |name, at| Handle::new(name, "a corner of the triangle", INK, PLOT, at);
    let mark = |name, at| Handle::new(name, "a point of the plane", GREEN, PLOT, at);
    let handles = [
        mark("to", [17.0, 1.0]),
        mark("from", [17.0, 11.0]),
        corner("a", [11.0, 6.0]),
        corner("b", [20.0, 2.0]),
        corner("c", [26.0, 10.0]),
    ];
    let handles = handles.map(|handle| handle.within([1.0, 1.0], [33.0, 11.0], 1.0));
    Scene::board("knife", "a plane that cuts a triangle", 260, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let (ends @ [from, to], corners) = ([handles[1], handles[0]], &handles[2..]);
    let positions = corners.iter().map(|at| dvec3(at.x, 0.0, at.y)).collect();
    let triangle = Piece::triangles(&Mesh { positions, triangles: vec![[0, 1, 2]], uvs: vec![] });
    let (Some(Piece { plane, .. }), Some(triangle)) = (Piece::wall(ends, 0), triangle.first())
    else {
        report.note("corners", "a plane needs two points, and a triangle some area");
        return Counters::new();
    };

    let halves = triangle.cut(&plane);
    for (half, color) in halves.iter().zip([ORANGE, BLUE]) {
        let outline = Vec::from_iter(half.corners.iter().map(|it| PLOT.place(it.position.xz())));
        sketch.polygon(&outline, color, 0.45);
        sketch.outline(&outline, 1.5, color);
    }
    let (along, middle) = ((to - from).normalize() * 40.0, from.midpoint(to));
    sketch.line(PLOT.place(from - along), PLOT.place(to + along), 2.0, GREEN);
    let tip = middle + plane.normal().xz() * 1.5;
    sketch.arrow(PLOT.place(middle), PLOT.place(tip), 2.0, GREEN);
    for corner in &triangle.corners {
        let (at, distance) = (PLOT.place(corner.position.xz()), plane.distance(corner.position));
        sketch.dashes(at, PLOT.place((corner.position - plane.normal() * distance).xz()), MUTED);
        sketch.label(at - DVec2::Y * 21.0, Align::Centre, INK, &format!("{distance:+.1}"));
    }
    for (name, half) in ["in front", "behind"].into_iter().zip(halves) {
        let count = half.corners.len();
        report.note(name, if count < 3 { "nothing".into() } else { format!("{count} corners") });
    }
    Counters::new()
}
