//! From a scene to triangles on the screen, in `f64`. Each stage can be swapped for a wrong one.

use crate::lit::optics::{self, Optics};
use crate::scene::Scene;
use ch00_canvas::Color;
use glam::{DVec2, DVec3, dvec2, dvec3};

/// In camera space.
pub(crate) const TO_LAMP: DVec3 = dvec3(-0.48, 0.64, -0.6);

/// A corner: where it is in camera space, and how much of each of its face's corners is in it.
pub(crate) type Corner = (DVec3, DVec3);

#[derive(Clone, Copy)]
pub(crate) struct Pipeline {
    pub(crate) to_camera: fn(&Scene, DVec3) -> DVec3,
    /// Whether a face is drawn, given the normal of its front and the way from it to the eye.
    pub(crate) keeps: fn(&Scene, DVec3, DVec3) -> bool,
    /// Its brightness, given the same.
    pub(crate) light: fn(&Scene, DVec3, DVec3) -> f64,
    pub(crate) clip: fn(&Scene, [Corner; 3]) -> Vec<Corner>,
    pub(crate) project: fn(&Scene, DVec3) -> DVec2,
    /// From a face's index and its corners' z to what is stepped across the screen. Larger wins.
    pub(crate) rank: fn(usize, DVec3) -> DVec3,
    /// From the corners' z to how much each counts for in a texture's coordinates.
    pub(crate) perspective: fn(DVec3) -> DVec3,
    pub(crate) uv: fn(&Scene, DVec2) -> DVec2,
    pub(crate) color: fn(Color) -> Color,
    /// From `sun` on, these take the place of `light` and of all that follows `project`.
    pub(crate) optics: Optics,
}

pub(crate) const RIGHT: Pipeline = Pipeline {
    to_camera: |scene, point| scene.axes().transpose() * (point - scene.eye),
    keeps: |scene, front, to_eye| !scene.culls_back || front.dot(to_eye) > 0.0,
    light: |scene, front, to_eye| brightness(seen(front, to_eye), scene.axes() * TO_LAMP),
    clip: |scene, corners| cut(corners, scene.near),
    project: |scene, point| on_screen(scene, point, scene.d() / point.z),
    rank: |_, z| z.recip(),
    perspective: DVec3::recip,
    uv: |_, uv| uv,
    color: |color| color,
    optics: optics::RIGHT,
};

/// A hair to the left, and less than that upwards, settles ties by the top-left rule.
pub(crate) const TOP_LEFT: Pipeline =
    Pipeline { project: |scene, point| (RIGHT.project)(scene, point) - dvec2(1e-5, 1e-7), ..RIGHT };

/// The normal of the side that the eye sees.
pub(crate) fn seen(front: DVec3, to_eye: DVec3) -> DVec3 {
    front * front.dot(to_eye).signum()
}

pub(crate) fn brightness(normal: DVec3, to_lamp: DVec3) -> f64 {
    0.5 + 0.5 * normal.dot(to_lamp).max(0.0)
}

pub(crate) fn on_screen(scene: &Scene, point: DVec3, scale: f64) -> DVec2 {
    scene.centre() + dvec2(point.x, -point.y) * scale
}

/// The part that is at least `near` ahead. The frame's sides need no clipping in `f64`.
pub(crate) fn cut(corners: [Corner; 3], near: f64) -> Vec<Corner> {
    let mut kept = Vec::new();
    for (a, b) in [(0, 1), (1, 2), (2, 0)].map(|(i, j)| (corners[i], corners[j])) {
        let is_inside = a.0.z >= near;
        kept.extend(is_inside.then_some(a));
        if is_inside != (b.0.z >= near) {
            let (from, to) = if is_inside { (a, b) } else { (b, a) };
            let t = (from.0.z - near) / (from.0.z - to.0.z);
            kept.push((from.0.lerp(to.0, t), from.1.lerp(to.1, t)));
        }
    }
    kept
}

/// A face, or a part of one, as it lies on the screen.
pub(crate) struct Piece {
    pub(crate) face: usize,
    /// Clockwise, as the screen shows them.
    pub(crate) corners: [DVec2; 3],
    pub(crate) z: DVec3,
    /// For each corner, how much of each of the face's corners is in it.
    pub(crate) shares: [DVec3; 3],
    pub(crate) light: f64,
    /// So thin that rounding may turn it round.
    pub(crate) is_sliver: bool,
    /// It is a sliver, and is listed only because that may bring it back.
    pub(crate) is_culled: bool,
}

impl Pipeline {
    pub(crate) fn pieces(&self, scene: &Scene) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (face, [a, b, c]) in scene.faces.iter().map(|face| face.corners).enumerate() {
            let front = (b - a).cross(c - a).normalize();
            let is_culled = !(self.keeps)(scene, front, scene.eye - a);
            let light = (self.light)(scene, front, scene.eye - a);
            let whole = [(a, DVec3::X), (b, DVec3::Y), (c, DVec3::Z)];
            let polygon = (self.clip)(scene, whole.map(|it| ((self.to_camera)(scene, it.0), it.1)));
            for i in 2..polygon.len() {
                let mut part =
                    [0, i - 1, i].map(|i| (polygon[i], (self.project)(scene, polygon[i].0)));
                let area = (part[1].1 - part[0].1).perp_dot(part[2].1 - part[0].1);
                if area < 0.0 {
                    part.swap(1, 2);
                }
                let corners @ [p, q, r] = part.map(|(_, place)| place);
                let longest = p.distance(q).max(q.distance(r)).max(r.distance(p));
                let is_sliver = area.abs() < 2.0 * scene.edges.slack() * longest;
                if area.is_normal() && (is_sliver || !is_culled) {
                    let z = part.map(|(corner, _)| corner.0.z).into();
                    let shares = part.map(|(corner, _)| corner.1);
                    pieces.push(Piece { face, corners, z, shares, light, is_sliver, is_culled });
                }
            }
        }
        pieces
    }
}
