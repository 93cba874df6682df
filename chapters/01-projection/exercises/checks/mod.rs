//! Chapter 1's checks.

mod camera;
mod clip;
mod project;
mod shadow;

pub use {camera::camera, clip::clip, project::project, shadow::shadow};

use crate::Dice;
use crate::scenes::Sitting;
use ch00_canvas::Frame;
use ch01_projection::viewer::PaintersList;
use ch01_projection::{Lens, Vertex, polygon_rows};
use glam::DVec3;
use span_stage::Counters;

/// Chapter 1's picture, with these two stages.
fn paint(
    list: &mut PaintersList,
    Sitting { model, shot, settings }: &Sitting,
    frame: &mut Frame,
    clip: impl Fn(&Lens, [Vertex; 3]) -> Vec<Vertex>,
    project: impl Fn(&Lens, DVec3) -> DVec3,
) -> Counters {
    list.set_up(|add| shot.triangles_by(&model.mesh, clip, project, add));
    list.paint(model, shot, settings, frame, |triangle, each_row| {
        polygon_rows(&triangle.outline(), shot.lens.size())
            .for_each(|(line, pixels)| each_row(line, pixels));
    })
}

fn any_point(dice: &mut Dice, reach: i32) -> DVec3 {
    DVec3::from_array([(); 3].map(|()| dice.number(-reach..=reach)))
}
