//! A camera that may turn but never tilt, which is what keeps walls upright on the screen.

use ch01_projection::{Camera, Lens};
use ch03_zbuffer::Depth;
use glam::{DVec2, DVec3, Vec3Swizzles, dvec3};

// ANCHOR: view
/// A level camera and its lens. A place on the map is the (x, z) of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    camera: Camera,
    pub(crate) lens: Lens,
}

impl View {
    /// `heading` is in degrees, clockwise on the map: 0 looks along -z and 90 along +x.
    pub fn new(eye: DVec3, heading: f64, lens: Lens) -> Self {
        let (sin, cos) = libm::sincos(heading.to_radians());
        Self { camera: Camera::look_at(eye, eye + dvec3(sin, 0.0, -cos)), lens }
    }
    // ANCHOR_END: view

    /// A place on the map, in camera space, at the height of the eye.
    #[inline]
    pub(crate) fn to_camera_space(self, place: DVec2) -> DVec3 {
        self.camera.to_camera_space(dvec3(place.x, self.camera.eye().y, place.y))
    }

    /// The place on the map that is seen at screen position `x` and depth `z`.
    #[inline]
    pub(crate) fn to_map(self, x: f64, z: f64) -> DVec2 {
        let right = (x - self.lens.centre().x) * z / self.lens.d();
        (self.camera.eye() + self.camera.to_world_direction(dvec3(right, 0.0, z))).xz()
    }

    /// How far a height is above the eye.
    #[inline]
    pub(crate) fn above_eye(&self, height: f64) -> f64 {
        height - self.camera.eye().y
    }

    /// What the S-buffer stores for this `1 / z`.
    #[inline]
    pub fn depth(&self, one_over_z: f64) -> Depth {
        Depth::from_bits((self.lens.near() * one_over_z * f64::from(Depth::ONE.to_bits())) as i32)
    }
}
