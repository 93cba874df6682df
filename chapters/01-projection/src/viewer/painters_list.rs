//! Triangles in the painter's order: painted, stepped through and explained.

use super::{Cover, Options, View, figures, heat, verdict};
use crate::{Model, ScreenTriangle, Shot, brightness, lit, sort_far_to_near};
use ch00_canvas::{Color, Frame};
use glam::{DVec2, DVec3, dvec2};
use span_stage::sketch::{Align, FAINT, INK, MUTED, Sketch};
use span_stage::{Answer, Counters, Report, Settings};
use std::ops::Range;

/// Reports the pixels that a triangle covers, as a line and a range at a time.
type EachRow<'a> = &'a mut dyn FnMut(usize, Range<usize>);

/// The painter's list, and what became of it in the last frame.
#[derive(Default)]
pub struct PaintersList {
    triangles: Vec<ScreenTriangle>,
    painted: usize,
    answer: Option<Answer>,
}

impl PaintersList {
    /// Starts a frame with the triangles that `project` hands over, and sorts them.
    pub fn set_up(&mut self, project: impl FnOnce(&mut dyn FnMut(ScreenTriangle))) {
        self.triangles.clear();
        project(&mut |triangle| self.triangles.push(triangle));
        sort_far_to_near(&mut self.triangles);
    }

    /// Paints them, for one of the views `shaded`, `faces` and `overdraw`. `scan` reports the
    /// pixels that a triangle covers, as a line and a range at a time.
    pub fn paint(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
        scan: impl Fn(&ScreenTriangle, EachRow),
    ) -> Counters {
        let Options { view, step, asked, .. } = Options::read(settings);
        let shaded = view == View::Shaded;
        let counting = view == View::Overdraw;
        if shaded {
            model.draw_sky(frame)
        } else {
            frame.clear(0)
        }
        self.painted = step.unwrap_or(usize::MAX).min(self.triangles.len());

        let mut covers = Vec::new();
        let (mut spans, mut pixels_shaded) = (0, 0);
        for triangle in &self.triangles[..self.painted] {
            let face = model.skins[triangle.source].face;
            let color = if shaded { color(model, shot, triangle) } else { face };
            scan(triangle, &mut |line, pixels| {
                (spans, pixels_shaded) = (spans + 1, pixels_shaded + pixels.len());
                let is_here =
                    |&(x, y): &(i32, i32)| y as usize == line && pixels.contains(&(x as usize));
                covers
                    .extend(asked.filter(is_here).map(|pixel| cover(model, shot, triangle, pixel)));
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
        let headings = ["z here", "z of its middle"];
        let last = covers.len().checked_sub(1);
        let rule = "its middle is nearest and so it was painted last";
        self.answer = asked.map(|_| verdict(&headings, &covers, last, rule));
        vec![
            ("triangles_drawn", self.painted),
            ("spans", spans),
            ("pixels_shaded", pixels_shaded),
            ("steps", self.triangles.len()),
        ]
    }

    /// The answer about the asked pixel.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        report.answer = self.answer.clone();
        report
    }

    /// The list around the latest triangle. Each has a bar from its nearest z to its farthest.
    pub fn draw_beside(&self, model: &Model, shot: &Shot, sketch: &mut Sketch) {
        const ROWS: usize = 9;
        let first = self
            .painted
            .saturating_sub(ROWS / 2 + 1)
            .min(self.triangles.len().saturating_sub(ROWS));
        let listed = || self.triangles.iter().enumerate().skip(first).take(ROWS);
        let all = listed().map(|(_, triangle)| distances(triangle));
        let (near, far) = all.fold((f64::MAX, f64::MIN), |(n, f), z| {
            (n.min(z.min_element()), f.max(z.max_element()))
        });
        let x = |z: f64| 500.0 + 200.0 * (z - near) / (far - near).max(f64::MIN_POSITIVE);

        for (at, align, text) in [
            (378.0, Align::Left, "the list"),
            (500.0, Align::Left, "near"),
            (700.0, Align::Right, "far"),
        ] {
            sketch.label(dvec2(at, 18.0), align, MUTED, text);
        }
        for (index, triangle) in listed() {
            let (y, z) = (46.0 + 25.0 * (index - first) as f64, distances(triangle));
            if index + 1 == self.painted {
                sketch.rectangle(dvec2(368.0, y - 12.0), dvec2(712.0, y + 12.0), FAINT, 1.0);
                let outline = triangle.outline().map(|at| sketch.place_of(at.as_ivec2().into()));
                sketch.outline(
                    &outline.map(|at| at.clamp(DVec2::ZERO, dvec2(360.0, 270.0))),
                    1.5,
                    0xffffff,
                );
            }
            let (ink, width) = if index < self.painted { (INK, 9.0) } else { (MUTED, 2.0) };
            let name = format!("face {}", model.skins[triangle.source].face);
            sketch.label(dvec2(378.0, y), Align::Left, ink, &name);
            let ends = [z.min_element(), z.max_element()].map(|z| dvec2(x(z), y));
            sketch.line(ends[0], ends[1], width, color(model, shot, triangle));
            sketch.dot(dvec2(x(z.element_sum() / 3.0), y), 3.5, 0xffffff);
        }
    }
}

fn color(model: &Model, shot: &Shot, triangle: &ScreenTriangle) -> Color {
    lit(model.skins[triangle.source].color, brightness(triangle.normal, shot.camera.to_lamp()))
}

fn distances(triangle: &ScreenTriangle) -> DVec3 {
    triangle.corners.map(|corner| corner.position.z).into()
}

/// The painter never works out a distance at a pixel. This does, as chapter 3 will, to judge it.
fn cover(model: &Model, shot: &Shot, triangle: &ScreenTriangle, (x, y): (i32, i32)) -> Cover {
    let [a, b, c] = triangle.outline().map(|corner| corner - dvec2(x.into(), y.into()) - 0.5);
    let (weights, z) =
        (DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)), distances(triangle));
    let here =
        (weights.element_sum() / weights.dot(z.recip())).max(z.min_element()).min(z.max_element());
    Cover {
        name: format!("face {}", model.skins[triangle.source].face),
        color: color(model, shot, triangle),
        // Single precision lets two triangles of one plane tie.
        nearness: f64::from(-here as f32),
        cells: vec![figures(here), figures(z.element_sum() / 3.0)],
    }
}
