//! Numbers and vectors, sixteen at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};
use glam::Vec3;
use std::ops::{Add, Mul};

pub(crate) const LANES: usize = 16;
pub(crate) type Floats<S> = f32x16<S>;
pub(crate) type Ints<S> = i32x16<S>;

// ANCHOR: row
/// A queue holds so many groups of sixteen fragments.
pub(crate) const GROUPS: usize = 16;

/// One number for each fragment of a queue.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Row<T = f32>(pub(crate) [[T; LANES]; GROUPS]);
// ANCHOR_END: row

impl Row<f32> {
    #[inline(always)]
    pub(crate) fn get<S: Simd>(&self, simd: S, group: usize) -> Floats<S> {
        Floats::load_array_ref(simd, &self.0[group])
    }
}

impl Row<i32> {
    #[inline(always)]
    pub(crate) fn get<S: Simd>(&self, simd: S, group: usize) -> Ints<S> {
        Ints::load_array_ref(simd, &self.0[group])
    }
}

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub(crate) fn set<S: Simd>(
        &mut self,
        group: usize,
        lanes: impl SimdBase<S, Array = [T; LANES]>,
    ) {
        self.0[group] = lanes.to_array();
    }

    /// Eight numbers, from any fragment on.
    #[inline(always)]
    pub(crate) fn put<S: Simd>(&mut self, first: usize, lanes: impl SimdBase<S, Element = T>) {
        lanes.store_slice(&mut self.0.as_flattened_mut()[first..first + 8]);
    }

    #[inline(always)]
    pub(crate) fn all(&self) -> &[T] {
        self.0.as_flattened()
    }
}

// ANCHOR: vectors
/// Sixteen vectors: all their x, all their y and all their z. Or their red, green and blue.
#[derive(Clone, Copy)]
pub(crate) struct Vectors<S: Simd>(pub(crate) [Floats<S>; 3]);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> Floats<S> {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    /// It is finite even for one of no length.
    #[inline(always)]
    pub(crate) fn inverse_length(self) -> Floats<S> {
        (self.dot(self) + 1e-30).sqrt().recip()
    }
    // ANCHOR_END: vectors

    #[inline(always)]
    pub(crate) fn normalize(self) -> Self {
        self * self.inverse_length()
    }

    #[inline(always)]
    pub(crate) fn cross(self, Self([x, y, z]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, Vec3 { x, y, z }: Vec3) -> Self {
        Self([Floats::splat(simd, x), Floats::splat(simd, y), Floats::splat(simd, z)])
    }

    #[inline(always)]
    pub(crate) fn get(simd: S, [x, y, z]: &[Row; 3], group: usize) -> Self {
        Self([x.get(simd, group), y.get(simd, group), z.get(simd, group)])
    }

    #[inline(always)]
    pub(crate) fn set(self, rows: &mut [Row; 3], group: usize) {
        for (row, lanes) in rows.iter_mut().zip(self.0) {
            row.set(group, lanes);
        }
    }
}

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] + x, self.0[1] + y, self.0[2] + z])
    }
}

impl<S: Simd> Mul for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] * x, self.0[1] * y, self.0[2] * z])
    }
}

impl<S: Simd> Mul<Floats<S>> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factors: Floats<S>) -> Self {
        self * Self([factors; 3])
    }
}
