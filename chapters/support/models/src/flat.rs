//! The colour that stands in for a texture under flat shading: that of the face's own part of it.

use ch00_canvas::color::{channels, rgb};
use ch00_canvas::{Color, Image};
use glam::{DVec2, DVec3, dvec2};
use span_mesh::Model;

const MOST_SAMPLES_A_TRIANGLE: usize = 256;
const MOST_SAMPLES: usize = 1 << 22;
/// Steps of this size spread points evenly, and never fall in with a pattern of texels.
const STEP: DVec2 = dvec2(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);

pub(crate) fn color_faces(model: &mut Model) {
    let Model { mesh, skins, images, .. } = model;
    let most = (MOST_SAMPLES / skins.len().max(1)).clamp(1, MOST_SAMPLES_A_TRIANGLE);
    let mut first = 0;
    for face in skins.chunk_by_mut(|a, b| (a.face, a.image) == (b.face, b.image)) {
        let triangles = first..first + face.len();
        first = triangles.end;
        let Some(image) = face[0].image.map(|index| &images[index as usize]) else { continue };
        let (mut sum, mut total) = (DVec3::ZERO, 0.0);
        for triangle in triangles {
            let [a, b, c] = mesh.corners(triangle);
            let area = (b - a).cross(c - a).length().clamp(1e-100, 1e100);
            sum += mean(image, mesh.uvs[triangle], most) * area;
            total += area;
        }
        let [red, green, blue] = (sum / total + 0.5).to_array().map(|channel| channel as u8);
        face.iter_mut().for_each(|skin| skin.color = rgb(red, green, blue));
    }
}

fn mean(image: &Image, [a, b, c]: [DVec2; 3], most: usize) -> DVec3 {
    let size = dvec2(image.width as f64, image.height as f64);
    let reach = (a.max(b).max(c) - a.min(b).min(c)) * size;
    let count =
        ((4.0 * reach.max_element() * reach.min_element().max(1.0)) as usize).clamp(1, most);
    let sample = |i: usize| {
        let point = (STEP * i as f64 + 1.0 / 3.0).fract();
        // The far half of the square folds back on to the triangle.
        let point = if point.element_sum() > 1.0 { 1.0 - point } else { point };
        DVec3::from(
            channels(texel(image, a + (b - a) * point.x + (c - a) * point.y)).map(f64::from),
        )
    };
    (0..count).map(sample).sum::<DVec3>() / count as f64
}

fn texel(image: &Image, uv: DVec2) -> Color {
    let cell = |t: f64, count: usize| ((t.rem_euclid(1.0) * count as f64) as usize).min(count - 1);
    image.pixels[cell(uv.y, image.height) * image.width + cell(uv.x, image.width)]
}
