//! For each pixel, every triangle that covers its centre, or might after honest rounding.

use crate::pipeline::{Piece, Pipeline};
use crate::scene::{Edges, Scene};
use glam::{DVec2, DVec3, dvec2};
use std::collections::HashSet;
use std::ops::Range;

/// Two depths tie if they differ by less than this part of themselves.
const TIE: f64 = 1e-3;
/// A centre this near to an edge is on it, as far as an `f32` can tell. In pixels.
const HAIR: f64 = 1e-3;
/// The same for our own `f64`.
const NOISE: f64 = 1e-9;

/// One piece's claim to a pixel.
#[derive(Clone, Copy)]
pub(crate) struct Cover<'a> {
    pub(crate) piece: &'a Piece,
    pub(crate) centre: DVec2,
    /// How far inside the piece the centre is.
    pub(crate) inset: f64,
    /// Whether it is near an edge through which one may see what is behind.
    pub(crate) is_open: bool,
    pub(crate) rank: f64,
    /// The least and the most that rounding can make of its rank.
    pub(crate) least: f64,
    pub(crate) most: f64,
}

impl Cover<'_> {
    /// Whether it covers the centre when nothing is rounded.
    pub(crate) fn is_exact(&self) -> bool {
        self.inset >= -NOISE && !self.piece.is_culled
    }

    /// Its colour under `--view faces`.
    pub(crate) fn number(&self) -> u32 {
        self.piece.face as u32 + 1
    }
}

impl Piece {
    /// Each is opposite the corner of its index.
    fn edges(&self) -> [(DVec2, DVec2); 3] {
        let [a, b, c] = self.corners;
        [(b, c), (c, a), (a, b)]
    }

    /// How much of each corner is in a point of the screen.
    pub(crate) fn weights(&self, point: DVec2) -> DVec3 {
        let areas = DVec3::from(self.edges().map(|(from, to)| (to - from).perp_dot(point - from)));
        areas / areas.element_sum()
    }

    /// The pixels of a row, or with `axis` 1 the lines, whose centres may be within `slack` of it.
    fn reach(&self, axis: usize, slack: f64, count: usize) -> Range<usize> {
        let along = DVec3::from(self.corners.map(|corner| corner[axis])) - 0.5;
        let first = (along.min_element() - slack).ceil() as usize;
        first..((along.max_element() + slack + 1.0) as usize).min(count)
    }
}

/// Tells `visit` of each line in turn, with the covers of each of its pixels.
pub(crate) fn each_line(
    scene: &Scene,
    pipeline: &Pipeline,
    visit: &mut dyn FnMut(usize, &[Vec<Cover>]),
) {
    let slack = scene.edges.slack();
    let pieces = pipeline.pieces(scene);
    let key = |from: DVec2, to: DVec2| [from.x, from.y, to.x, to.y].map(f64::to_bits);
    let drawn = pieces.iter().filter(|piece| !piece.is_culled);
    let edges: HashSet<_> = drawn.flat_map(Piece::edges).map(|(from, to)| key(from, to)).collect();
    // Behind an edge that a neighbour has from the other side, nothing may be seen.
    let opening = |(from, to)| match scene.edges {
        Edges::Fine if edges.contains(&key(to, from)) => HAIR,
        Edges::Exact if edges.contains(&key(to, from)) => -1.0,
        _ => slack,
    };
    let mut lines = vec![Vec::new(); scene.height];
    for piece in &pieces {
        let openings = piece.edges().map(opening);
        piece.reach(1, slack, scene.height).for_each(|y| lines[y].push((piece, openings)));
    }

    let mut covers = vec![Vec::new(); scene.width];
    for (y, line) in lines.into_iter().enumerate() {
        covers.iter_mut().for_each(Vec::clear);
        for (piece, openings) in line {
            let ranks = (pipeline.rank)(piece.face, piece.z);
            let rank_at = |point| ranks.dot(piece.weights(point));
            let rise = |step: DVec2| rank_at(piece.corners[0] + step) - ranks.x;
            let play = dvec2(rise(DVec2::X), rise(DVec2::Y)).length() * slack;
            let within = |rank: f64| rank.clamp(ranks.min_element(), ranks.max_element());
            let sides = piece.edges().map(|(from, to)| (from, (to - from).normalize()));
            for x in piece.reach(0, slack, scene.width) {
                let centre = dvec2(x as f64, y as f64) + 0.5;
                let side = |i: usize| sides[i].1.perp_dot(centre - sides[i].0);
                let inset = side(0).min(side(1)).min(side(2));
                let mut is_open = false;
                if inset < -slack {
                    continue;
                } else if inset <= slack {
                    let away = DVec3::from(piece.edges().map(|edge| distance(centre, edge)));
                    if inset < 0.0 && away.min_element() > slack {
                        continue;
                    }
                    is_open = !piece.is_culled && away.cmple(openings.into()).any();
                }
                let rank = rank_at(centre);
                let tie = within(rank).abs() * TIE / 2.0;
                let least = within(rank - play) - tie;
                let most = within(rank + play) + tie;
                covers[x].push(Cover { piece, centre, inset, is_open, rank, least, most });
            }
        }
        visit(y, &covers);
    }
}

fn distance(point: DVec2, (from, to): (DVec2, DVec2)) -> f64 {
    let t = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, t.clamp(0.0, 1.0)))
}
