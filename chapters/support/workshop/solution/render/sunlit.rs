//! The last three milestones. Edges are smoothed by supersampling, and glass is sorted sample by
//! sample, as in an A-buffer.

use super::shadow::ShadowMap;
use super::texture::{Texture, decode, encode};
use super::{ScreenVertex, Vertex, clip_to_view, edge, project, rasterise, view_matrix};
use crate::camera::Camera;
use crate::surface::{normals, opacity};
use ch00_canvas::Frame;
use glam::{Vec2, Vec3, Vec4, vec2, vec3};
use span_models::Model;
use std::ops::{Add, Mul};

/// With these for its uv, a triangle's u and v are the weights of its second and third corners.
const WEIGHTS: [Vec2; 3] = [Vec2::ZERO, Vec2::X, Vec2::Y];

/// Draws over the background that is in the frame.
pub(super) fn draw(model: &Model, camera: &Camera, to_sun: Vec3, frame: &mut Frame) {
    let textures = Vec::from_iter(model.images.iter().map(|it| Texture::new(it, camera.has_glass)));
    let triangles = (0..model.skins.len()).map(|i| Triangle::new(model, i, camera, &textures));
    let triangles = Vec::from_iter(triangles);
    let (middle, radius) = model.bounds();
    let mut shadows = ShadowMap::new(to_sun, (middle - camera.eye).as_vec3(), radius as f32);
    for it in triangles.iter().filter(|it| it.opacity == 1.0) {
        shadows.add(it.corners, it.uvs, |uv| it.texture.is_none_or(|it| it.nearest(uv).w >= 0.5));
    }

    let n = if camera.smooths_edges { 4 } else { 1 };
    let (width, height) = (frame.width() * n, frame.height() * n);
    let sky = Vec::from_iter(frame.pixels().iter().map(|&color| decode(color)));
    let behind = |i: usize| sky[i / width / n * frame.width() + i % width / n];
    let mut lights = Vec::from_iter((0..width * height).map(behind));
    let mut depths = vec![0.0; width * height];
    let mut glass = Vec::new();

    let view = view_matrix(camera);
    let centre = vec2(width as f32, height as f32) / 2.0;
    let d = centre.y / (camera.fov.to_radians() as f32 / 2.0).tan();
    for triangle in triangles.iter().filter(|it| !camera.culls_back || it.side > 0.0) {
        let vertex = |k: usize| Vertex { position: view * triangle.corners[k], uv: WEIGHTS[k] };
        let polygon = clip_to_view([0, 1, 2].map(vertex), camera.near as f32, centre / d);
        for k in 2..polygon.len() {
            let piece = [0, k - 1, k].map(|k| project(polygon[k], centre, d));
            rasterise(piece, (width, height), |x, y, depth, weights_over_z| {
                let i = y * width + x;
                if depth > depths[i] {
                    let weights = weights_over_z / depth;
                    let color = triangle.color(&piece, vec2(x as f32, y as f32) + 0.5, camera);
                    let layer = triangle.shade(color, weights, to_sun, &shadows);
                    if layer.w > 0.999 {
                        (depths[i], lights[i]) = (depth, layer.truncate());
                    } else if layer.w > 0.0 {
                        glass.push((i, depth, layer));
                    }
                }
            });
        }
    }

    glass.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (i, _, layer) in glass.into_iter().filter(|&(i, depth, _)| depth > depths[i]) {
        lights[i] = layer.truncate() + lights[i] * (1.0 - layer.w);
    }
    for y in 0..frame.height() {
        for (x, pixel) in frame.row_mut(y).iter_mut().enumerate() {
            let sample = |k: usize| lights[(y * n + k / n) * width + x * n + k % n].min(Vec3::ONE);
            *pixel = encode((0..n * n).map(sample).sum::<Vec3>() / (n * n) as f32);
        }
    }
}

struct Triangle<'a> {
    /// In the world, measured from the eye.
    corners: [Vec3; 3],
    uvs: [Vec2; 3],
    normals: [Vec3; 3],
    front: Vec3,
    /// 1 if the eye sees its front, and -1 if its back.
    side: f32,
    albedo: Vec3,
    texture: Option<&'a Texture>,
    opacity: f32,
}

impl<'a> Triangle<'a> {
    fn new(model: &Model, i: usize, camera: &Camera, textures: &'a [Texture]) -> Self {
        let corners @ [a, b, c] = model.mesh.corners(i).map(|it| (it - camera.eye).as_vec3());
        let front = (b - a).cross(c - a).normalize_or_zero();
        Self {
            corners,
            uvs: model.mesh.uvs.get(i).copied().unwrap_or_default().map(|uv| uv.as_vec2()),
            normals: normals(model, i).map(|normal| normal.as_vec3()),
            front,
            side: -front.dot(a).signum(),
            albedo: decode(model.skins[i].color),
            texture: model.skins[i].image.map(|image| &textures[image as usize]),
            opacity: if camera.has_glass { opacity(model, i) as f32 } else { 1.0 },
        }
    }

    /// Its albedo times its alpha at a point of the screen, and then that alpha.
    fn color(&self, piece: &[ScreenVertex; 3], point: Vec2, camera: &Camera) -> Vec4 {
        let Some(texture) = self.texture else { return self.albedo.extend(1.0) * self.opacity };
        let uv_at = |point| blend(self.uvs, weights_at(piece, point));
        let uv = uv_at(point);
        if camera.filters_textures {
            texture.trilinear(uv, [Vec2::X, Vec2::Y].map(|step| uv_at(point + step) - uv))
                * self.opacity
        } else {
            texture.nearest(uv) * self.opacity
        }
    }

    /// The light that it adds, and its alpha.
    fn shade(&self, color: Vec4, weights: Vec2, to_sun: Vec3, shadows: &ShadowMap) -> Vec4 {
        let position = blend(self.corners, weights);
        let normal = blend(self.normals, weights).normalize_or_zero() * self.side;
        let halfway = (to_sun - position.normalize()).normalize_or_zero();
        let highlight = 0.2 * normal.dot(halfway).max(0.0).powi(32) * color.w;
        let sunlit = shadows.is_sunlit(position, self.front * self.side);
        let sun = normal.dot(to_sun).max(0.0) * f32::from(sunlit);
        (color.truncate() * 0.25 + (color.truncate() + highlight) * sun).extend(color.w)
    }
}

/// The weights of the second and third corners at any point of the screen, inside or not.
fn weights_at(piece: &[ScreenVertex; 3], point: Vec2) -> Vec2 {
    let [a, b, c] = piece.map(|corner| corner.position);
    let areas = vec3(edge(b, c, point), edge(c, a, point), edge(a, b, point));
    let over_z: Vec2 = (0..3).map(|k| piece[k].uv_over_z * areas[k]).sum();
    over_z / areas.dot(piece.map(|corner| corner.one_over_z).into())
}

fn blend<T: Mul<f32, Output = T> + Add<Output = T>>([a, b, c]: [T; 3], weights: Vec2) -> T {
    a * (1.0 - weights.x - weights.y) + b * weights.x + c * weights.y
}
