//! Each position of a mesh is projected once, however many triangles meet there.

use ch01_projection::{DVec3, Lens, Shot, outcode};
use ch02_fixed_math::Point;
use ch03_zbuffer::Depth;
use std::ops::Range;

// ANCHOR: corner
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    pub(crate) point: Point,
    /// In the bits of a `Depth`, but not yet rounded.
    pub(crate) depth: f64,
}

impl Corner {
    /// From camera space. Out of view the result is rubbish, which nothing reads.
    #[inline(always)]
    pub(crate) fn new(lens: &Lens, position: DVec3) -> Self {
        let depth = (lens.near() / position.z).clamp(0.0, 1.0) * f64::from(Depth::ONE.to_bits());
        Self { point: Point::snap(lens.project(position).truncate()), depth }
    }
}

#[inline(always)]
pub(crate) fn project(shot: &Shot, positions: &[DVec3], corners: &mut [Corner], codes: &mut [u8]) {
    for ((&position, corner), code) in positions.iter().zip(corners).zip(codes) {
        let position = shot.camera.to_camera_space(position);
        (*corner, *code) = (Corner::new(&shot.lens, position), outcode(&shot.lens, position));
    }
}
// ANCHOR_END: corner

impl Corner {
    /// Its y in the upper half, and its x in the lower.
    #[inline(always)]
    pub(crate) fn packed(&self) -> i64 {
        let [x, y] = self.point.coordinates();
        i64::from(y.to_bits()) << 32 | i64::from(x.to_bits() as u32)
    }
}

/// The columns (axis 0) or the lines (1), out of `count`, whose centres lie between the corners.
#[inline(always)]
pub(crate) fn extent([a, b, c]: &[Corner; 3], axis: usize, count: i32) -> Range<i32> {
    let place = |corner: &Corner| corner.point.coordinates()[axis].to_bits();
    let first_centre = |place: i32| ((place + 127) >> 8).max(0).min(count);
    let (a, b, c) = (place(a), place(b), place(c));
    first_centre(a.min(b).min(c))..first_centre(a.max(b).max(c))
}
