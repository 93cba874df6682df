//! The sun's camera.

use ch01_projection::{Camera, Mesh};
use glam::{DVec3, dvec3};

// ANCHOR: view
/// Looks along the sun's rays. They are parallel, so nothing gets smaller with distance.
#[derive(Clone, Copy, Debug)]
pub struct SunView {
    camera: Camera,
    /// The middle of a box round the mesh, in that camera's space.
    centre: DVec3,
    /// The sides of that box.
    pub(crate) size: DVec3,
    /// The picture's width and height, in texels.
    side: f64,
}

impl SunView {
    /// A point's x and y in texels, and how near it is to the sun, from 0 to 1.
    #[inline]
    pub fn project(&self, point: DVec3) -> DVec3 {
        let offset = (self.camera.to_camera_space(point) - self.centre) / self.size;
        dvec3((0.5 + offset.x) * self.side, (0.5 - offset.y) * self.side, 0.5 - offset.z)
    }
    // ANCHOR_END: view

    /// The view that just holds the mesh, in a picture of `side` by `side` texels.
    pub fn around(mesh: &Mesh, to_sun: DVec3, side: usize) -> Self {
        let camera = Camera::look_at(DVec3::ZERO, -to_sun);
        if mesh.triangles.is_empty() {
            return Self { camera, centre: DVec3::ZERO, size: DVec3::INFINITY, side: side as f64 };
        }
        let (mut low, mut high) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for &index in mesh.triangles.iter().flatten() {
            let place = camera.to_camera_space(mesh.positions[index as usize]);
            (low, high) = (low.min(place), high.max(place));
        }
        // A little to spare, and some thickness even for a flat mesh.
        let size = (high - low) * 1.01;
        let size = size.max(DVec3::splat(size.max_element() / 100.0));
        Self { camera, centre: (low + high) / 2.0, size, side: side as f64 }
    }

    /// How far it is in the world from nearness 0 to nearness 1.
    pub fn reach(&self) -> f64 {
        self.size.z
    }
}
