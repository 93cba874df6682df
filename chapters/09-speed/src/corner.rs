//! Each position of a mesh is projected once, however many triangles meet there.

use crate::lanes::{Points, dot, load, narrowed};
use ch01_projection::{DVec3, Shot};
use ch02_fixed_math::Point;
use ch03_zbuffer::Depth;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, i32x8};

pub(crate) const ONE: f64 = Depth::ONE.to_bits() as f64;

// ANCHOR: corner
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Corner {
    /// Snapped, and so short enough for an `f32` to hold them exactly.
    pub(crate) x: f32,
    pub(crate) y: f32,
    /// In the bits of a `Depth`, but not yet rounded.
    pub(crate) depth: f64,
}

/// A corner in four bytes: the first line below it and the first column to its right, as two
/// halves. Or if it is out of view, its outcode with `OUTSIDE` added.
pub(crate) type Place = i32;
pub(crate) const OUTSIDE: Place = i32::MIN;
// ANCHOR_END: corner

impl Corner {
    /// From its x and y in pixels, and a depth from 0 to 1.
    #[inline(always)]
    pub(crate) fn new(projected: DVec3) -> Self {
        let point = Point::snap(projected.truncate()).position().as_vec2();
        Self { x: point.x, y: point.y, depth: projected.z.clamp(0.0, 1.0) * ONE }
    }

    #[inline(always)]
    pub(crate) fn place(&self, (width, height): (usize, usize)) -> Place {
        let first_centre = |at: f32| (((at * 256.0) as i32 + 127) >> 8).max(0);
        first_centre(self.y).min(height as i32) << 16 | first_centre(self.x).min(width as i32)
    }
}

/// The first of `count` columns or lines whose centre is at this coordinate or after it.
#[inline(always)]
pub fn first_centres<S: Simd>(at: f32x8<S>, count: i32) -> i32x8<S> {
    (((at * 256.0).to_int::<i32x8<S>>() + 127) >> 8).max(0).min(count)
}

/// Chapter 1's camera, lens and outcode, and chapter 2's snap, for eight positions. Out of view the
/// corner is rubbish, which nothing reads.
#[inline(always)]
pub(crate) fn project<S: Simd>(
    simd: S,
    Shot { camera, lens, .. }: &Shot,
    [right, up, forward]: [DVec3; 3],
    positions: &Points,
) -> ([Corner; 8], [Place; 8]) {
    let ([x, y, z], eye) = (load(simd, positions), camera.eye());
    let offset = [x - eye.x, y - eye.y, z - eye.z];
    let (x, y, z) = (dot(offset, right), dot(offset, up), dot(offset, forward));

    let (seen_x, reach_x) = (x * lens.d(), z * lens.centre().x);
    let (seen_y, reach_y) = (y * lens.d(), z * lens.centre().y);
    let mut code = i32x8::splat(simd, 0);
    for margin in
        [z - lens.near(), reach_x + seen_x, reach_x - seen_x, reach_y + seen_y, reach_y - seen_y]
    {
        let (low, high) = margin.simd_lt(0.0).to_vector().split();
        code = (code << 1) - low.narrow(high);
    }

    let scale = f64x8::splat(simd, lens.d()) / z;
    let (x, y) = (x * scale + lens.centre().x, -(y * scale) + lens.centre().y);
    let (corners, pixels) = snapped([x, y, f64x8::splat(simd, lens.near()) / z], lens.size());
    (corners, code.simd_eq(0).select(pixels, code | OUTSIDE).to_array())
}

/// `Corner::new` and `Corner::place`, for eight.
#[inline(always)]
pub(crate) fn snapped<S: Simd>(
    [x, y, depth]: [f64x8<S>; 3],
    (width, height): (usize, usize),
) -> ([Corner; 8], i32x8<S>) {
    let (x, y, depth) = (snap(x), snap(y), depth.min(1.0).max(0.0) * ONE);
    let mut corners = [Corner::default(); 8];
    for (lane, corner) in corners.iter_mut().enumerate() {
        *corner = Corner { x: x[lane], y: y[lane], depth: depth[lane] };
    }
    (corners, first_centres(y, height as i32) << 16 | first_centres(x, width as i32))
}

#[inline(always)]
fn snap<S: Simd>(pixels: f64x8<S>) -> f32x8<S> {
    narrowed((pixels.max_precise(-16_000.0).min(16_000.0) * 256.0).round()) * (1.0 / 256.0)
}
