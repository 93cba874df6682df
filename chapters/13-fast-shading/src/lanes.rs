//! Numbers and vectors, as many at a time as a register holds.

use fearless_simd::prelude::*;
use glam::Vec3;
use std::ops::{Add, Mul, Range};

// ANCHOR: row
/// Sixteen, eight or four: one for each fragment of a group.
pub(crate) type Floats<S> = <S as Simd>::f32s;
pub(crate) type Ints<S> = <S as Simd>::i32s;

/// One number for each fragment of a queue.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Row<T = f32>(pub(crate) [T; QUEUE]);

pub(crate) const QUEUE: usize = 256;
// ANCHOR_END: row

/// The fragments in it.
#[inline(always)]
pub(crate) fn members<S: Simd>(group: usize) -> Range<usize> {
    group * Floats::<S>::LEN..(group + 1) * Floats::<S>::LEN
}

impl<T: Copy + Default> Default for Row<T> {
    fn default() -> Self {
        Self([T::default(); QUEUE])
    }
}

impl Row<f32> {
    #[inline(always)]
    pub(crate) fn get<S: Simd>(&self, simd: S, group: usize) -> Floats<S> {
        Floats::<S>::from_slice(simd, &self.0[members::<S>(group)])
    }
}

impl Row<i32> {
    #[inline(always)]
    pub(crate) fn get<S: Simd>(&self, simd: S, group: usize) -> Ints<S> {
        Ints::<S>::from_slice(simd, &self.0[members::<S>(group)])
    }
}

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub(crate) fn set<S: Simd>(&mut self, group: usize, lanes: impl SimdBase<S, Element = T>) {
        lanes.store_slice(&mut self.0[members::<S>(group)]);
    }

    /// Eight numbers, from any fragment on.
    #[inline(always)]
    pub(crate) fn put<S: Simd>(&mut self, first: usize, lanes: impl SimdBase<S, Element = T>) {
        lanes.store_slice(&mut self.0[first..first + 8]);
    }
}

/// The same number in every lane.
#[inline(always)]
pub(crate) fn splat<S: Simd>(simd: S, number: f32) -> Floats<S> {
    Floats::<S>::splat(simd, number)
}

// ANCHOR: vectors
/// A group's vectors: all their x, all their y and all their z. Or their red, green and blue.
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
    pub(crate) fn times(self, factors: Floats<S>) -> Self {
        self * Self([factors; 3])
    }

    #[inline(always)]
    pub(crate) fn normalize(self) -> Self {
        self.times(self.inverse_length())
    }

    #[inline(always)]
    pub(crate) fn cross(self, Self([x, y, z]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, Vec3 { x, y, z }: Vec3) -> Self {
        Self([splat(simd, x), splat(simd, y), splat(simd, z)])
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
