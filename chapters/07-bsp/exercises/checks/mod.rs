//! Chapter 7's checks.

mod firefly;
mod ray;
mod walk;

pub use {firefly::firefly, ray::ray, walk::walk};

use crate::scenes::Sitting;
use crate::{Dice, scenes};
use ch00_canvas::Frame;
use ch01_projection::{brightness, lit};
use ch02_fixed_math::{Point, spans};
use ch07_bsp::{Node, Piece, Tree, balanced};
use glam::{DVec3, dvec2, dvec3};
use span_stage::Scene;

/// Of two walls or more, on a map that reaches from -5 to 5.
fn any_tree(dice: &mut Dice) -> Tree {
    dice.until(|dice| {
        let count = 1 + dice.size as usize;
        let mut place = || dvec2(dice.number(-5..=5), dice.number(-5..=5));
        let walls = (0..count).filter_map(|source| Piece::wall([place(), place()], source));
        Tree::build(walls.collect(), balanced).ok().filter(|tree| tree.nodes().len() > 1)
    })
}

/// In no node's plane.
fn any_place(dice: &mut Dice, nodes: &[Node]) -> DVec3 {
    dice.until(|dice| {
        let place = dvec3(dice.number(-6..=6), 0.0, dice.number(-6..=6));
        nodes.iter().all(|node| node.plane.distance(place) != 0.0).then_some(place)
    })
}

/// As an index into its children.
fn side(node: &Node, point: DVec3) -> usize {
    usize::from(node.plane.distance(point) <= 0.0)
}

fn side_name(node: &Node, point: DVec3) -> &'static str {
    ["in front of", "behind"][side(node, point)]
}

fn digit(index: usize) -> char {
    char::from_digit(index as u32, 36).unwrap_or('?')
}

/// For each node, the one that it hangs from, and on which side.
struct Parents(Vec<Option<(usize, usize)>>);

impl Parents {
    fn new(nodes: &[Node]) -> Self {
        let mut parents = vec![None; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            for (side, child) in node.children.into_iter().enumerate() {
                child.into_iter().for_each(|child| parents[child] = Some((index, side)));
            }
        }
        Self(parents)
    }

    /// The way from a node up to the root.
    fn above(&self, index: usize) -> impl Iterator<Item = (usize, usize)> {
        std::iter::successors(self.0[index], |&(parent, _)| self.0[parent])
    }

    /// The nodes above this one that have `point` on their other side, from the lowest up.
    fn parting(&self, nodes: &[Node], index: usize, point: DVec3) -> impl Iterator<Item = usize> {
        self.above(index)
            .filter(move |&(parent, way)| side(&nodes[parent], point) != way)
            .map(|it| it.0)
    }
}

/// Scenes that are drawn from the nodes of their model's tree. There is one at least.
fn with_tree(
    names: &[&str],
    draw: impl Fn(&[Node], &Sitting, &mut Frame) + Copy + 'static,
) -> Vec<Scene> {
    scenes::plain(names, move |model| {
        let tree = Tree::build(Piece::triangles(&model.mesh), balanced);
        move |sitting: &Sitting, frame: &mut Frame| match &tree {
            Ok(tree) if tree.nodes().is_empty() => {}
            Ok(tree) => draw(tree.nodes(), sitting, frame),
            Err(why) => span_stage::draw_text(frame, 8, 8, 0xffffff, &why.to_string()),
        }
    })
}

fn paint(node: &Node, Sitting { model, shot, .. }: &Sitting, frame: &mut Frame) {
    for piece in &node.pieces {
        shot.polygon(&piece.corners, piece.plane.normal(), piece.source, |triangle| {
            let color = lit(
                model.skins[piece.source].color,
                brightness(triangle.normal, shot.camera.to_lamp()),
            );
            for span in spans(triangle.outline().map(Point::snap), shot.lens.size()) {
                frame.row_mut(span.line as usize)[span.pixels()].fill(color);
            }
        });
    }
}
