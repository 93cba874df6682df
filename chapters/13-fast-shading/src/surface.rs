//! What a triangle has at each pixel, worked out once it has turned out to be seen.

use crate::model::FastModel;
use ch01_projection::Vertex;
use ch09_speed::parts::{Band, Entry};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

#[derive(Clone, Copy, Default)]
pub(crate) struct Surface {
    /// Its 1, u, v and normal, each over z.
    pub(crate) over_z: Gradients,
    /// The same for its tangent, if it has a normal map.
    pub(crate) tangent: Option<Gradients>,
    /// An index into the model's.
    pub(crate) material: usize,
    /// That of its texture, if it has any.
    pub(crate) aspect: Option<f32>,
    pub(crate) color: Option<i32>,
}

impl Surface {
    /// `unit` is the view's.
    #[inline(always)]
    pub(crate) fn new<S: Simd>(
        simd: S,
        model: &FastModel,
        band: &Band,
        entry: &Entry,
        unit: f64,
    ) -> Self {
        let (triangle, vertices) = (&model.triangles[entry.source as usize], band.weights(entry));
        let material = &model.materials[triangle.material as usize];
        // From behind, a triangle runs clockwise, and its normal must be turned round.
        let side = -twice_area(&vertices).signum() as f32;
        let signs = f32x8::load_array(simd, [1.0, 1.0, 1.0, side, side, side, 0.0, 0.0]);
        let corners = triangle.corners.map(|[u, v, x, y, z]| [1.0, u, v, x, y, z, 0.0, 0.0]);
        let mut tangent = None;
        if material.normal_map.is_some() {
            let tangents = &model.tangents[entry.source as usize];
            let signs = f32x8::splat(simd, side);
            tangent = Some(Gradients::new(simd, &vertices, tangents, signs, unit));
        }
        Self {
            over_z: Gradients::new(simd, &vertices, &corners, signs, unit),
            tangent,
            material: triangle.material as usize,
            aspect: material.aspect,
            color: material.albedo.is_none().then(|| model.colors[entry.source as usize]),
        }
    }
}

/// Eight numbers that change evenly across the screen. Their rounding is no worse than a move by a
/// thousandth of a pixel.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Gradients {
    /// Each at the centre of the screen's first pixel.
    first: [f32; 8],
    pub(crate) across: [f32; 8],
    pub(crate) down: [f32; 8],
}

impl Gradients {
    /// A vertex's uv is its weights, which are not just 0 or 1 where the triangle has been clipped.
    #[inline(always)]
    fn new<S: Simd>(
        simd: S,
        vertices: &[Vertex; 3],
        [a, b, c]: &[[f32; 8]; 3],
        signs: f32x8<S>,
        unit: f64,
    ) -> Self {
        let a = f32x8::load_array_ref(simd, a);
        let (to_b, to_c) = (f32x8::load_array_ref(simd, b) - a, f32x8::load_array_ref(simd, c) - a);
        let mut values = [a; 3];
        for (value, Vertex { position, uv }) in values.iter_mut().zip(vertices) {
            *value = (a + to_b * uv.x as f32 + to_c * uv.y as f32) * (unit * position.z) as f32;
        }
        let [a, b, c] = vertices.map(|vertex| vertex.position.truncate().as_vec2());
        let (b, c, rise_b, rise_c) = (b - a, c - a, values[1] - values[0], values[2] - values[0]);
        let per_area = signs * twice_area(vertices).recip() as f32;
        let across = (rise_b * c.y - rise_c * b.y) * per_area;
        let down = (rise_c * b.x - rise_b * c.x) * per_area;
        let first = values[0] * signs + across * (0.5 - a.x) + down * (0.5 - a.y);
        Self { first: first.to_array(), across: across.to_array(), down: down.to_array() }
    }

    /// All eight at the first pixel of a line.
    #[inline(always)]
    pub(crate) fn on_line<S: Simd>(&self, simd: S, line: i32) -> [f32; 8] {
        let down = f32x8::load_array_ref(simd, &self.down) * line as f32;
        (f32x8::load_array_ref(simd, &self.first) + down).to_array()
    }
}

#[inline(always)]
fn twice_area(vertices: &[Vertex; 3]) -> f64 {
    let [a, b, c] = vertices.map(|vertex| vertex.position.truncate());
    (b - a).perp_dot(c - a)
}
