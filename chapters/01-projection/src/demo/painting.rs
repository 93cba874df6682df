//! Chapter 1's renderer: lines, or polygons in the painter's order.

use super::{Model, Renderer, heat, pitfalls};
use crate::{ScreenTriangle, Shot, draw_line_3d, lit, polygon_rows, sort_far_to_near};
use ch00_canvas::Frame;
use span_stage::{Counters, Settings};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Default)]
pub(super) struct Painting {
    triangles: Vec<ScreenTriangle>,
    edges: OnceCell<Vec<Edge>>,
}

/// A triangle's index, and the indices of two of its corners.
type Edge = (usize, [u32; 2]);

impl Renderer for Painting {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let view = settings.choice("view");
        if view == "wire" {
            return self.draw_wire(model, shot, frame);
        }
        let (clip, project) = pitfalls::stages(settings.choice("pitfall"), shot);
        self.triangles.clear();
        shot.triangles_by(&model.mesh, clip, project, |triangle| self.triangles.push(triangle));
        sort_far_to_near(&mut self.triangles);

        let size = shot.lens.size();
        paint(model, shot, &self.triangles, view, frame, |triangle, each_row| {
            polygon_rows(&triangle.outline(), size)
                .for_each(|(line, pixels)| each_row(line, pixels));
        })
    }
}

/// Paints `triangles` in the order given, for one of the views `shaded`, `faces` and `overdraw`.
/// `scan` reports the pixels that a triangle covers, as a line and a range at a time.
pub fn paint(
    model: &Model,
    shot: &Shot,
    triangles: &[ScreenTriangle],
    view: &str,
    frame: &mut Frame,
    scan: impl Fn(&ScreenTriangle, &mut dyn FnMut(usize, Range<usize>)),
) -> Counters {
    let (shaded, counting) = (view == "shaded", view == "overdraw");
    if shaded {
        model.draw_sky(frame)
    } else {
        frame.clear(0)
    }
    let (mut spans, mut pixels_shaded) = (0, 0);
    for triangle in triangles {
        let skin = model.skins[triangle.source];
        let color =
            if shaded { lit(skin.color, Model::light(&shot.camera, triangle)) } else { skin.face };
        scan(triangle, &mut |line, pixels| {
            (spans, pixels_shaded) = (spans + 1, pixels_shaded + pixels.len());
            let pixels = &mut frame.row_mut(line)[pixels];
            if counting {
                pixels.iter_mut().for_each(|times| *times += 1)
            } else {
                pixels.fill(color)
            }
        });
    }
    if counting {
        frame.pixels_mut().iter_mut().for_each(|pixel| *pixel = heat(*pixel));
    }
    vec![("triangles_drawn", triangles.len()), ("spans", spans), ("pixels_shaded", pixels_shaded)]
}

impl Painting {
    fn draw_wire(&self, model: &Model, shot: &Shot, frame: &mut Frame) -> Counters {
        frame.clear(0x141a2c);
        let mut lines = 0;
        for &(triangle, ends) in self.edges.get_or_init(|| face_edges(model)) {
            if shot.visible_side(model.mesh.corners(triangle)).is_some() {
                let ends = ends.map(|index| model.mesh.positions[index as usize]);
                let color = ch00_canvas::color::mix(model.skins[triangle].color, 0xffffff, 0.3);
                draw_line_3d(frame, shot, ends, color);
                lines += 1;
            }
        }
        vec![("lines", lines)]
    }
}

/// The outline of every face: an edge that two triangles of one face share is only a diagonal.
fn face_edges(model: &Model) -> Vec<Edge> {
    let mut edges = BTreeMap::new();
    for (triangle, &[a, b, c]) in model.mesh.triangles.iter().enumerate() {
        for [from, to] in [[a, b], [b, c], [c, a]] {
            let key = (model.skins[triangle].face, from.min(to), from.max(to));
            if edges.remove(&key).is_none() {
                edges.insert(key, (triangle, [from, to]));
            }
        }
    }
    edges.into_values().collect()
}
