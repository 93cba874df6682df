//! Pixels that wait to be shaded, each with what its triangle has there.

use crate::lanes::{Floats, QUEUE, Row};
use crate::surface::{Gradients, Surface};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use std::ops::Range;

// ANCHOR: fragments
/// They may be of any triangles, and from anywhere in a band, but all have one material.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fragments {
    pub(crate) count: usize,
    /// The column and the line.
    pub(crate) pixel: [Row; 2],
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
    pub(crate) const ROOM: usize = QUEUE - 8;

    /// The last of them may be partly rubbish, which is shaded like the rest and never painted.
    #[inline(always)]
    pub(crate) fn groups<S: Simd>(&self, _: S) -> Range<usize> {
        0..self.count.min(QUEUE).div_ceil(Floats::<S>::LEN)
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
        let Gradients { across, down, .. } = &surface.over_z;
        let (first, count) = (self.count, columns.len().min(Self::ROOM - self.count));
        let left = surface.over_z.on_line(simd, line);
        let mut x = f32x8::from_fn(simd, |lane| lane as f32) + columns.start as f32;
        for at in (first..first + count).step_by(8) {
            self.pixel[0].put(at, x);
            self.pixel[1].put(at, f32x8::splat(simd, line as f32));
            let z = (x * across[0] + left[0]).recip();
            self.z.put(at, z);
            // It will be made 1 long, so it need not be multiplied by z.
            for axis in 0..3 {
                self.normal[axis].put(at, x * across[3 + axis] + left[3 + axis]);
            }
            if let Some(aspect) = surface.aspect {
                let (u, v) = ((x * across[1] + left[1]) * z, (x * across[2] + left[2]) * z);
                self.uv[0].put(at, u);
                self.uv[1].put(at, v);
                let longer =
                    squared_step(u, v, across, aspect).max(squared_step(u, v, down, aspect));
                self.footprint.put(at, longer * z * z);
            }
            self.add_extras(simd, surface, at, x, line);
            x += 8.0;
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
        x: f32x8<S>,
        line: i32,
    ) {
        if let Some(color) = surface.color {
            self.color.put(at, i32x8::splat(simd, color));
        }
        if let Some(tangent) = &surface.tangent {
            let left = tangent.on_line(simd, line);
            for (axis, row) in self.tangent.iter_mut().chain([&mut self.handedness]).enumerate() {
                row.put(at, x * tangent.across[axis] + left[axis]);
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
