//! Where on a wall its texture starts.

use crate::World;
use crate::face::Face;
use crate::surface::Part;
use crate::world::{CEILING, FLOOR};
use ch03_zbuffer::Texture;
use ch05_walls::Mapping;
use span_wad::Line;

impl Face {
    // ANCHOR: anchor
    /// The height at which the top row of a part's texture lies.
    pub(crate) fn anchor(&self, part: Part, texture: &Texture, world: &World) -> f64 {
        let (front, back) = (self.front.heights, self.back.unwrap_or(self.front).heights);
        let is_set = |flag: u16| world.lines[self.line].flags & flag > 0;
        let tall = texture.height() as f64;
        let anchor = match part {
            Part::Upper if is_set(Line::UPPER_UNPEGGED) => front[CEILING],
            Part::Upper => back[CEILING] + tall,
            Part::Middle if is_set(Line::LOWER_UNPEGGED) => front[FLOOR].max(back[FLOOR]) + tall,
            Part::Middle => self.ceiling(world).min(back[CEILING]),
            Part::Lower if is_set(Line::LOWER_UNPEGGED) => front[CEILING],
            Part::Lower => back[FLOOR],
        };
        anchor + self.offset(part, world)[1]
    }
    // ANCHOR_END: anchor

    // ANCHOR: mapping
    /// A texel to a unit, across the whole face and down a wall that is `tall`.
    pub(crate) fn mapping(&self, part: Part, tall: f64, world: &World) -> Mapping {
        let across = self.along.end - self.along.start;
        Mapping::new(across, tall).shifted(self.offset(part, world)[0] + self.along.start, 0.0)
    }
    // ANCHOR_END: mapping

    /// Its own sector's, even where two skies meet.
    fn ceiling(&self, world: &World) -> f64 {
        world.rooms[self.sector].heights[CEILING]
    }

    fn offset(&self, part: Part, world: &World) -> [f64; 2] {
        world.trims[self.line][self.side][part as usize].offset
    }
}
