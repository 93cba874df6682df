//! A renderer in `f32`, without spans. Each pixel centre in a triangle's bounding box is tested
//! against three edge functions, whose values are also its barycentric weights.

mod shadow;
mod sunlit;
mod texture;

use crate::camera::Camera;
use ch00_canvas::{Color, Frame, Image};
use glam::{Mat3, Vec2, Vec3, vec2, vec3};
use span_models::Model;

/// The direction of the lamp, in camera space: x right, y up, z ahead.
const TO_LAMP: Vec3 = vec3(-0.48, 0.64, -0.6);

/// A corner in camera space.
#[derive(Clone, Copy)]
struct Vertex {
    position: Vec3,
    uv: Vec2,
}

/// A corner on the screen, with the values that change evenly there.
#[derive(Clone, Copy)]
struct ScreenVertex {
    position: Vec2,
    one_over_z: f32,
    uv_over_z: Vec2,
}

/// Gives every pixel of the frame its colour.
pub(crate) fn draw(model: &Model, camera: &Camera, frame: &mut Frame) {
    if camera.shows_faces {
        frame.clear(0);
    } else {
        model.draw_sky(frame);
        if let Some(to_sun) = camera.to_sun {
            return sunlit::draw(model, camera, to_sun.as_vec3(), frame);
        }
    }
    // A depth is 1/z: larger is nearer, and 0 is infinitely far.
    let mut depths = vec![0.0; frame.width() * frame.height()];
    let view = view_matrix(camera);
    let centre = vec2(frame.width() as f32, frame.height() as f32) / 2.0;
    let d = centre.y / (camera.fov.to_radians() as f32 / 2.0).tan();

    for (i, skin) in model.skins.iter().enumerate() {
        // Subtracting the eye first keeps the precision of a model that is far from the origin.
        let corners = model.mesh.corners(i).map(|corner| (corner - camera.eye).as_vec3());
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
        let is_front = normal.dot(corners[0]) < 0.0;
        if camera.culls_back && !is_front {
            continue;
        }
        let seen_normal = view * if is_front { normal } else { -normal };
        let light = 0.5 + 0.5 * seen_normal.dot(TO_LAMP).max(0.0);
        let shade = |uv| match skin.image {
            _ if camera.shows_faces => skin.face,
            Some(image) => lit(texel(&model.images[image as usize], uv), light),
            None => lit(skin.color, light),
        };

        let uvs = model.mesh.uvs.get(i).copied().unwrap_or_default();
        let vertex = |k: usize| Vertex { position: view * corners[k], uv: uvs[k].as_vec2() };
        let polygon = clip_to_view([0, 1, 2].map(vertex), camera.near as f32, centre / d);
        for k in 2..polygon.len() {
            fill([0, k - 1, k].map(|k| project(polygon[k], centre, d)), shade, &mut depths, frame);
        }
    }
}

/// Turns a direction of the world into camera space. Its rows are right, up and forward.
fn view_matrix(camera: &Camera) -> Mat3 {
    let forward = (camera.look_at - camera.eye).as_vec3().normalize();
    let right = forward.cross(Vec3::Y).normalize();
    Mat3::from_cols(right, right.cross(forward), forward).transpose()
}

/// Cuts at the near plane, and at a guard band twice as large as the frame: that keeps the numbers
/// small, and the rounding of the cuts out of sight. `reach` is the frame's half size at z = 1.
fn clip_to_view(triangle: [Vertex; 3], near: f32, reach: Vec2) -> Vec<Vertex> {
    let mut polygon = clip(&triangle, |point| point.z - near);
    for sign in [-1.0, 1.0] {
        polygon = clip(&polygon, |point| 2.0 * reach.x * point.z + sign * point.x);
        polygon = clip(&polygon, |point| 2.0 * reach.y * point.z + sign * point.y);
    }
    polygon
}

/// The part of a convex polygon where `margin` is not negative (Sutherland-Hodgman).
fn clip(polygon: &[Vertex], margin: impl Fn(Vec3) -> f32) -> Vec<Vertex> {
    let is_inside = |vertex: Vertex| margin(vertex.position) >= 0.0;
    let mut kept = Vec::new();
    for (i, &a) in polygon.iter().enumerate() {
        let b = polygon[(i + 1) % polygon.len()];
        if is_inside(a) {
            kept.push(a);
        }
        if is_inside(a) != is_inside(b) {
            // Always from the inside end, so that both triangles on an edge get the same bits.
            let [from, to] = if is_inside(a) { [a, b] } else { [b, a] };
            let t = margin(from.position) / (margin(from.position) - margin(to.position));
            let position = from.position.lerp(to.position, t);
            kept.push(Vertex { position, uv: from.uv.lerp(to.uv, t) });
        }
    }
    kept
}

