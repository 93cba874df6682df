//! Projection, clipping, culling and colours, done wrong on purpose.

use crate::{Cull, Lens, Mesh, ScreenTriangle, Shot, Vertex, clip_triangle};
use ch00_canvas::Frame;
use ch00_canvas::color::{channels, rgb};
use glam::{DVec3, dvec3};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        ZOverD = "z-over-d": "multiply by z/d instead of d/z",
        NoClip = "no-clip": "project corners that are behind the eye",
        Drop = "drop": "drop every triangle that crosses the near plane",
        Mirrored = "mirrored": "take up x forward for the camera's right",
        UpsideDown = "upside-down": "forget that lines count downwards",
        InsideOut = "inside-out": "cull the front faces; it shows with --cull back",
        RedBlue = "red-blue": "pack a colour as 0xBBGGRR",
    }
}

/// What [`Shot::triangles`] does, but for the mistake.
pub(super) fn triangles(
    pitfall: Option<Pitfall>,
    shot: &Shot,
    mesh: &Mesh,
    emit: &mut dyn FnMut(ScreenTriangle),
) {
    let clip: fn(&Lens, [Vertex; 3]) -> Vec<Vertex> = match pitfall {
        Some(Pitfall::NoClip) => |_, triangle| triangle.to_vec(),
        Some(Pitfall::Drop) => drop_if_too_near,
        _ => clip_triangle,
    };
    let focus = shot.camera.eye().distance(shot.camera.target());
    let project = |lens: &Lens, point: DVec3| match pitfall {
        Some(Pitfall::ZOverD) => z_over_d(lens, point, focus),
        Some(Pitfall::Mirrored) => lens.project(point.with_x(-point.x)),
        Some(Pitfall::UpsideDown) => lens.project(point.with_y(-point.y)),
        _ => lens.project(point),
    };
    let is_inside_out = pitfall == Some(Pitfall::InsideOut) && shot.cull == Cull::Back;
    let cull = if is_inside_out { Cull::None } else { shot.cull };
    Shot { cull, ..*shot }.triangles_by(mesh, clip, project, |triangle| {
        if !is_inside_out || shot.visible_side(mesh.corners(triangle.source)).is_none() {
            emit(triangle);
        }
    });
}

pub(super) fn swap_red_and_blue(frame: &mut Frame) {
    for pixel in frame.pixels_mut() {
        let [red, green, blue] = channels(*pixel);
        *pixel = rgb(blue, green, red);
    }
}

/// Alone, z/d shrinks the scene to a dot. This enlarges it until things at the distance `focus`
/// have their proper size, as whoever makes the mistake soon does.
fn z_over_d(lens: &Lens, point: DVec3, focus: f64) -> DVec3 {
    let enlargement = (lens.d() / focus) * (lens.d() / focus);
    let scale = point.z / lens.d() * enlargement;
    dvec3(lens.centre().x + point.x * scale, lens.centre().y - point.y * scale, point.z)
}

fn drop_if_too_near(lens: &Lens, triangle: [Vertex; 3]) -> Vec<Vertex> {
    let too_near = triangle.iter().any(|corner| corner.position.z < lens.near());
    if too_near { Vec::new() } else { clip_triangle(lens, triangle) }
}
