//! Pixels that wait to be shaded, each with what its triangle has there.

use crate::lanes::{GROUPS, LANES, Row};
use crate::model::FastModel;
use ch01_projection::Vertex;
use ch09_speed::parts::{Band, Entry, Gradients, narrowed};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, i32x8};
use std::ops::Range;

/// A triangle that has turned out to be seen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surface {
    /// An index into the model's.
    pub(crate) material: usize,
    /// That of its texture, if it has any.
    aspect: Option<f32>,
    /// Its 1, u, v and normal, each over z.
    over_z: Gradients,
    /// The same for its tangent, if it has a normal map.
    tangent: Option<Gradients>,
    /// The slopes of `over_z`.
    across: [f32; 8],
    down: [f32; 8],
    color: Option<i32>,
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
        let [a, b, c] = vertices.map(|vertex| vertex.position.truncate());
        let side = -(b - a).perp_dot(c - a).signum() as f32;
        let signs = f32x8::load_array(simd, [1.0, 1.0, 1.0, side, side, side, 0.0, 0.0]);
        let over_z = gradients(simd, &vertices, &triangle.corners, signs, unit);

        let mut tangent = None;
        if material.normal_map.is_some() {
            let tangents = &model.tangents[entry.source as usize];
            tangent = Some(gradients(simd, &vertices, tangents, f32x8::splat(simd, side), unit));
        }
        let across = narrowed(f64x8::load_array(simd, over_z.across)).to_array();
        let down = narrowed(f64x8::load_array(simd, over_z.down)).to_array();
        let color = material.albedo.is_none().then_some(triangle.color);
        Self {
            material: triangle.material as usize,
            aspect: material.aspect,
            over_z,
            tangent,
            across,
            down,
            color,
        }
    }
}

/// A vertex's uv is its weights, which are not just 0 or 1 where the triangle has been clipped.
#[inline(always)]
fn gradients<S: Simd>(
    simd: S,
    vertices: &[Vertex; 3],
    [a, b, c]: &[[f32; 8]; 3],
    signs: f32x8<S>,
    unit: f64,
) -> Gradients {
    let a = f32x8::load_array_ref(simd, a);
    let (to_b, to_c) = (f32x8::load_array_ref(simd, b) - a, f32x8::load_array_ref(simd, c) - a);
    let [mut x, mut y, mut values] = [[f64x8::splat(simd, 0.0); 3]; 3];
    for (n, Vertex { position, uv }) in vertices.iter().enumerate() {
        let (low, high) = ((a + to_b * uv.x as f32 + to_c * uv.y as f32) * signs).widen();
        values[n] = low.combine(high) * (unit * position.z);
        (x[n], y[n]) = (f64x8::splat(simd, position.x), f64x8::splat(simd, position.y));
    }
    Gradients::through(x, y, values)
}

// ANCHOR: fragments
/// They may be of any triangles, and from anywhere in a band, but all have one material.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fragments {
    pub(crate) count: usize,
    /// The line in the upper half, and the column in the lower.
    pub(crate) pixel: Row<i32>,
    pub(crate) z: Row,
    pub(crate) normal: [Row; 3],
    pub(crate) uv: [Row; 2],
    /// The square of the longer step to the next pixel, where the texture is 1 high.
    pub(crate) footprint: Row,
    // ANCHOR_END: fragments
    pub(crate) color: Row<i32>,
    pub(crate) tangent: [Row; 3],
    /// Negative where the normal map is mirrored.
    pub(crate) handedness: Row,
}

impl Fragments {
    /// The longest run that an empty queue takes.
    pub(crate) const ROOM: usize = GROUPS * LANES - 8;

    /// The last of them may be partly rubbish, which is shaded like the rest and never painted.
    #[inline(always)]
    pub(crate) fn groups(&self) -> Range<usize> {
        0..self.count.div_ceil(LANES).min(GROUPS)
    }

    // ANCHOR: add
    /// Takes as many of these pixels as there is room for, and returns the first that is left.
    #[inline(always)]
    pub(crate) fn add<S: Simd>(
        &mut self,
        simd: S,
        surface: &Surface,
        line: i32,
        columns: Range<i32>,
    ) -> i32 {
        let Surface { across, down, .. } = surface;
        let count = columns.len().min(Self::ROOM - self.count);
        let start = narrowed(surface.over_z.at(simd, columns.start, line)).to_array();
        for done in (0..count).step_by(8) {
            let steps = i32x8::from_fn(simd, |lane| lane as i32) + done as i32;
            let at = self.count + done;
            self.pixel.put(at, steps + (line << 16 | columns.start));
            let steps: f32x8<S> = steps.to_float();
            let z = (steps * across[0] + start[0]).recip();
            self.z.put(at, z);
            // It will be made 1 long, so it need not be multiplied by z.
            for axis in 0..3 {
                self.normal[axis].put(at, steps * across[3 + axis] + start[3 + axis]);
            }
            if let Some(aspect) = surface.aspect {
                let (u, v) =
                    ((steps * across[1] + start[1]) * z, (steps * across[2] + start[2]) * z);
                self.uv[0].put(at, u);
                self.uv[1].put(at, v);
                let longer =
                    squared_step(u, v, across, aspect).max(squared_step(u, v, down, aspect));
                self.footprint.put(at, longer * z * z);
            }
            self.add_extras(simd, surface, at, steps, (columns.start, line));
        }
        self.count += count;
        columns.start + count as i32
    }
    // ANCHOR_END: add

    #[inline(always)]
    fn add_extras<S: Simd>(
        &mut self,
        simd: S,
        surface: &Surface,
        at: usize,
        steps: f32x8<S>,
        (x, line): (i32, i32),
    ) {
        if let Some(color) = surface.color {
            self.color.put(at, i32x8::splat(simd, color));
        }
        if let Some(tangent) = &surface.tangent {
            let start = narrowed(tangent.at(simd, x, line));
            for (axis, row) in self.tangent.iter_mut().chain([&mut self.handedness]).enumerate() {
                row.put(at, steps * tangent.across[axis] as f32 + start[axis]);
            }
        }
    }
}

// ANCHOR: step
/// How far uv moves with one pixel, over z, and squared.
#[inline(always)]
fn squared_step<S: Simd>(u: f32x8<S>, v: f32x8<S>, slopes: &[f32; 8], aspect: f32) -> f32x8<S> {
    let (du, dv) = ((u * slopes[0] - slopes[1]) * aspect, v * slopes[0] - slopes[2]);
    du * du + dv * dv
}
// ANCHOR_END: step
