//! Projection and clipping, done wrong on purpose.

use crate::{Lens, Shot, Vertex, clip_triangle};
use glam::{DVec3, dvec3};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        ZOverD = "z-over-d": "multiply by z/d instead of d/z",
        NoClip = "no-clip": "project corners that are behind the eye",
        Drop = "drop": "drop every triangle that crosses the near plane",
    }
}

type Clip = fn(&Lens, [Vertex; 3]) -> Vec<Vertex>;

/// The clipping and the projection to use.
pub(super) fn stages(
    pitfall: Option<Pitfall>,
    shot: &Shot,
) -> (Clip, impl Fn(&Lens, DVec3) -> DVec3) {
    let clip: Clip = match pitfall {
        Some(Pitfall::NoClip) => |_, triangle| triangle.to_vec(),
        Some(Pitfall::Drop) => drop_if_too_near,
        _ => clip_triangle,
    };
    let focus = shot.camera.eye().distance(shot.camera.target());
    let inverted = pitfall == Some(Pitfall::ZOverD);
    (
        clip,
        move |lens: &Lens, point| {
            if inverted { z_over_d(lens, point, focus) } else { lens.project(point) }
        },
    )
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
