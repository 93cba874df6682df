//! What the eye on the plan sees: a ring round it, painted with the wall in each direction.

use super::{MAP, color, ends, name};
use crate::{Node, Piece};
use ch01_projection::viewer::{Cover, figures, verdict};
use glam::DVec2;
use span_stage::Answer;
use span_stage::sketch::{FAINT, Sketch};

const RADIUS: f64 = 42.0;
const DIRECTIONS: u32 = 360;

/// How far from the eye a ray meets a wall, if it does.
fn hit(eye: DVec2, ray: DVec2, piece: &Piece) -> Option<f64> {
    let [from, to] = ends(piece).map(|end| end - eye);
    let distance = from.perp_dot(to) / ray.perp_dot(to - from);
    (ray.perp_dot(from) * ray.perp_dot(to) <= 0.0 && distance > 0.0).then_some(distance)
}

/// Each wall is painted over those before it.
pub(super) fn paint(sketch: &mut Sketch, eye: DVec2, pieces: &[&Piece]) {
    for step in 0..DIRECTIONS {
        let ray = DVec2::from_angle((f64::from(step) + 0.5).to_radians());
        let last = pieces.iter().rfind(|piece| hit(eye, ray, piece).is_some());
        let [inner, outer] = [RADIUS - 6.0, RADIUS].map(|radius| MAP.place(eye) + ray * radius);
        sketch.line(inner, outer, 1.5, last.map_or(FAINT, |piece| color(piece)));
    }
}

pub(super) fn explain(eye: DVec2, ray: DVec2, pieces: &[&Piece], nodes: &[Node]) -> Answer {
    let covers = Vec::from_iter(pieces.iter().filter_map(|piece| {
        let distance = hit(eye, ray.try_normalize()?, piece)?;
        let (name, cells) = (format!("wall {}", name(piece, nodes)), vec![figures(distance)]);
        Some(Cover { name, color: color(piece), nearness: -distance, cells })
    }));
    let rule = "of the walls in that direction from the eye, it was painted last";
    verdict(&["distance"], &covers, covers.len().checked_sub(1), rule)
}
