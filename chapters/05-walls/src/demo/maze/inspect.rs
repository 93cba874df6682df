//! One column of the maze at close quarters: its spans from the side, and who got a pixel.

use crate::art::Art;
use crate::projected::ProjectedWorld;
use crate::{Material, View, World};
use ch01_projection::viewer::{Cover, figures, tint, verdict};
use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::{BACKGROUND, SBuffer};
use glam::{DVec2, dvec2};
use span_stage::Answer;
use span_stage::sketch::{Align, Axes, FAINT, INK, MUTED, Sketch};

/// Depth runs to the right, and height above the eye upwards.
const SIDE: Axes = Axes::new([404.0, 185.0], [25.0, -42.0]);

pub(super) struct Inspector<'a> {
    pub(super) world: &'a World,
    pub(super) view: &'a View,
    pub(super) sbuffer: &'a SBuffer,
}

impl Inspector<'_> {
    /// Every span that was offered to the list of column `x`.
    fn offered(&self, projected: &ProjectedWorld, x: i32) -> Vec<DepthSpan> {
        let mut spans = Vec::new();
        projected.opaque_spans(|span| {
            spans.extend((span.line == x && span.start < span.end).then_some(span))
        });
        spans
    }

    fn z(&self, span: &DepthSpan, y: i32) -> f64 {
        self.view.lens.near() / f64::from(span.depth_at(y)).max(1e-9)
    }

    /// The column's list as a bar, and its spans turned back into a slice through the world.
    /// Returns how many spans were offered, and how many the list holds.
    pub(super) fn draw_slice(&self, sketch: &mut Sketch, x: i32) -> [usize; 2] {
        let lens = &self.view.lens;
        let ends = |span: &DepthSpan| {
            [span.start, span.end - 1].map(|y| {
                let rise = (lens.centre().y - f64::from(y) - 0.5) / lens.d();
                SIDE.place(dvec2(1.0, rise) * self.z(span, y).min(40.0))
            })
        };
        let (offered, eye) =
            (self.offered(&ProjectedWorld::new(self.world, self.view), x), SIDE.at(0.0, 0.0));
        let list = self.sbuffer.line(x as usize);
        let kept = || list.iter().filter(|span| span.surface != BACKGROUND);
        kept().for_each(|span| sketch.line(eye, ends(span)[0], 1.0, FAINT));
        offered.iter().map(ends).for_each(|[from, to]| sketch.line(from, to, 1.2, MUTED));
        for span in kept() {
            let ([from, to], color) = (ends(span), tint(span.surface));
            sketch.line(from, to, 4.0, color);
            let [top, bottom] = [span.start, span.end].map(|y| sketch.place_of((0, y)).y - 0.5);
            sketch.rectangle(dvec2(368.0, top), dvec2(386.0, bottom), color, 1.0);
        }
        let [top, bottom] = [0, lens.size().1 as i32].map(|y| sketch.place_of((x, y)));
        sketch.dashes(top, bottom, INK);
        sketch.dot(eye, 5.0, INK);
        sketch.label(
            dvec2(710.0, 254.0),
            Align::Right,
            MUTED,
            &format!("column {x}, from the side"),
        );
        [offered.len(), list.len()]
    }

    pub(super) fn explain(&self, (x, y): (i32, i32)) -> Answer {
        let (projected, (width, height)) =
            (ProjectedWorld::new(self.world, self.view), self.view.lens.size());
        if x as usize >= width || y as usize >= height {
            return verdict(&[], &[], None, "");
        }
        let covers_it = |span: &DepthSpan| (span.start..span.end).contains(&y);
        let spans: Vec<_> = self.offered(&projected, x).into_iter().filter(covers_it).collect();
        let cover = |span: &DepthSpan| {
            let (kind, material) = match self.world.flats.get(span.surface as usize) {
                Some((flat, material)) if self.view.above_eye(flat.height) < 0.0 => {
                    ("floor", material)
                }
                Some((_, material)) => ("ceiling", material),
                None => {
                    ("wall", &projected.walls[span.surface as usize - self.world.flats.len()].1)
                }
            };
            Cover {
                name: format!("the {kind} ({})", name(material)),
                color: self.world.textures[material.texture].sample(0.4, 0.4),
                nearness: span.depth_at(y).into(),
                cells: vec![figures(self.z(span, y))],
            }
        };
        let kept = self.sbuffer.line(x as usize).iter().find(|span| covers_it(span));
        let kept = kept.expect("a list leaves no gap");
        let winner = spans.iter().position(|span| span.surface == kept.surface);
        let rule = "it is the nearest opaque surface, so the column's list kept its span";
        let mut answer = verdict(&["z"], &Vec::from_iter(spans.iter().map(cover)), winner, rule);
        self.add_see_through(&projected, kept, y, &mut answer);
        answer
    }

    fn add_see_through(
        &self,
        projected: &ProjectedWorld,
        kept: &DepthSpan,
        y: i32,
        answer: &mut Answer,
    ) {
        let (width, height) = self.view.lens.size();
        let in_column = projected.see_through.iter().filter_map(|(shape, material)| {
            let column = shape.columns(width).find(|column| column.x == kept.line)?;
            column.rows(height).contains(&y).then_some((column, material))
        });
        let mut columns: Vec<_> = in_column.collect();
        columns.sort_by(|(a, _), (b, _)| b.z.total_cmp(&a.z));
        for (column, material) in columns {
            let texel = column.texel(y, &self.world.textures[material.texture], &material.mapping);
            let name = format!("the {}", name(material));
            let is_in_front = self.view.depth(1.0 / column.z) > kept.depth_at(y);
            let outcome = match (is_in_front, texel >> 24) {
                (false, _) => "farther".into(),
                (true, 0) => "a hole here".into(),
                (true, alpha) => format!("laid over, alpha {alpha}"),
            };
            let shows = is_in_front && texel >> 24 > 0;
            if shows && texel >> 24 == 255 {
                for claim in answer.claims.iter_mut().filter(|claim| claim.shown) {
                    (claim.shown, claim.cells[2]) = (false, "painted over".into());
                }
                answer.verdict = format!(
                    "It shows {name}: see-through walls come last, from back to front, and this texel is solid."
                );
            } else if shows {
                answer.verdict += &format!(" Then {name}, which is nearer, tints it.");
            }
            answer.claim(texel, shows, [name, figures(column.z), outcome]);
        }
    }
}

fn name(material: &Material) -> String {
    Art::ALL.get(material.texture).map_or("your picture".into(), |art| art.name())
}

/// Darkens the columns from `first` on.
pub(super) fn veil(sketch: &mut Sketch, first: usize, (width, height): (usize, usize)) {
    let corner = |x: usize, y: usize| sketch.place_of((x as i32, y as i32)) - DVec2::splat(0.01);
    let (low, high) = (corner(first.min(width), 0), corner(width, height));
    sketch.rectangle(low, high, 0, 0.88);
}
