//! Building the tree.

use crate::budget::Budget;
use crate::choose::choose;
use crate::piece::Side;
use crate::{Bounds, Piece, Plane, Tally, TooLarge};

// ANCHOR: node
/// One cut.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    /// What it cuts along.
    pub plane: Plane,
    /// Those that lie in the plane, in the order of their sources.
    pub pieces: Vec<Piece>,
    /// The nodes for what is in front of the plane and for what is behind it, by index.
    pub children: [Option<usize>; 2],
    /// A box around its pieces and those of all its descendants.
    pub bounds: Bounds,
}

/// A binary space partition.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    nodes: Vec<Node>,
}
// ANCHOR_END: node

impl Tree {
    /// Each node takes the plane with the lowest `cost`, of a few that it tries.
    pub fn build(pieces: Vec<Piece>, cost: impl Fn(Tally) -> usize) -> Result<Self, TooLarge> {
        Self::build_by(pieces, cost, Piece::cut)
    }

    /// Like [`build`](Self::build), with another function in the place of [`Piece::cut`]. A half
    /// with no corners is dropped.
    // ANCHOR: build
    pub fn build_by(
        pieces: Vec<Piece>,
        cost: impl Fn(Tally) -> usize,
        cut: impl Fn(&Piece, &Plane) -> [Piece; 2],
    ) -> Result<Self, TooLarge> {
        let (mut nodes, mut budget) = (Vec::<Node>::new(), Budget::new(pieces.len()));
        // Each heap of pieces waits with the node and the side that it is to hang from.
        let mut waiting = vec![(pieces, None::<(usize, usize)>)];
        while let Some((pieces, parent)) = waiting.pop() {
            if pieces.is_empty() {
                continue;
            }
            let (count, index) = (pieces.len(), nodes.len());
            budget.spend(count)?;
            let splitter = choose(&pieces, &cost);
            let (node, [front, back]) = divide(pieces, splitter, &cut);
            budget.pieces += node.pieces.len() + front.len() + back.len() - count;

            nodes.push(node);
            if let Some((parent, side)) = parent {
                nodes[parent].children[side] = Some(index);
            }
            waiting.extend([(back, Some((index, 1))), (front, Some((index, 0)))]);
        }
        // ANCHOR_END: build
        for index in (0..nodes.len()).rev() {
            let children = nodes[index].children.into_iter().flatten();
            let own = nodes[index].bounds;
            nodes[index].bounds = children.fold(own, |all, child| all.union(nodes[child].bounds));
        }
        Ok(Self { nodes })
    }

    /// The root is the first, and each comes before its children.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// How many nodes the longest way down passes.
    pub fn depth(&self) -> usize {
        let mut depths = vec![1; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate() {
            for child in node.children.into_iter().flatten() {
                depths[child] = depths[index] + 1;
            }
        }
        depths.into_iter().max().unwrap_or(0)
    }
}

// ANCHOR: divide
/// A node for the plane of one piece, and the heaps in front of it and behind it.
fn divide(
    pieces: Vec<Piece>,
    splitter: usize,
    cut: impl Fn(&Piece, &Plane) -> [Piece; 2],
) -> (Node, [Vec<Piece>; 2]) {
    let plane = pieces[splitter].plane;
    let (mut own, mut heaps) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (index, piece) in pieces.into_iter().enumerate() {
        // The splitter stays here whatever the rounding says, so that the building ends.
        match if index == splitter { Side::In } else { piece.side_of(&plane) } {
            Side::In => own.push(piece),
            Side::Front => heaps[0].push(piece),
            Side::Back => heaps[1].push(piece),
            Side::Both => {
                for (heap, half) in heaps.iter_mut().zip(cut(&piece, &plane)) {
                    heap.extend((!half.corners.is_empty()).then_some(half));
                }
            }
        }
    }
    (Node { plane, bounds: Bounds::around(&own), pieces: own, children: [None; 2] }, heaps)
}
// ANCHOR_END: divide
