//! Chapter 7's program.

mod drawing;
mod inspect;
mod knife;
mod pitfalls;
mod plan;

pub use pitfalls::cut_to_grid;

use crate::{Tally, Tree, balanced, fewest_cuts};
use ch01_projection::demo::{Model, Renderer, mesh_scenes};
use span_stage::{Control, Counters, Program, Settings};

const SCENES: &[&str] =
    &["city", "sticks", "pencil", "crossing", "island", "yard", "layers", "cube", "hall"];

/// The scenes and controls of `ch07-bsp`.
pub fn program() -> Program {
    let mut controls = controls();
    controls.push(Control::pitfalls(pitfalls::ALL));
    let mut scenes = mesh_scenes(SCENES, &controls, renderer);
    scenes.splice(1..1, [plan::scene(), knife::scene()]);
    Program::new("ch07-bsp", "Works out the order ahead of time, for every eye at once.", scenes)
}

/// Draws a model by any method of chapters 1 to 7, as [`controls`] ask.
pub fn renderer(model: &Model) -> Box<dyn Renderer> {
    Box::new(drawing::Forester::new(model))
}

/// The controls that [`renderer`] reads.
pub fn controls() -> Vec<Control> {
    let methods = [
        ("bsp", "read the order off a tree that is built once"),
        ("sbuffer", "compare depths a span at a time"),
    ];
    let views = [
        ("pieces", "each piece of the tree in its own tint"),
        ("spans", "each shaded span in its own tint, with its first pixel dark"),
    ];
    let orders = [
        ("given", "as the model lists them; for a tree, the same as near-first"),
        ("near-first", "from front to back; a tree then skips what is covered"),
        ("far-first", "from back to front"),
    ];
    let mut controls = ch03_zbuffer::demo::controls(&methods, &views);
    controls.extend([
        Control::choice("order", "the order in which triangles are drawn", &orders),
        splitters(),
        Control::steps("stop after this many triangles; with another method, spans"),
    ]);
    controls
}

fn splitters() -> Control {
    let options = [
        ("balanced", "few cuts, and halves of about the same size"),
        ("fewest-cuts", "few cuts, whatever the halves"),
        ("first", "the first piece, whatever it cuts"),
    ];
    Control::choice("splitter", "which plane a node takes", &options)
}

fn cost(settings: &Settings) -> fn(Tally) -> usize {
    match settings.choice("splitter") {
        "balanced" => balanced,
        "fewest-cuts" => fewest_cuts,
        _ => |_| 0,
    }
}

/// What there is to count about a tree.
fn size(tree: &Tree) -> Counters {
    let pieces = tree.nodes().iter().map(|node| node.pieces.len()).sum();
    vec![("pieces", pieces), ("nodes", tree.nodes().len()), ("tree_depth", tree.depth())]
}
