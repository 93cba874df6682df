//! A model's tree at close quarters: its pieces, what a frame took from it, and who got a pixel.

use crate::{Order, Tree, draw_far_first};
use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::{Cover, figures, verdict};
use ch01_projection::{Model, ScreenTriangle, Shot, brightness, fill_polygon, lit};
use ch03_zbuffer::DepthSpan;
use glam::{DVec2, Vec3Swizzles, dvec2};
use span_stage::Answer;
use span_stage::sketch::{Align, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, PURPLE, RED, Sketch};
use std::collections::HashMap;

/// Collects the triangles that are painted at one pixel.
pub(super) struct Question<'a> {
    model: &'a Model,
    shot: &'a Shot,
    pixel: (i32, i32),
    covers: Vec<Cover>,
}

impl<'a> Question<'a> {
    pub(super) fn new(model: &'a Model, shot: &'a Shot, pixel: (i32, i32)) -> Self {
        Self { model, shot, pixel, covers: Vec::new() }
    }

    pub(super) fn hear(&mut self, triangle: &ScreenTriangle, spans: &[DepthSpan]) {
        let ((x, y), skin) = (self.pixel, self.model.skins[triangle.source]);
        for span in spans.iter().filter(|it| it.line == y && (it.start..it.end).contains(&x)) {
            let z = self.shot.lens.near() / f64::from(span.depth_at(x)).max(1e-9);
            self.covers.push(Cover {
                name: format!("face {}", skin.face),
                color: lit(skin.color, brightness(triangle.normal, self.shot.camera.to_lamp())),
                // What differs by less than the figures shown is a tie.
                nearness: -figures(z).parse().unwrap_or(z),
                cells: vec![figures(z)],
            });
        }
    }

    pub(super) fn answer_far_first(self) -> Answer {
        let last = self.covers.len().checked_sub(1);
        verdict(&["z"], &self.covers, last, "the walk from the far end came to it last")
    }

    /// Only the winner was painted, so it takes a second walk to find what lies behind it.
    pub(super) fn answer_near_first(mut self, tree: &Tree) -> Answer {
        let winner = self.covers.pop().map(|_| 0);
        if winner.is_some() {
            draw_far_first(tree, self.shot, |triangle, spans| self.hear(triangle, spans));
            self.covers.reverse();
        }
        let rule = "the walk from the eye came to it first, and closed the gap";
        verdict(&["z"], &self.covers, winner, rule)
    }
}

pub(super) fn tint_pieces(tree: &Tree, shot: &Shot, frame: &mut Frame) {
    const TINTS: [Color; 7] = [RED, BLUE, GREEN, ORANGE, PURPLE, 0xf8f070, 0x50e0e0];
    let pieces = tree.nodes().iter().flat_map(|node| &node.pieces);
    let tints =
        HashMap::<_, _>::from_iter(pieces.map(std::ptr::from_ref).zip(TINTS.iter().cycle()));
    let mut walk = tree.walk(shot.camera.eye(), Order::FarFirst);
    while let Some(node) = walk.next_node(|_| true) {
        for piece in node.pieces.iter().rev() {
            let color = *tints[&std::ptr::from_ref(piece)];
            shot.polygon(&piece.corners, piece.plane.normal(), piece.source, |triangle| {
                let light = brightness(triangle.normal, shot.camera.to_lamp());
                fill_polygon(frame, &triangle.outline(), lit(color, light));
            });
        }
    }
}

/// The model's plan, with the eye, the triangles that are `drawn`, and the last of them.
pub(super) fn draw_from_above(model: &Model, shot: &Shot, drawn: &[usize], sketch: &mut Sketch) {
    const MOST_OUTLINES: usize = 4000;
    let (mesh, eye) = (&model.mesh, shot.camera.eye().xz());
    let all = || mesh.positions.iter().map(|position| position.xz());
    let (low, high) = (all().fold(eye, DVec2::min), all().fold(eye, DVec2::max));
    let scale = (dvec2(330.0, 236.0) / (high - low)).min_element().min(1e100);
    let place = |at: DVec2| dvec2(540.0, 128.0) + (at - low.midpoint(high)) * scale;
    let mut outline = |source: usize, width, color| {
        sketch.outline(&mesh.corners(source).map(|corner| place(corner.xz())), width, color);
    };
    let some_of = |count: usize| (0..count).step_by(count / MOST_OUTLINES + 1);
    some_of(mesh.triangles.len()).for_each(|source| outline(source, 1.0, FAINT));
    // A triangle of the ground would be a huge outline, however little of it has been drawn.
    let is_upright =
        |&source: &usize| mesh.corners(source).iter().any(|it| it.y != mesh.corners(source)[0].y);
    let upright = some_of(drawn.len()).map(|n| drawn[n]).filter(is_upright);
    upright.for_each(|source| outline(source, 1.5, GREEN));
    drawn
        .last()
        .into_iter()
        .filter(|it| is_upright(it))
        .for_each(|&source| outline(source, 3.0, ORANGE));

    let ahead = (shot.camera.target().xz() - eye).normalize_or_zero();
    sketch.arrow(place(eye), place(eye) + 22.0 * ahead, 1.5, INK);
    sketch.dot(place(eye), 4.0, INK);
    sketch.label(dvec2(710.0, 258.0), Align::Right, MUTED, "from above");
}
