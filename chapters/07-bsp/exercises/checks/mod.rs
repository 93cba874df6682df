//! Chapter 7's check.

use crate::outcome::list;
use crate::scenes::Sitting;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use ch01_projection::brightness;
use ch01_projection::lit;
use ch02_fixed_math::{Point, spans};
use ch07_bsp::{Node, Piece, Tree, balanced};
use glam::{DVec3, dvec2, dvec3};

type Answer = fn(&[Node], DVec3) -> Vec<usize>;

/// Against a sort, by the way from the root to each node.
pub fn walk() -> Check<Answer> {
    Check { reference, pitfalls: Vec::new(), case, program }
}

fn reference(nodes: &[Node], eye: DVec3) -> Vec<usize> {
    const FAR: u8 = 0;
    const HERE: u8 = 1;
    const NEAR: u8 = 2;
    let mut ways = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        let turns = if node.plane.distance(eye) > 0.0 { [NEAR, FAR] } else { [FAR, NEAR] };
        for (child, turn) in node.children.into_iter().zip(turns) {
            child.into_iter().for_each(|child| ways[child] = [&ways[index][..], &[turn]].concat());
        }
        ways[index].push(HERE);
    }
    let mut order = Vec::from_iter(0..nodes.len());
    order.sort_by_key(|&index| &ways[index]);
    order
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (tree, eye) = dice.until(|dice| {
        let count = 1 + dice.size as usize;
        let mut place = || dvec2(dice.number(-5..=5), dice.number(-5..=5));
        let walls = (0..count).filter_map(|source| Piece::wall([place(), place()], source));
        let tree = Tree::build(walls.collect(), balanced).ok()?;
        let eye = dvec3(dice.number(-6..=6), 0.0, dice.number(-6..=6));
        let is_clear = tree.nodes().iter().all(|node| node.plane.distance(eye) != 0.0);
        (is_clear && tree.nodes().len() > 1).then_some((tree, eye))
    });
    let lines = tree.nodes().iter().enumerate().map(|(index, node)| {
        let side = if node.plane.distance(eye) > 0.0 { "in front of" } else { "behind" };
        format!("\n  {index}: the children are {:?}, and the eye is {side} it", node.children)
    });
    Case::new(format!("these nodes:{}", String::from_iter(lines)), move |answer: Answer| {
        let order = answer(tree.nodes(), eye);
        let digit = |index: &usize| char::from_digit(*index as u32, 36).unwrap_or('?');
        let cell = |x, _| order.get(x as usize).map_or('.', digit);
        let grid = Grid::from_fn(tree.nodes().len(), 1, cell);
        Outcome::numbers(list(&order), order.iter().map(|&index| index as f64), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes = scenes::plain(&["island", "sticks", "pencil", "crossing"], move |model| {
        let tree = Tree::build(Piece::triangles(&model.mesh), balanced);
        move |sitting: &Sitting, frame: &mut Frame| match &tree {
            Ok(tree) => draw(answer, tree.nodes(), sitting, frame),
            Err(why) => span_stage::draw_text(frame, 8, 8, 0xffffff, &why.to_string()),
        }
    });
    scenes::program(scenes)
}

fn draw(answer: Answer, nodes: &[Node], Sitting { model, shot, .. }: &Sitting, frame: &mut Frame) {
    let order = if nodes.is_empty() { Vec::new() } else { answer(nodes, shot.camera.eye()) };
    for piece in order.iter().filter_map(|&index| nodes.get(index)).flat_map(|node| &node.pieces) {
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
