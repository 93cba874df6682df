//! Walking: up steps, and not through walls. The walker is a circle on the map.

use crate::world::{CEILING, FLOOR, ends, nearest, place};
use crate::{Eye, World};
use ch07_bsp::{Bounds, Order};
use glam::{DVec2, Vec3Swizzles, dvec3};
use span_wad::Line;

/// A little under Doom's 16, so that a start that just touches a wall does not.
const RADIUS: f64 = 15.9;
pub(crate) const HEIGHT: f64 = 56.0;
const EYE_HEIGHT: f64 = 41.0;
pub(crate) const HIGHEST_STEP: f64 = 24.0;
/// No stride is longer, so none can jump over a line.
pub(crate) const STRIDE: f64 = 4.0;
/// About what Doom's player clears at a run.
const LONGEST_LEAP: f64 = 192.0;
/// A demo rounds the walker's place between frames, which may nudge it this far over a line.
const NUDGE: f64 = 0.01;

impl World {
    /// The first player's eye, as the level begins.
    pub fn start(&self) -> Eye {
        self.eye(self.start_at, self.start_angle)
    }

    /// The eye of someone who stands at a place on the WAD's map, and faces this way.
    pub fn eye(&self, at: [f64; 2], angle: f64) -> Eye {
        let [floor, ceiling] = self.footing(place(at));
        Eye {
            at,
            height: (floor + EYE_HEIGHT).min(ceiling - 4.0).max(floor + 1.0),
            angle,
            stretch: 1.2,
        }
    }

    // ANCHOR: lines_within
    /// Each line that comes within `reach` of `at`, and its nearest point. The tree finds them.
    pub(crate) fn lines_within(&self, reach: f64, at: DVec2) -> Vec<(usize, DVec2)> {
        let is_near = |box_: &Bounds| at.clamp(box_.low.xz(), box_.high.xz()).distance(at) < reach;
        let mut walk = self.tree.walk(dvec3(at.x, 0.0, at.y), Order::NearFirst);
        let pieces = std::iter::from_fn(|| walk.next_node(is_near)).flat_map(|node| &node.pieces);
        let points = pieces.map(|piece| (piece.source, nearest(ends(piece), at)));
        points.filter(|(_, point)| point.distance(at) < reach).collect()
    }
    // ANCHOR_END: lines_within

    /// The higher floor and the lower ceiling of a line's two sides, unless it is a solid wall.
    fn opening(&self, line: usize) -> Option<[f64; 2]> {
        Some(narrower(self.behind(line, 0)?.heights, self.behind(line, 1)?.heights))
    }

    /// The highest floor under any part of the walker, and the lowest ceiling over the middle.
    pub(crate) fn footing(&self, at: DVec2) -> [f64; 2] {
        let [floor, ceiling] = self.rooms[self.sector_at(at)].heights;
        let openings =
            self.lines_within(RADIUS, at).into_iter().filter_map(|it| self.opening(it.0));
        [openings.map(|opening| opening[FLOOR]).fold(floor, f64::max), ceiling]
    }

    // ANCHOR: blocks
    /// Whether someone whose feet are at this height cannot cross a line.
    fn blocks(&self, line: usize, feet: f64) -> bool {
        let Some([floor, ceiling]) = self.opening(line) else { return true };
        self.lines[line].flags & Line::BLOCKS > 0
            || floor - feet > HIGHEST_STEP
            || ceiling - floor.max(feet) < HEIGHT
    }
    // ANCHOR_END: blocks

    /// Where a short stride ends. `touch` hears of each line on the way, and whether it blocked.
    pub(crate) fn stride(
        &self,
        at: DVec2,
        by: DVec2,
        feet: f64,
        mut touch: impl FnMut(usize, bool),
    ) -> DVec2 {
        let to = self.make_room(at + by, feet, &mut touch).unwrap_or(at);
        // In a narrow place, a push out of one thing may be a push through a wall.
        let is_wall = |(line, _)| self.blocks(line, feet) && self.before(line, at).abs() > NUDGE;
        if self.lines_crossed(at, to).into_iter().any(is_wall) { at } else { to }
    }

    /// Whether someone in the air is heading for a bank that they could not climb from below.
    pub(crate) fn has_bank_ahead(&self, mut at: DVec2, heading: DVec2, feet: f64) -> bool {
        let too_high = self.footing(at)[FLOOR] + HIGHEST_STEP;
        (0..(LONGEST_LEAP / STRIDE) as u32).any(|_| {
            at = self.stride(at, heading * STRIDE, feet, |_, _| {});
            self.footing(at)[FLOOR] > too_high
        })
    }

    /// How far a point is in front of a line.
    pub(crate) fn before(&self, line: usize, at: DVec2) -> f64 {
        let [from, to] = self.ends[line];
        (to - from).normalize().perp_dot(at - from)
    }

    /// The lines that the walker's middle passes in a stride, and whether from their front.
    pub(crate) fn lines_crossed(&self, from: DVec2, to: DVec2) -> Vec<(usize, bool)> {
        let crossing = |(line, _): (usize, DVec2)| {
            let [was, is] = [from, to].map(|at| self.before(line, at));
            let is_over = is * was < 0.0 || was.abs() < NUDGE && is.abs() > was.abs();
            let met = from.lerp(to, (was / (was - is)).max(0.0));
            let is_within_ends = nearest(self.ends[line], met).distance(met) < 2.0 * NUDGE;
            (is_over && is_within_ends).then_some((line, is < 0.0))
        };
        self.lines_within(from.distance(to) + 1.0, to).into_iter().filter_map(crossing).collect()
    }

    // ANCHOR: make_room
    /// Pushes the walker straight away from whatever is too near. That takes away only the part of
    /// a stride that went into a wall, and so slides along it. In a tight corner it gives up.
    fn make_room(
        &self,
        mut at: DVec2,
        feet: f64,
        touch: &mut impl FnMut(usize, bool),
    ) -> Option<DVec2> {
        for _ in 0..3 {
            let mut obstacles = Vec::from_iter(self.pillars_near(at));
            for (line, point) in self.lines_within(RADIUS, at) {
                touch(line, self.blocks(line, feet));
                obstacles.extend(self.blocks(line, feet).then_some(point));
            }
            let closest =
                obstacles.into_iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
            let Some(point) = closest else { return Some(at) };
            at = point + (at - point).try_normalize()? * (RADIUS + 0.05);
        }
        None
    }
    // ANCHOR_END: make_room

    /// The nearest point of each solid thing that the walker overlaps. They are as wide as it is.
    fn pillars_near(&self, at: DVec2) -> impl Iterator<Item = DVec2> {
        let solid = self.figures.iter().filter(|figure| figure.info.is_solid);
        let near =
            solid.filter(move |figure| figure.at.distance_squared(at) < 4.0 * RADIUS * RADIUS);
        near.map(move |figure| figure.at + (at - figure.at).clamp_length_max(RADIUS))
    }
}

fn narrower(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[FLOOR].max(b[FLOOR]), a[CEILING].min(b[CEILING])]
}
