//! A triangle and what the clipper leaves of it, from above.

use crate::{Lens, Vertex, clip_triangle};
use glam::{DVec2, dvec2, dvec3};
use span_stage::sketch::{Align, Axes, BLUE, GREEN, INK, MUTED, ORANGE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const ABOVE: Axes = Axes::new([360.0, 270.0], [40.0, -40.0]);

pub(super) fn scene() -> Scene {
    let corner = |name, start| {
        Handle::new(name, "a corner's x and z", BLUE, ABOVE, start).within(
            [-8.5, -1.7],
            [8.5, 6.3],
            0.1,
        )
    };
    let near = Handle::new("near", "the near plane", ORANGE, ABOVE, [-8.0, 2.0]).within(
        [-8.0, 0.1],
        [-8.0, 5.0],
        0.1,
    );
    let handles =
        [corner("a", [0.5, -1.0]), corner("b", [2.5, 5.0]), corner("c", [-3.0, 4.0]), near];
    Scene::board(
        "clip",
        "a triangle and what the clipper leaves of it, from above",
        355,
        &handles,
        draw,
    )
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let (corners, near) = ([handles[0], handles[1], handles[2]], handles[3].y);
    let vertex =
        |corner: DVec2| Vertex { position: dvec3(corner.x, 0.0, corner.y), ..Vertex::default() };
    let kept = clip_triangle(&Lens::new(2, 2, 90.0, near), corners.map(vertex));
    let kept: Vec<_> = kept.iter().map(|v| ABOVE.at(v.position.x, v.position.z)).collect();

    let eye = ABOVE.at(0.0, 0.0);
    let view = [[-near, near], [near, near], [7.0, 7.0], [-7.0, 7.0]].map(|[x, z]| ABOVE.at(x, z));
    sketch.polygon(&view, INK, 0.07);
    view[2..].iter().for_each(|&far| sketch.line(eye, far, 1.0, MUTED));
    sketch.dashes(ABOVE.at(-9.0, near), ABOVE.at(9.0, near), ORANGE);
    sketch.label(ABOVE.at(8.8, near - 0.35), Align::Right, ORANGE, "near plane");
    sketch.dot(eye, 6.0, INK);
    sketch.label(eye + dvec2(-14.0, 8.0), Align::Right, INK, "eye");

    sketch.outline(&corners.map(|corner| ABOVE.place(corner)), 1.2, BLUE);
    sketch.polygon(&kept, GREEN, 0.3);
    sketch.outline(&kept, 2.5, GREEN);
    for (index, &corner) in kept.iter().enumerate() {
        sketch.dot(corner, 4.5, GREEN);
        if (2..kept.len() - 1).contains(&index) {
            sketch.dashes(kept[0], corner, GREEN);
        }
    }
    for corner in corners {
        let margin = format!("{:+.1}", corner.y - near);
        let outwards = (corner * 3.0 - corners.iter().sum::<DVec2>()).x.signum();
        sketch.label(
            ABOVE.place(corner) + dvec2(36.0 * outwards, 0.0),
            Align::Centre,
            ORANGE,
            &margin,
        );
    }
    report.note("corners left", kept.len());
    report.note("triangles", kept.len().saturating_sub(2));
    Counters::new()
}
