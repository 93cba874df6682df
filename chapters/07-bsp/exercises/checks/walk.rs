use super::{any_place, any_tree, digit, paint, side_name, with_tree};
use crate::outcome::list;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch07_bsp::Node;
use glam::DVec3;

type Answer = fn(&[Node], DVec3) -> Vec<usize>;

/// Against a sort, by the way from the root to each node.
pub fn walk() -> Check<Answer> {
    Check { reference, pitfalls: Vec::new(), case, program }
}

pub(super) fn reference(nodes: &[Node], eye: DVec3) -> Vec<usize> {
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
    let tree = any_tree(dice);
    let eye = any_place(dice, tree.nodes());
    let lines = tree.nodes().iter().enumerate().map(|(index, node)| {
        let side = side_name(node, eye);
        format!("\n  {index}: the children are {:?}, and the eye is {side} it", node.children)
    });
    Case::new(format!("these nodes:{}", String::from_iter(lines)), move |answer: Answer| {
        let order = answer(tree.nodes(), eye);
        let cell = |x, _| order.get(x as usize).copied().map_or('.', digit);
        let grid = Grid::from_fn(tree.nodes().len(), 1, cell);
        Outcome::numbers(list(&order), order.iter().map(|&index| index as f64), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let names = ["island", "sticks", "pencil", "crossing"];
    scenes::program(with_tree(&names, move |nodes, sitting, frame| {
        let order = answer(nodes, sitting.shot.camera.eye());
        for node in order.iter().filter_map(|&index| nodes.get(index)) {
            paint(node, sitting, frame);
        }
    }))
}
