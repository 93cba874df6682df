//! From a point in front of the eye to a point on the screen.

use glam::{DMat4, DVec2, DVec3, dvec2, dvec3};

// ANCHOR: lens
/// The window that the eye looks through. It works in camera space: the eye is at the origin,
/// x points right, y up and z straight ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    centre: DVec2,
    d: f64,
    near: f64,
}

impl Lens {
    /// A lens for a frame of this size that takes in `fov_degrees` from top to bottom, and sees
    /// nothing with a z below `near`.
    pub fn new(width: usize, height: usize, fov_degrees: f64, near: f64) -> Self {
        let centre = dvec2(width as f64, height as f64) / 2.0;
        let d = centre.y / libm::tan(fov_degrees.to_radians() / 2.0);
        Self { centre, d, near }
    }
    // ANCHOR_END: lens

    // ANCHOR: project
    /// Where `point` appears on the screen, in pixels. Its z is passed on unchanged.
    #[inline]
    pub fn project(&self, point: DVec3) -> DVec3 {
        let scale = self.d / point.z;
        dvec3(self.centre.x + point.x * scale, self.centre.y - point.y * scale, point.z)
    }
    // ANCHOR_END: project

    // ANCHOR: matrix
    /// The same projection as a matrix. Multiply (x, y, z, 1) by it and divide by the fourth
    /// number of the result: that leaves the screen's x and y, and `near / z`.
    #[rustfmt::skip]
    pub fn matrix(&self) -> DMat4 {
        let Self { centre, d, near } = *self;
        let rows = [
            [d,   0.0, centre.x, 0.0],
            [0.0, -d,  centre.y, 0.0],
            [0.0, 0.0, 0.0,      near],
            [0.0, 0.0, 1.0,      0.0],
        ];
        DMat4::from_cols_array_2d(&rows).transpose()
    }
    // ANCHOR_END: matrix

    /// The middle of the screen: half its width and half its height.
    #[inline]
    pub fn centre(&self) -> DVec2 {
        self.centre
    }

    /// The width and height of the frame, in pixels.
    #[inline]
    pub fn size(&self) -> (usize, usize) {
        ((self.centre.x * 2.0) as usize, (self.centre.y * 2.0) as usize)
    }

    /// The distance from the eye to the screen, in pixels.
    #[inline]
    pub fn d(&self) -> f64 {
        self.d
    }

    /// The smallest z that is drawn.
    #[inline]
    pub fn near(&self) -> f64 {
        self.near
    }
}
