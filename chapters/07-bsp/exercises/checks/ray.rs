use super::{Parents, any_place, any_tree, digit, side, side_name, with_tree};
use crate::outcome::{list, short};
use crate::scenes::Sitting;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use ch01_projection::{brightness, lit};
use ch07_bsp::{Node, Piece};
use glam::{DVec3, dvec3};

type Answer = fn(&[Node], DVec3, DVec3) -> Vec<usize>;

const TO_SUN: DVec3 = dvec3(-0.62, 0.66, 0.42);

/// Against meeting every plane, and asking of each point whether that node's cut reaches it.
pub fn ray() -> Check<Answer> {
    let whole = slip!(
        "Each child is given the whole ray. Cut it at the plane, and give each its own part."
    );
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("These are all the planes that it meets. A cut ends at the cuts above it."),
            |nodes, from, to| {
                meetings(nodes, from, to).into_iter().map(|(index, _)| index).collect()
            },
        ),
        (
            slip!("The order is backwards. Start with the side that `from` is on."),
            |nodes, from, to| reference(nodes, to, from),
        ),
        (whole, |nodes, from, to| uncut(nodes, Some(0), from, to)),
        (
            slip!(
                "A ray that stays on one side of a plane must still go on into that side's child."
            ),
            |nodes, from, to| {
                let parents = Parents::new(nodes);
                let all = reference(nodes, from, to);
                let is_reached =
                    |&index: &usize| parents.above(index).all(|(it, _)| all.contains(&it));
                all.iter().copied().filter(is_reached).collect()
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

/// After what part of its length the ray meets a node's plane.
fn fraction(node: &Node, from: DVec3, to: DVec3) -> Option<f64> {
    let (a, b) = (node.plane.distance(from), node.plane.distance(to));
    (a * b < 0.0).then(|| a / (a - b))
}

/// Every plane that it meets, and when, from first to last.
fn meetings(nodes: &[Node], from: DVec3, to: DVec3) -> Vec<(usize, f64)> {
    let meeting = |index| Some((index, fraction(&nodes[index], from, to)?));
    let mut all = Vec::from_iter((0..nodes.len()).filter_map(meeting));
    all.sort_by(|a, b| a.1.total_cmp(&b.1));
    all
}

fn reference(nodes: &[Node], from: DVec3, to: DVec3) -> Vec<usize> {
    let parents = Parents::new(nodes);
    let is_in_cut = |&(index, t): &(usize, f64)| {
        parents.parting(nodes, index, from.lerp(to, t)).next().is_none()
    };
    meetings(nodes, from, to).into_iter().filter(is_in_cut).map(|(index, _)| index).collect()
}

fn uncut(nodes: &[Node], index: Option<usize>, from: DVec3, to: DVec3) -> Vec<usize> {
    let Some(index) = index else { return Vec::new() };
    let [near, far] = [from, to].map(|end| side(&nodes[index], end));
    let below = |side: usize| uncut(nodes, nodes[index].children[side], from, to);
    if near == far { below(near) } else { [below(near), vec![index], below(far)].concat() }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (tree, from, to) = dice.until(|dice| {
        let tree = any_tree(dice);
        let [from, to] = [(); 2].map(|()| any_place(dice, tree.nodes()));
        // Two halves of a wall have one plane, so that tie is no matter of rounding.
        let is_clear = meetings(tree.nodes(), from, to).windows(2).all(|pair| {
            let [a, b] = [0, 1].map(|n| tree.nodes()[pair[n].0].plane);
            pair[1].1 - pair[0].1 > 1e-3 || a == b
        });
        is_clear.then_some((tree, from, to))
    });
    let lines = tree.nodes().iter().enumerate().map(|(index, node)| {
        let (children, start) = (node.children, side_name(node, from));
        let then = match fraction(node, from, to) {
            Some(t) => format!("meets its plane at t = {}", short(t)),
            None => "stays there".into(),
        };
        format!("\n  {index}: the children are {children:?}; the ray starts {start} it, and {then}")
    });
    Case::new(format!("these nodes:{}", String::from_iter(lines)), move |answer: Answer| {
        let met = answer(tree.nodes(), from, to);
        let cell = |x, _| met.get(x as usize).copied().map_or('.', digit);
        let grid = Grid::from_fn(tree.nodes().len(), 1, cell);
        Outcome::numbers(list(&met), met.iter().map(|&index| index as f64), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes = with_tree(&["yard", "sticks", "pencil"], move |nodes, sitting, frame| {
        trace(answer, nodes, sitting, frame);
    });
    scenes::program(scenes.into_iter().map(|scene| scene.preset("size", "480x288")))
}

/// Whether a point of a piece's plane is in the piece.
fn holds(piece: &Piece, point: DVec3) -> bool {
    let next = piece.corners.iter().cycle().skip(1);
    piece.corners.iter().zip(next).all(|(a, b)| {
        (b.position - a.position).cross(point - a.position).dot(piece.plane.normal()) > -1e-9
    })
}

/// One ray from the eye through each pixel, and one from what it hits to the sun.
fn trace(answer: Answer, nodes: &[Node], Sitting { model, shot, .. }: &Sitting, frame: &mut Frame) {
    let (eye, centre, bounds) = (shot.camera.eye(), shot.lens.centre(), nodes[0].bounds);
    let length = eye.distance(bounds.low) + bounds.low.distance(bounds.high);
    let hit = |from: DVec3, direction: DVec3| {
        let to = from + direction.normalize() * length;
        answer(nodes, from, to).into_iter().find_map(|index| {
            let node = nodes.get(index)?;
            let point = from.lerp(to, fraction(node, from, to)?);
            Some((node.pieces.iter().find(|piece| holds(piece, point))?, point))
        })
    };
    for y in 0..frame.height() {
        for (x, pixel) in frame.row_mut(y).iter_mut().enumerate() {
            let ahead = dvec3(x as f64 + 0.5 - centre.x, centre.y - y as f64 - 0.5, shot.lens.d());
            let Some((piece, point)) = hit(eye, shot.camera.to_world_direction(ahead)) else {
                continue;
            };
            let normal = piece.plane.normal() * piece.plane.distance(eye).signum();
            // It starts just off the surface, which would otherwise shade itself.
            let is_sunny = hit(point + normal * length * 1e-6, TO_SUN).is_none();
            let light = brightness(normal, if is_sunny { TO_SUN } else { -normal });
            *pixel = lit(model.skins[piece.source].color, light);
        }
    }
}
