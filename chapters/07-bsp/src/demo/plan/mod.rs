//! Five walls and an eye, to drag: the cuts on the left, and the tree on the right.

mod chart;
mod ring;

use super::pitfalls::{self, Pitfall};
use crate::viewer::{self, Splitter};
use crate::{Node, Order, Piece};
use ch00_canvas::Color;
use chart::Chart;
use glam::{DVec2, Vec3Swizzles, dvec2, dvec3};
use span_stage::sketch::{Align, Axes, BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, RED, Sketch};
use span_stage::{Choice, Control, Counters, Handle, Report, Scene, Settings};

span_stage::choices! {
    enum Show for "show" {
        FarFirst = "far-first": "the walls painted round the eye, from back to front",
        Build = "build": "the tree as it grows",
    }
}

const MAP: Axes = Axes::new([10.0, 10.0], [10.0, 10.0]);
const SIZE: DVec2 = dvec2(42.0, 32.0);

/// Each wall's colour, and the flag and the place of each of its ends.
type Given = (Color, [(&'static str, [f64; 2]); 2]);
const WALLS: [Given; 5] = [
    (ORANGE, [("a1", [21.0, 18.0]), ("a2", [21.0, 10.0])]),
    (BLUE, [("b1", [15.0, 4.0]), ("b2", [31.0, 6.0])]),
    (GREEN, [("c1", [5.0, 14.0]), ("c2", [12.0, 9.0])]),
    (PURPLE, [("d1", [29.0, 13.0]), ("d2", [38.0, 18.0])]),
    (RED, [("e1", [28.0, 27.0]), ("e2", [36.0, 23.0])]),
];

pub(super) fn scene() -> Scene {
    let ends = WALLS.iter().flat_map(|&(color, ends)| {
        ends.map(|(name, start)| Handle::new(name, "an end of a wall", color, MAP, start))
    });
    let eye = Handle::new("stand", "where the eye is on the plan", INK, MAP, [12.0, 24.0]);
    let handles = [eye].into_iter().chain(ends);
    let handles = Vec::from_iter(handles.map(|it| it.within([1.0; 2], (SIZE - 1.0).into(), 1.0)));
    Scene::board("plan", "five walls on a map, and their tree", 340, &handles, draw)
        .control(Control::among("what the steps are", Show::ALL))
        .control(Splitter::control().default("first"))
        .control(Control::pitfalls(Pitfall::OPTIONS))
        .control(Control::steps("stop after this many nodes"))
        .control(Control::ask())
}

fn ends(piece: &Piece) -> [DVec2; 2] {
    [0, piece.corners.len() - 1].map(|n| piece.corners[n].position.xz())
}

fn color(piece: &Piece) -> Color {
    WALLS[piece.source].0
}

fn letter(wall: usize) -> String {
    char::from(b'A' + wall as u8).into()
}

/// The wall's letter, and if it was cut, which part of it this is.
fn name(piece: &Piece, nodes: &[Node]) -> String {
    let parts =
        || nodes.iter().flat_map(|node| &node.pieces).filter(|it| it.source == piece.source);
    let number = 1 + parts().filter(|it| it.corners[0].uv.x < piece.corners[0].uv.x).count();
    let letter = letter(piece.source);
    if parts().count() > 1 { format!("{letter}{number}") } else { letter }
}

fn draw(
    sketch: &mut Sketch,
    handles: &[DVec2],
    settings: &Settings,
    report: &mut Report,
) -> Counters {
    let (eye, walls) = (handles[0], handles[1..].as_chunks().0);
    let pieces = (0..).zip(walls).filter_map(|(n, &ends)| Piece::wall(ends, n)).collect();
    let tree = pitfalls::build(settings.chosen())(pieces, settings.get::<Splitter>().cost());
    let tree = tree.unwrap_or_default();
    let is_building = settings.get::<Show>() == Show::Build;
    let nodes = tree.nodes();

    let mut walk = tree.walk(dvec3(eye.x, 0.0, eye.y), Order::FarFirst);
    let mut order = Vec::from_iter(std::iter::from_fn(|| walk.next_node(|_| true)));
    if is_building {
        order = nodes.iter().collect();
    }
    order.truncate(settings.step().unwrap_or(usize::MAX));

    for (source, (&[from, to], (color, _))) in walls.iter().zip(WALLS).enumerate() {
        sketch.line(MAP.place(from), MAP.place(to), 1.0, color);
        if is_building && !order.iter().flat_map(|node| &node.pieces).any(|it| it.source == source)
        {
            let aside = 15.0 * (to - from).normalize_or_zero().perp();
            sketch.label(
                MAP.place(from.midpoint(to)) - aside,
                Align::Centre,
                MUTED,
                &letter(source),
            );
        }
    }
    Chart { nodes, done: &order, is_building }.draw(sketch, eye);
    let painted = Vec::from_iter(order.iter().flat_map(|node| node.pieces.iter().rev()));
    if !is_building {
        ring::paint(sketch, eye, &painted);
        let names = Vec::from_iter(painted.iter().map(|piece| name(piece, nodes)));
        report.note("far to near", names.join(", "));
    }
    sketch.label(MAP.place(eye) + dvec2(0.0, 21.0), Align::Centre, MUTED, "eye");
    report.answer = settings.asked().map(|pixel| {
        let painted = if is_building { &[] } else { &painted[..] };
        ring::explain(eye, MAP.value(sketch.place_of(pixel)) - eye, painted, nodes)
    });
    [viewer::size(&tree), vec![("steps", nodes.len())]].concat()
}
