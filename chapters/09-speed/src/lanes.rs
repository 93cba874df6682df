//! Small things to do with eight numbers at once.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, i32x8, u32x8};
use glam::DVec3;

// ANCHOR: rounder
/// Floats as large as this are 1 apart. Adding it rounds, and leaves the integer in the low bits.
pub(crate) const ROUNDER: f64 = (3u64 << 51) as f64;

#[inline(always)]
pub(crate) fn low_bits<S: Simd>(numbers: f64x8<S>) -> i32x8<S> {
    let (low, high) = numbers.to_bits().split();
    low.narrow(high).cast_signed()
}
// ANCHOR_END: rounder

#[inline(always)]
pub(crate) fn rounded<S: Simd>(numbers: f64x8<S>) -> i32x8<S> {
    low_bits(numbers + ROUNDER)
}

#[inline(always)]
pub(crate) fn widened<S: Simd>(numbers: f32x8<S>) -> f64x8<S> {
    let (low, high) = numbers.widen();
    low.combine(high)
}

/// Eight `f64`, as `f32`.
#[inline(always)]
pub fn narrowed<S: Simd>(numbers: f64x8<S>) -> f32x8<S> {
    let (low, high) = numbers.split();
    low.narrow(high)
}

/// Eight points: all their x, all their y and all their z.
pub(crate) type Points = [[f64; 8]; 3];

/// The last point fills the lanes that are left over.
pub(crate) fn transposed(points: &[DVec3]) -> Points {
    [0, 1, 2].map(|axis| std::array::from_fn(|lane| points[lane.min(points.len() - 1)][axis]))
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, [x, y, z]: &Points) -> [f64x8<S>; 3] {
    [f64x8::load_array_ref(simd, x), f64x8::load_array_ref(simd, y), f64x8::load_array_ref(simd, z)]
}

#[inline(always)]
pub(crate) fn dot<S: Simd>([x, y, z]: [f64x8<S>; 3], with: DVec3) -> f64x8<S> {
    x * with.x + y * with.y + z * with.z
}

/// Chapter 1's `lit`. Red and blue are far enough apart to share a multiplication.
#[inline(always)]
pub(crate) fn lit<S: Simd>(colors: u32x8<S>, brightness: u32x8<S>) -> u32x8<S> {
    let red_and_blue = ((colors & 0xff00ff) * brightness) & 0xff00_ff00;
    let green = ((colors & 0xff00) * brightness) & 0xff_0000;
    (red_and_blue | green) >> 8
}
