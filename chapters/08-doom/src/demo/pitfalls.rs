//! Ways to get a level wrong. Most are the right renderer, given a world with a mistake in it.

use crate::World;
use crate::world::walls;
use ch07_bsp::demo::cut_to_grid;
use ch07_bsp::{Piece, Plane, Tree};
use span_wad::Line;

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        NoPegging = "no-pegging": "ignore the flags that say where a texture hangs from",
        CutOffset = "cut-offset": "start the texture again on each piece of a line",
        RoundedCuts = "rounded-cuts": "round the ends that a cut makes to multiples of 8",
        SpritesOnTop = "sprites-on-top":
            "draw sprites and gratings without asking the S-buffer",
    }
}

pub(super) fn spoil(world: &World, pitfall: Pitfall) -> World {
    let mut world = world.clone();
    let cut: fn(&Piece, &Plane) -> [Piece; 2] = match pitfall {
        Pitfall::CutOffset => forget_offset,
        Pitfall::RoundedCuts => |piece, plane| cut_to_grid(piece, plane, 8.0),
        Pitfall::NoPegging => {
            let both = Line::UPPER_UNPEGGED | Line::LOWER_UNPEGGED;
            world.lines.iter_mut().for_each(|line| line.flags &= !both);
            return world;
        }
        Pitfall::SpritesOnTop => return world,
    };
    // A careless choice of splitters makes more cuts to see.
    if let Ok(tree) =
        Tree::build_by(walls(&world.lines, &world.ends), |tally| usize::MAX - tally.cut.min(2), cut)
    {
        world.tree = tree;
    }
    world
}

fn forget_offset(piece: &Piece, plane: &Plane) -> [Piece; 2] {
    piece.cut(plane).map(|mut half| {
        let start = half.corners[0].uv;
        half.corners.iter_mut().for_each(|corner| corner.uv -= start);
        half
    })
}
