//! The side of a wall that the eye sees, and the bands that it adds to the picture.

use crate::sight::Sight;
use crate::surface::{Part, Surface};
use crate::world::{CEILING, FLOOR, Room, ends};
use ch05_walls::{Column, Trapezoid};
use ch07_bsp::Piece;
use glam::DVec2;
use std::ops::Range;

/// One side of one piece of a line.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub(crate) line: usize,
    pub(crate) side: usize,
    pub(crate) sector: usize,
    pub(crate) front: Room,
    pub(crate) back: Option<Room>,
    /// As the eye sees them, from left to right.
    pub(crate) ends: [DVec2; 2],
    /// How far those ends are from the left end of the whole line.
    pub(crate) along: Range<f64>,
    /// A strip of it one unit tall, from the eye's height up, and the part of it that that is.
    pub(crate) ruler: Trapezoid,
    pub(crate) shown: Range<f64>,
}

// ANCHOR: band
/// Takes what is open of a column from one `end`, the floor's or the ceiling's, up to a height.
#[derive(Clone, Copy)]
pub(crate) struct Band {
    pub(crate) end: usize,
    pub(crate) height: f64,
    pub(crate) surface: Surface,
}
// ANCHOR_END: band

impl Face {
    /// Unless it is behind the eye, or the back of a solid wall.
    pub(crate) fn of(piece: &Piece, sight: &Sight) -> Option<Self> {
        let (world, line) = (sight.world, piece.source);
        let side = usize::from(piece.plane.distance(sight.camera.eye()) < 0.0);
        let sector = world.lines[line].sides[side].as_ref()?.sector;
        let (mut ends, mut along) = (ends(piece), [0, 1].map(|n| piece.corners[n].uv.x));
        if side == 1 {
            let [from, to] = world.ends[line];
            (ends, along) = ([ends[1], ends[0]], [1, 0].map(|n| from.distance(to) - along[n]));
        }
        let (ruler, shown) = sight.project(ends, [sight.eye.height, sight.eye.height + 1.0])?;
        let (mut front, back) = (world.rooms[sector], world.behind(line, side).copied());
        front.light += world.trims[line][side][Part::Middle as usize].light;
        // ANCHOR: sky
        if let Some(back) =
            back.filter(|back| back.flats[CEILING].or(front.flats[CEILING]).is_none())
        {
            front.heights[CEILING] = back.heights[CEILING];
        }
        // ANCHOR_END: sky
        Some(Self {
            line,
            side,
            sector,
            front,
            back,
            ends,
            along: along[0]..along[1],
            ruler,
            shown,
        })
    }

    // ANCHOR: bands
    /// In the order in which they take their rows. This face is to be number `face`.
    pub(crate) fn bands(&self, face: usize, sight: &Sight) -> [Option<Band>; 4] {
        let Self { front, back, .. } = self;
        let flat = |end: usize| {
            let (height, is_sky) = (front.heights[end], front.flats[end].is_none());
            let faces_eye = (sight.rise(height) > 0.0) == (end == CEILING);
            let surface =
                if is_sky { Surface::Sky } else { Surface::Flat { sector: self.sector, end } };
            ((faces_eye || is_sky) && !self.goes_on(end, sight)).then_some(Band {
                end,
                height,
                surface,
            })
        };
        let wall = |part: Part, end, height, is_exposed: bool| {
            let has_texture = sight.world.textures[self.line][self.side][part as usize].is_some();
            (is_exposed && has_texture).then_some(Band {
                end,
                height,
                surface: Surface::Wall { face, part },
            })
        };
        let (upper, lower) = match back {
            None => (wall(Part::Middle, CEILING, f64::NEG_INFINITY, true), None),
            &Some(Room { heights: [floor, ceiling], .. }) => (
                wall(Part::Upper, CEILING, ceiling, ceiling < front.heights[CEILING]),
                wall(Part::Lower, FLOOR, floor, floor > front.heights[FLOOR]),
            ),
        };
        [flat(CEILING), flat(FLOOR), upper, lower]
    }
    // ANCHOR_END: bands

    /// Whether the floor, or the ceiling, is just the same behind it. A later wall then draws both.
    fn goes_on(&self, end: usize, sight: &Sight) -> bool {
        let Some(back) = &self.back else { return false };
        let look = |room: &Room| (room.heights[end], room.flats[end], room.light, room.trims[end]);
        // The face's own light is only for its walls.
        let front = Room { light: sight.world.rooms[self.sector].light, ..self.front };
        let ([floor, ceiling], [its_floor, its_ceiling]) = (self.front.heights, back.heights);
        look(&front) == look(back) && its_ceiling > floor && its_floor < ceiling
    }

    // ANCHOR: contrast
    /// Walls that run north are a step brighter, and those that run east a step darker.
    pub(crate) fn light(&self, sight: &Sight) -> i32 {
        let [from, to] = sight.world.ends[self.line];
        self.front.light + 16 * (i32::from(from.x == to.x) - i32::from(from.y == to.y))
    }
    // ANCHOR_END: contrast
}

// ANCHOR: ruler
/// The screen y of a height, in one column of a face's ruler.
#[inline]
pub(crate) fn screen_y(ruler: &Column, height: f64, sight: &Sight) -> f64 {
    ruler.bottom + (height - sight.eye.height) * (ruler.top - ruler.bottom)
}
// ANCHOR_END: ruler
