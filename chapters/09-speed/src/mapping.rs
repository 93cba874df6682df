//! Chapter 3's `Mapping`, for eight pixels at once.

use crate::gradients::Gradients;
use ch01_projection::Vertex;
use ch03_zbuffer::Mapping;
use fearless_simd::prelude::*;
use fearless_simd::{f64x4, f64x8};
use glam::dvec3;

/// Times this, a number has 32 fraction bits.
const FRACTION: f64 = 4_294_967_296.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FastMapping {
    /// Its u, v and 1, each over z, in the first three lanes.
    over_z: Gradients,
    /// Whether u and v stay small enough for `ROUNDER`, however the sums round.
    pub(crate) is_tame: bool,
}

impl FastMapping {
    #[inline(always)]
    pub(crate) fn new<S: Simd>(simd: S, vertices: &[Vertex; 3]) -> Self {
        let [mut x, mut y, mut values] = [[f64x8::splat(simd, 0.0); 3]; 3];
        for (n, Vertex { position, uv }) in vertices.iter().enumerate() {
            (x[n], y[n]) = (f64x8::splat(simd, position.x), f64x8::splat(simd, position.y));
            let over_z = f64x4::load_array(simd, [uv.x, uv.y, 1.0, 0.0]) / position.z;
            values[n] = over_z.combine(over_z);
        }
        let [a, b, c] = vertices;
        let largest = a.uv.abs().max(b.uv.abs()).max(c.uv.abs()).max_element();
        let z = dvec3(a.position.z, b.position.z, c.position.z);
        let is_tame = (largest < 131_072.0) & (z.max_element() < 2048.0 * z.min_element());
        Self { over_z: Gradients::through(x, y, values), is_tame }
    }

    /// All three at the first pixel of a line.
    #[inline(always)]
    pub(crate) fn on_line(&self, line: i32) -> [f64; 3] {
        let Gradients { first, down, .. } = &self.over_z;
        std::array::from_fn(|lane| first[lane] + down[lane] * f64::from(line))
    }

    // ANCHOR: uvs
    /// The u and v of eight pixels of a line, from column `x` on, with 32 fraction bits.
    #[inline(always)]
    pub(crate) fn uvs<S: Simd>(&self, simd: S, at_left: [f64; 3], x: i32) -> [f64x8<S>; 2] {
        let (columns, across) =
            (f64x8::from_fn(simd, |lane| lane as f64) + f64::from(x), &self.over_z.across);
        let z = f64x8::splat(simd, FRACTION) / (columns * across[2] + at_left[2]);
        [(columns * across[0] + at_left[0]) * z, (columns * across[1] + at_left[1]) * z]
    }
    // ANCHOR_END: uvs
}

/// The same for any u and v, of which it keeps the fractions.
#[inline(always)]
pub(crate) fn uvs_one_by_one<S: Simd>(
    simd: S,
    vertices: [Vertex; 3],
    x: i32,
    line: i32,
) -> [f64x8<S>; 2] {
    let [u, v] = fractions(vertices, x, line);
    [f64x8::load_array(simd, u), f64x8::load_array(simd, v)]
}

#[cold]
fn fractions(vertices: [Vertex; 3], x: i32, line: i32) -> [[f64; 8]; 2] {
    let mapping = Mapping::new(vertices);
    let uvs: [_; 8] = std::array::from_fn(|lane| mapping.uv(x + lane as i32, line));
    [0, 1].map(|axis| uvs.map(|uv| f64::from((uv[axis] * FRACTION) as i64 as u32)))
}
