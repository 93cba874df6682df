//! Gratings and sprites: pictures with holes, laid over the rest from back to front.

use crate::face::Face;
use crate::gallery::HOLE;
use crate::sight::Sight;
use crate::surface::Part;
use crate::world::{CEILING, FLOOR, Figure};
use ch00_canvas::Frame;
use ch03_zbuffer::{Depth, DepthSpan};
use ch04_sbuffer::SBuffer;
use ch05_walls::{Mapping, Trapezoid};
use std::ops::Range;

/// A sprite that is nearer than this would only fill the frame with a few texels.
const NEAREST_SPRITE: f64 = 4.0;
/// Bright at any distance.
const GLOW: i32 = 255;

/// A wall that is exactly as tall as its picture.
pub(crate) struct Sheet {
    pub(crate) shape: Trapezoid,
    pub(crate) mapping: Mapping,
    pub(crate) picture: usize,
    light: i32,
}

pub(crate) fn sheets(faces: &[Face], sight: &Sight) -> Vec<Sheet> {
    let gratings = faces.iter().filter_map(|face| grating(face, sight));
    gratings.chain(sight.world.figures.iter().filter_map(|it| sprite(it, sight))).collect()
}

/// The middle texture of a line that one can see through.
fn grating(face: &Face, sight: &Sight) -> Option<Sheet> {
    let world = sight.world;
    let picture = face.back.and(world.textures[face.line][face.side][Part::Middle as usize])?;
    let texture = &world.pictures[picture].texture;
    let (top, tall) = (face.anchor(Part::Middle, texture, world), texture.height() as f64);
    let (shape, shown) = sight.project(face.ends, [top - tall, top])?;
    let mapping = face.mapping(Part::Middle, tall, world).cut(shown);
    Some(Sheet { shape, mapping, picture, light: face.light(sight) })
}

// ANCHOR: sprite
/// A wall that stands where the thing does, and is square to the screen.
fn sprite(figure: &Figure, sight: &Sight) -> Option<Sheet> {
    let (room, to_eye) = (&sight.world.rooms[figure.sector], sight.at - figure.at);
    if sight.right.perp_dot(to_eye) < NEAREST_SPRITE {
        return None;
    }
    let eighths = (libm::atan2(-to_eye.y, to_eye.x).to_degrees() - figure.angle) / 45.0;
    let (picture, is_mirrored) = figure.looks[(eighths.round() as i32).rem_euclid(8) as usize];
    let exhibit = &sight.world.pictures[picture];
    let (wide, tall) = (exhibit.texture.width() as f64, exhibit.texture.height() as f64);

    let feet = figure.info.hangs.map_or(room.heights[FLOOR], |by| room.heights[CEILING] - by);
    let (left, top) = (figure.at - sight.right * exhibit.origin[0], feet + exhibit.origin[1]);
    let (shape, _) = sight.project([left, left + sight.right * wide], [top - tall, top])?;
    let mapping = Mapping::new(if is_mirrored { -wide } else { wide }, tall);
    Some(Sheet {
        shape,
        mapping,
        picture,
        light: if figure.info.glows { GLOW } else { room.light },
    })
}
// ANCHOR_END: sprite

// ANCHOR: paint
/// The parts of the sheets' columns that `sbuffer` does not hide, from back to front.
pub(crate) fn visible_parts(sheets: &[Sheet], sbuffer: &SBuffer, sight: &Sight) -> Vec<DepthSpan> {
    let (width, height) = sight.lens.size();
    let mut parts = Vec::new();
    for (surface, sheet) in (0..).zip(sheets) {
        for column in sheet.shape.columns(width) {
            let Range { start, end } = column.rows(height);
            let depth = sight.view.depth(1.0 / column.z);
            let span = DepthSpan { line: column.x, start, end, depth, step: Depth::ZERO, surface };
            parts.extend(sbuffer.visible_parts(span));
        }
    }
    parts.sort_by_key(|part| part.depth);
    parts
}

pub(crate) fn paint(frame: &mut Frame, sheets: &[Sheet], parts: &[DepthSpan], sight: &Sight) {
    for part in parts {
        let Sheet { shape, mapping, picture, light } = &sheets[part.surface as usize];
        let (column, texture) = (shape.column(part.line), &sight.world.pictures[*picture].texture);
        let colors = sight.world.lights.at(*light, column.z);
        column.paint(frame, part.start..part.end, texture, mapping, |texel, under| {
            if texel == HOLE { under } else { colors[texel as usize & 0xff] }
        });
    }
}
// ANCHOR_END: paint
