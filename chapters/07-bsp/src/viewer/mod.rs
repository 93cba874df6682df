//! The mesh viewer's way of drawing by a tree, for this chapter's demo and for chapter 9's.

mod drawing;
mod inspect;

pub(crate) use drawing::Build;
pub use drawing::TreeDrawing;

use crate::{Tally, Tree, balanced, fewest_cuts};
use ch01_projection::viewer::{Method, View};
use span_stage::{Choice, Control, Counters, choices};

choices! {
    /// Which plane a node takes.
    #[non_exhaustive]
    pub enum Splitter for "splitter" {
        Balanced = "balanced": "few cuts, and halves of about the same size",
        FewestCuts = "fewest-cuts": "few cuts, whatever the halves",
        First = "first": "the first piece, whatever it cuts",
    }
}

impl Splitter {
    pub(crate) fn control() -> Control {
        Control::among("which plane a node takes", Self::ALL)
    }

    pub(crate) fn cost(self) -> fn(Tally) -> usize {
        match self {
            Self::Balanced => balanced,
            Self::FewestCuts => fewest_cuts,
            Self::First => |_| 0,
        }
    }
}

/// The controls for a tree and for the plain methods.
pub fn controls() -> Vec<Control> {
    let methods = [Method::Bsp, Method::SBuffer].map(Method::option);
    let views = [View::Pieces, View::Spans].map(View::option);
    let orders = [
        ("given", "as the model lists them; for a tree, the same as near-first"),
        ("near-first", "from front to back; a tree then skips what is covered"),
        ("far-first", "from back to front"),
    ];
    let mut controls = ch03_zbuffer::viewer::controls(&methods, &views);
    controls.extend([
        Control::choice("order", "the order in which triangles are drawn", &orders),
        Splitter::control(),
        Control::steps("stop after this many triangles; with another method, spans"),
    ]);
    controls
}

/// What there is to count about a tree.
pub(crate) fn size(tree: &Tree) -> Counters {
    let pieces = tree.nodes().iter().map(|node| node.pieces.len()).sum();
    vec![("pieces", pieces), ("nodes", tree.nodes().len()), ("tree_depth", tree.depth())]
}
