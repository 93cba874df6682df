//! Colouring the spans that a survey has left.

use crate::face::screen_y;
use crate::sight::Sight;
use crate::surface::{Part, Surface};
use crate::{Eye, Survey, World, see_through};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Texture};
use ch05_walls::{Column, Mapping, Row, pixel, regroup};
use std::f64::consts::TAU;

// ANCHOR: draw_world
/// Draws every pixel of the frame. Those that no surface covers are black.
pub fn draw_world(frame: &mut Frame, world: &World, eye: Eye, survey: &mut Survey) {
    let sight = Sight::new(world, eye, (frame.width(), frame.height()));
    survey.take(&sight);
    survey.paint_opaque(frame, &sight);
    survey.paint_see_through(frame, &sight);
}
// ANCHOR_END: draw_world

impl Survey {
    /// Paints the walls, floors, ceilings and sky that have got pixels, and the rest black.
    pub fn paint_opaque(&self, frame: &mut Frame, sight: &Sight) {
        for span in self.sbuffer.spans() {
            match Surface::numbered(span.surface) {
                Some(Surface::Wall { face, part }) => wall(frame, span, self, face, part, sight),
                Some(Surface::Sky) => sky(frame, span, sight),
                Some(Surface::Flat { .. }) => {}
                None => (span.start..span.end).for_each(|y| frame.set(span.line, y, 0)),
            }
        }
        flats(frame, self, sight);
    }

    /// Lays gratings and sprites over that picture.
    pub fn paint_see_through(&mut self, frame: &mut Frame, sight: &Sight) {
        let sheets = see_through::sheets(&self.faces, sight);
        self.see_through = see_through::visible_parts(&sheets, &self.sbuffer, sight);
        see_through::paint(frame, &sheets, &self.see_through, sight);
    }
}

impl World {
    pub(crate) fn texture(&self, picture: Option<usize>) -> &Texture {
        &self.pictures[picture.unwrap_or(self.sky)].texture
    }
}

// ANCHOR: wall
fn wall(
    frame: &mut Frame,
    span: &DepthSpan,
    survey: &Survey,
    face: usize,
    part: Part,
    sight: &Sight,
) {
    let (world, face) = (sight.world, &survey.faces[face]);
    let texture = world.texture(world.textures[face.line][face.side][part as usize]);
    let (ruler, anchor) = (face.ruler.column(span.line), face.anchor(part, texture, world));
    // The texture's first row, as a wall of its own. Chapter 5 tiles the rest from that.
    let [top, bottom] = [anchor, anchor - 1.0].map(|height| screen_y(&ruler, height, sight));
    let (column, mapping) =
        (Column { top, bottom, ..ruler }, face.mapping(part, 1.0, world).cut(face.shown.clone()));
    let colors = world.lights.at(face.light(sight), ruler.z);
    column.paint(frame, span.start..span.end, texture, &mapping, |texel, _| {
        colors[texel as usize & 0xff]
    });
}
// ANCHOR_END: wall

// ANCHOR: flats
fn flats(frame: &mut Frame, survey: &Survey, sight: &Sight) {
    let Sight { world, view, lens, .. } = sight;
    regroup(&survey.sbuffer, lens.size(), |surface, y, columns| {
        let Some(Surface::Flat { sector, end }) = Surface::numbered(surface) else { return };
        let room = &world.rooms[sector];
        let z = sight.rise(room.heights[end]) * lens.d() / (lens.centre().y - pixel::centre(y));
        let (texture, mapping) = (world.texture(room.flats[end]), room.mapping(end));
        let (row, colors) = (Row { y, columns, z }, world.lights.at(room.light_on(end), z));
        row.paint(frame, view, texture, &mapping, |texel| colors[texel as usize & 0xff]);
    });
}
// ANCHOR_END: flats

// ANCHOR: sky
/// The sky is 1,024 texels round, and 100 from the top of the frame to the horizon.
fn sky(frame: &mut Frame, span: &DepthSpan, Sight { world, lens, eye, .. }: &Sight) {
    let to_left = libm::atan((lens.centre().x - pixel::centre(span.line)) / lens.d());
    let u = (eye.angle.to_radians() + to_left) / TAU;
    let column = Column { x: span.line, top: 0.0, bottom: lens.centre().y, u, z: f64::INFINITY };
    let (mapping, colors) = (Mapping::new(1024.0, 100.0), world.lights.full());
    column.paint(frame, span.start..span.end, world.texture(None), &mapping, |texel, _| {
        colors[texel as usize & 0xff]
    });
}
// ANCHOR_END: sky
