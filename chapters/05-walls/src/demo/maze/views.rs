//! Other ways to look at the maze, and another way to paint its floors.

use super::plan;
use crate::projected::ProjectedWorld;
use crate::regroup::regroup;
use crate::{View, World, pixel};
use ch00_canvas::Frame;
use ch00_canvas::color::{mix, rgb};
use ch01_projection::viewer::tint;
use ch04_sbuffer::SBuffer;
use glam::{DVec2, dvec2};

/// The S-buffer's spans, each with a dark first pixel. Bright stripes show which way they run.
pub(super) fn spans(frame: &mut Frame, sbuffer: &SBuffer) {
    for span in sbuffer.spans() {
        let color = mix(tint(span.surface), 0, if span.line % 8 < 2 { 0.0 } else { 0.55 });
        for y in span.start..span.end {
            frame.set(span.line, y, if y == span.start { 0 } else { color });
        }
    }
}

/// Contour lines of depth: they are upright on walls, and level on floors and ceilings.
pub(super) fn depth(frame: &mut Frame, sbuffer: &SBuffer, view: &View) {
    for span in sbuffer.spans() {
        for y in span.start..span.end {
            let z = view.lens.near() / span.depth_at(y).to_num::<f64>();
            let band = if z < 20.0 && (z * 4.0) as u32 % 2 == 1 { 0.75 } else { 1.0 };
            let grey = (255.0 * band * 6.0 / (z + 5.0)) as u8;
            frame.set(span.line, y, rgb(grey, grey, grey));
        }
    }
}

/// Floors and ceilings straight from the S-buffer's columns, where each pixel has its own depth.
pub(super) fn paint_flats_by_pixel(
    frame: &mut Frame,
    world: &World,
    view: &View,
    sbuffer: &SBuffer,
) {
    for span in sbuffer.spans() {
        let Some((flat, material)) = world.flats.get(span.surface as usize) else { continue };
        let texture = &world.textures[material.texture];
        let size = dvec2(texture.width() as f64, texture.height() as f64);
        for y in span.start..span.end {
            let z = 1.0 / flat.one_over_z(view, y);
            let place = material.mapping.at(view.to_map(pixel::centre(span.line), z)) / size;
            let fade = material.fog.at(z, material.brightness);
            frame.set(span.line, y, fade(texture.sample(place.x, place.y)) & 0xff_ffff);
        }
    }
}

/// How many spans the S-buffer is offered.
pub(super) fn spans_offered(world: &World, view: &View) -> usize {
    let mut offered = 0;
    ProjectedWorld::new(world, view)
        .opaque_spans(|span| offered += usize::from(span.start < span.end));
    offered
}

/// How many rows the floors and ceilings are painted in.
pub(super) fn flat_rows(world: &World, view: &View, sbuffer: &SBuffer) -> usize {
    let mut rows = 0;
    regroup(sbuffer, view.lens.size(), |surface, _, _| {
        rows += usize::from((surface as usize) < world.flats.len());
    });
    rows
}

/// The plan in the top right corner, with the walker on it.
pub(super) fn map(frame: &mut Frame, at: DVec2, forward: DVec2) {
    let (scale, left) = map_place((frame.width(), frame.height()));
    let mut square = |place: DVec2, side: i32, color| {
        let corner = (place * f64::from(scale)).as_ivec2() - side / 2;
        (0..side * side).for_each(|i| {
            frame.set(left + corner.x + i % side, scale + corner.y + i / side, color)
        });
    };
    for (cell, symbol) in plan::cells() {
        let color = match symbol {
            b'H' => 0x468444,
            b'B' => 0xa85440,
            b'#' | b'F' | b'T' => 0xd2ab82,
            b'~' | b'W' => 0x38a4b4,
            b'G' | b'S' => 0x8870d0,
            b'*' => 0xffd860,
            _ => 0x201830,
        };
        square(cell.as_dvec2() + 0.5, scale, color);
    }
    (1..8).for_each(|n| square(at + forward * f64::from(n) / 7.0, 1, 0xffffff));
    square(at, scale / 2 + 1, 0xffffff);
}

/// The pixels to a cell of the map, and its left edge.
fn map_place((width, height): (usize, usize)) -> (i32, i32) {
    let scale = (height as i32 / 60).max(1);
    (scale, width as i32 - (plan::size().x as i32 + 1) * scale)
}

pub(super) fn is_on_map((x, y): (i32, i32), size: (usize, usize)) -> bool {
    let (scale, left) = map_place(size);
    (0..plan::size().x as i32 * scale).contains(&(x - left))
        && (0..plan::size().y as i32 * scale).contains(&(y - scale))
}