fn project(vertex: Vertex, centre: Vec2, d: f32) -> ScreenVertex {
    let Vec3 { x, y, z } = vertex.position;
    let position = centre + vec2(x, -y) * d / z;
    ScreenVertex { position, one_over_z: 1.0 / z, uv_over_z: vertex.uv / z }
}

/// Shades each pixel whose centre the triangle covers, unless something nearer is there.
fn fill(
    corners: [ScreenVertex; 3],
    shade: impl Fn(Vec2) -> Color,
    depths: &mut [f32],
    frame: &mut Frame,
) {
    rasterise(corners, (frame.width(), frame.height()), |x, y, depth, uv_over_z| {
        let stored = &mut depths[y * frame.width() + x];
        if depth > *stored {
            *stored = depth;
            frame.row_mut(y)[x] = shade(uv_over_z / depth);
        }
    });
}

/// Tells `visit` the x, y, 1/z and uv/z of each pixel whose centre the triangle covers.
fn rasterise(
    mut corners: [ScreenVertex; 3],
    (width, height): (usize, usize),
    mut visit: impl FnMut(usize, usize, f32, Vec2),
) {
    // Make the corners run clockwise, so that inside is to the right of every edge.
    if edge(corners[0].position, corners[1].position, corners[2].position) < 0.0 {
        corners.swap(1, 2);
    }
    let [a, b, c] = corners.map(|corner| corner.position);
    let one_over_z = Vec3::from(corners.map(|corner| corner.one_over_z));
    let u_over_z = Vec3::from(corners.map(|corner| corner.uv_over_z.x));
    let v_over_z = Vec3::from(corners.map(|corner| corner.uv_over_z.y));
    let low = a.min(b).min(c);
    let high = a.max(b).max(c).ceil();

    // A cast to usize turns anything negative into 0.
    for y in low.y as usize..height.min(high.y as usize) {
        for x in low.x as usize..width.min(high.x as usize) {
            let point = vec2(x as f32, y as f32) + 0.5;
            let Some(weights) = barycentric(a, b, c, point) else { continue };
            let uv_over_z = vec2(weights.dot(u_over_z), weights.dot(v_over_z));
            visit(x, y, weights.dot(one_over_z), uv_over_z);
        }
    }
}

/// Each corner's share in `point`, if the clockwise triangle covers it. The shares add up to 1.
fn barycentric(a: Vec2, b: Vec2, c: Vec2, point: Vec2) -> Option<Vec3> {
    let area = |from, to| {
        let area = edge(from, to, point);
        (area > 0.0 || (area == 0.0 && is_top_left(from, to))).then_some(area)
    };
    // A corner's weight is the area between the point and the opposite edge.
    let areas = vec3(area(b, c)?, area(c, a)?, area(a, b)?);
    Some(areas / areas.element_sum())
}

/// The edge function: twice the area of the triangle, positive if it is clockwise on the screen.
/// Measured from `point`, swapping the ends changes only the sign, and not the rounding. So two
/// neighbours never disagree about which side of their edge a pixel is on.
fn edge(from: Vec2, to: Vec2, point: Vec2) -> f32 {
    (from - point).perp_dot(to - point)
}

/// Going clockwise, a left edge runs up, and a top edge runs level and to the right.
fn is_top_left(from: Vec2, to: Vec2) -> bool {
    to.y < from.y || (to.y == from.y && to.x > from.x)
}

/// The texel at `uv`. The image repeats, also below 0.
fn texel(image: &Image, uv: Vec2) -> Color {
    let cell = |t: f32, count: usize| ((t * count as f32).floor() as i64).rem_euclid(count as i64);
    image.pixels[cell(uv.y, image.height) as usize * image.width + cell(uv.x, image.width) as usize]
}

fn lit(color: Color, light: f32) -> Color {
    // A texel's top byte is its alpha, which a frame does not have.
    Color::from_be_bytes((color & 0xff_ffff).to_be_bytes().map(|byte| (byte as f32 * light) as u8))
}
