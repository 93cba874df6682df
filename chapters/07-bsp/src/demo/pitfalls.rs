//! Ways to get a cut wrong.

use crate::viewer::Build;
use crate::{Bounds, Piece, Plane, Tree};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        NoCuts = "no-cuts": "send a piece that lies on both sides to the side of its middle",
        RoundedCuts = "rounded-cuts": "round the corners that a cut makes to a grid",
    }
}

/// The way to build a tree.
pub(super) fn build(pitfall: Option<Pitfall>) -> Build {
    match pitfall {
        Some(Pitfall::NoCuts) => |pieces, cost| Tree::build_by(pieces, cost, whole),
        Some(Pitfall::RoundedCuts) => |pieces, cost| {
            let Bounds { low, high } = Bounds::around(&pieces);
            let grid = (high - low).max_element() / 128.0;
            Tree::build_by(pieces, cost, |piece, plane| cut_to_grid(piece, plane, grid))
        },
        None => Tree::build,
    }
}

fn whole(piece: &Piece, plane: &Plane) -> [Piece; 2] {
    let lean: f64 = piece.corners.iter().map(|corner| plane.distance(corner.position)).sum();
    let nothing = Piece { corners: Vec::new(), ..*piece };
    if lean > 0.0 { [piece.clone(), nothing] } else { [nothing, piece.clone()] }
}

/// The pitfall `rounded-cuts`: a cut whose new corners are multiples of `grid`.
// ANCHOR: cut_to_grid
pub fn cut_to_grid(piece: &Piece, plane: &Plane, grid: f64) -> [Piece; 2] {
    let mut halves = piece.cut(plane);
    for corner in halves.iter_mut().flat_map(|half| &mut half.corners) {
        if !piece.corners.contains(corner) {
            corner.position = (corner.position / grid).round() * grid;
        }
    }
    halves
}
// ANCHOR_END: cut_to_grid
