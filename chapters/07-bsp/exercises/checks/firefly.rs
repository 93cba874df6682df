use super::{Parents, any_place, any_tree, digit, paint, side, side_name, walk, with_tree};
use crate::outcome::list;
use crate::scenes::Sitting;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use ch07_bsp::Node;
use glam::{DVec3, dvec3};
use span_stage::sketch::Sketch;

type Answer = fn(&[Node], DVec3, DVec3) -> usize;

/// Against settling, for each node alone, whether it or the fly comes first.
pub fn firefly() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("That is how many come after it. The far side is painted first."),
            |nodes, eye, fly| nodes.len() - reference(nodes, eye, fly),
        ),
        (
            slip!("When a node comes before the fly, so does all that hangs on its far side."),
            |nodes, eye, fly| {
                deciders(nodes, eye, fly).filter(|(index, decider)| index == decider).count()
            },
        ),
        (
            slip!(
                "The far side is counted, but not the node itself, which comes before the fly too."
            ),
            |nodes, eye, fly| {
                deciders(nodes, eye, fly).filter(|(index, decider)| index != decider).count()
            },
        ),
        (
            slip!(
                "Every plane is asked. One that is off the fly's way down has no say in its turn."
            ),
            |nodes, eye, fly| {
                nodes.iter().filter(|node| side(node, eye) == side(node, fly)).count()
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

/// Each node that comes before the fly, and the one whose plane says so: the highest that parts
/// the two, or else itself.
fn deciders(nodes: &[Node], eye: DVec3, fly: DVec3) -> impl Iterator<Item = (usize, usize)> {
    let parents = Parents::new(nodes);
    let pair = move |index| (index, parents.parting(nodes, index, fly).last().unwrap_or(index));
    (0..nodes.len())
        .map(pair)
        .filter(move |&(_, it)| side(&nodes[it], eye) == side(&nodes[it], fly))
}

fn reference(nodes: &[Node], eye: DVec3, fly: DVec3) -> usize {
    deciders(nodes, eye, fly).count()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let tree = any_tree(dice);
    let [eye, fly] = [(); 2].map(|()| any_place(dice, tree.nodes()));
    let order = walk::reference(tree.nodes(), eye);
    let lines = tree.nodes().iter().enumerate().map(|(index, node)| {
        let (children, [eye, fly]) = (node.children, [eye, fly].map(|it| side_name(node, it)));
        format!(
            "\n  {index}: the children are {children:?}; the eye is {eye} it, and the fly {fly} it"
        )
    });
    let given = format!(
        "these nodes:{}\nThey are painted in the order {}. In the grids, * is the fly's turn.",
        String::from_iter(lines),
        list(&order)
    );
    Case::new(given, move |answer: Answer| {
        let before = answer(tree.nodes(), eye, fly);
        let mut turns = Vec::from_iter(order.iter().copied().map(digit));
        turns.insert(before.min(order.len()), '*');
        let grid = Grid::from_fn(turns.len(), 1, |x, _| turns[x as usize]);
        Outcome::numbers(format!("{before} before it"), [before as f64], grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    scenes::program(with_tree(&["sticks", "yard"], move |nodes, sitting, frame| {
        swarm(answer, nodes, sitting, frame);
    }))
}

/// The model from back to front, with each of a swarm of flies in its turn.
fn swarm(answer: Answer, nodes: &[Node], sitting: &Sitting, frame: &mut Frame) {
    let (camera, lens, bounds) = (sitting.shot.camera, sitting.shot.lens, nodes[0].bounds);
    let mut turns = vec![Vec::new(); nodes.len() + 1];
    let (size, mut random) = (bounds.high - bounds.low, fastrand::Rng::with_seed(7));
    for _ in 0..400 {
        let fly = bounds.low + size * dvec3(random.f64(), random.f64(), random.f64());
        turns[answer(nodes, camera.eye(), fly).min(nodes.len())].push(camera.to_camera_space(fly));
    }
    let order = walk::reference(nodes, camera.eye());
    for (turn, flies) in turns.iter().enumerate() {
        for &fly in flies.iter().filter(|fly| fly.z > lens.near()) {
            let (spot, radius) = (lens.project(fly).truncate(), lens.centre().y / 60.0);
            Sketch::new(frame, 1.0).dot(spot, radius + 0.8, 0x40380c);
            Sketch::new(frame, 1.0).dot(spot, radius, 0xfff47a);
        }
        if let Some(&index) = order.get(turn) {
            paint(&nodes[index], sitting, frame);
        }
    }
}
