//! Chapter 1's renderer: lines, or polygons in the painter's order.

use super::pitfalls::{self, Pitfall};
use crate::viewer::{PaintersList, Renderer, View};
use crate::{Model, Shot, draw_line_3d, polygon_rows};
use ch00_canvas::Frame;
use span_stage::sketch::{BACKDROP, Sketch};
use span_stage::{Answer, Counters, Report, Settings};
use std::cell::OnceCell;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Painting {
    list: PaintersList,
    edges: OnceCell<Vec<Edge>>,
    is_wire: bool,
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
        self.is_wire = settings.get::<View>() == View::Wire;
        if self.is_wire {
            return self.draw_wire(model, shot, settings.step(), frame);
        }
        let pitfall = settings.chosen();
        self.list.set_up(|add| pitfalls::triangles(pitfall, shot, &model.mesh, add));
        let counters = self.list.paint(model, shot, settings, frame, |triangle, each_row| {
            polygon_rows(&triangle.outline(), shot.lens.size())
                .for_each(|(line, pixels)| each_row(line, pixels));
        });
        if pitfall == Some(Pitfall::RedBlue) {
            pitfalls::swap_red_and_blue(frame);
        }
        counters
    }

    fn draw_beside(&mut self, model: &Model, shot: &Shot, _: &Settings, sketch: &mut Sketch) {
        if !self.is_wire {
            self.list.draw_beside(model, shot, sketch);
        }
    }

    fn report(&self) -> Report {
        let mut report = self.list.report();
        if self.is_wire {
            report.answer =
                Some(Answer::new(&[], "Lines cover no area, so nothing hides anything."));
        }
        report
    }
}

impl Painting {
    fn draw_wire(
        &self,
        model: &Model,
        shot: &Shot,
        step: Option<usize>,
        frame: &mut Frame,
    ) -> Counters {
        frame.clear(BACKDROP);
        let mut lines = 0;
        for &(triangle, ends) in self.edges.get_or_init(|| face_edges(model)) {
            if shot.visible_side(model.mesh.corners(triangle)).is_some() {
                let ends = ends.map(|index| model.mesh.positions[index as usize]);
                let color = ch00_canvas::color::mix(model.skins[triangle].color, 0xffffff, 0.3);
                if step.is_none_or(|step| lines < step) {
                    draw_line_3d(frame, shot, ends, color);
                }
                lines += 1;
            }
        }
        vec![("lines", lines.min(step.unwrap_or(lines))), ("steps", lines)]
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
