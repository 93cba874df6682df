//! A flat cut through all of space.

use glam::DVec3;

// ANCHOR: plane
/// It has a front, which its normal points to, and a back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    point: DVec3,
    normal: DVec3,
    /// Whatever is nearer than this is taken to lie in the plane.
    thickness: f64,
}

impl Plane {
    /// How far in front of it a point is. Behind it is negative, and in it is exactly 0.
    #[inline]
    pub fn distance(&self, point: DVec3) -> f64 {
        let distance = (point - self.point).dot(self.normal);
        if distance.abs() <= self.thickness { 0.0 } else { distance }
    }
    // ANCHOR_END: plane

    /// The plane of a shape that is about `size` across, unless `normal` has no direction.
    pub(crate) fn new(point: DVec3, normal: DVec3, size: f64) -> Option<Self> {
        // Far from the origin, the coordinates themselves are coarser.
        let thickness = 1e-9 * size + 1e-14 * point.abs().max_element();
        let normal = (normal / normal.abs().max_element()).try_normalize()?;
        Some(Self { point, normal, thickness })
    }

    /// The direction of its front, with length 1.
    #[inline]
    pub fn normal(&self) -> DVec3 {
        self.normal
    }
}
