//! Chapter 1's painter, with exact spans.

use super::pitfalls::{self, Pitfall};
use crate::project_fixed;
use ch00_canvas::Frame;
use ch01_projection::viewer::{PaintersList, Renderer};
use ch01_projection::{DVec3, Lens, Model, Shot, clip_triangle};
use fixed::types::I16F16;
use span_stage::sketch::Sketch;
use span_stage::{Counters, Report, Settings};

span_stage::choices! {
    pub(super) enum Projection for "projection" {
        Float = "float": "chapter 1's, in f64",
        Fixed = "fixed": "in 16.16 fixed point",
    }
}

#[derive(Default)]
pub(super) struct Painting {
    list: PaintersList,
}

impl Renderer for Painting {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        let pitfall = settings.chosen();
        let project: fn(&Lens, DVec3) -> DVec3 = match (pitfall, settings.get()) {
            (Some(Pitfall::Overflow), _) => {
                |lens, point| in_fixed(lens, point, pitfalls::project_narrowly)
            }
            (_, Projection::Fixed) => |lens, point| in_fixed(lens, point, project_fixed),
            (_, Projection::Float) => Lens::project,
        };
        self.list.set_up(|add| shot.triangles_by(&model.mesh, clip_triangle, project, add));

        let scan = pitfalls::scan(pitfall);
        let size = shot.lens.size();
        self.list.paint(model, shot, settings, frame, |triangle, each_row| {
            scan(triangle.outline(), size, &mut |span| each_row(span.line as usize, span.pixels()));
        })
    }

    fn draw_beside(&mut self, model: &Model, shot: &Shot, _: &Settings, sketch: &mut Sketch) {
        self.list.draw_beside(model, shot, sketch);
    }

    fn report(&self) -> Report {
        self.list.report()
    }
}

/// Fits a fixed-point projection into the float pipeline.
fn in_fixed(
    lens: &Lens,
    point: DVec3,
    project: fn([I16F16; 3], I16F16) -> [crate::Subpixel; 2],
) -> DVec3 {
    let fixed = |value: f64| I16F16::from_bits((value * 65536.0).round() as i32);
    let [x, y, z] = point.to_array().map(fixed);
    let [right, up] = project([x, y, z.max(I16F16::DELTA)], fixed(lens.d())).map(f64::from);
    DVec3::new(lens.centre().x + right, lens.centre().y - up, point.z)
}
