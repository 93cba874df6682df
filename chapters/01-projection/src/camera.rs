//! From the world's coordinates to the eye's.

use glam::{DVec3, dvec3};

// ANCHOR: camera
/// An eye somewhere in the world, and the three directions that it calls right, up and forward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    eye: DVec3,
    target: DVec3,
    right: DVec3,
    up: DVec3,
    forward: DVec3,
}

impl Camera {
    /// A camera at `eye` that looks at `target`, with the horizon level.
    pub fn look_at(eye: DVec3, target: DVec3) -> Self {
        // An eye on its target, or straight above it, leaves a direction open: pick one.
        let forward = (target - eye).normalize_or(DVec3::NEG_Z);
        let right = forward.cross(DVec3::Y).normalize_or(DVec3::X);
        Self { eye, target, right, up: right.cross(forward), forward }
    }

    /// How far a point of the world is to the right of the eye, above it, and ahead of it.
    #[inline]
    pub fn to_camera_space(&self, point: DVec3) -> DVec3 {
        let offset = point - self.eye;
        dvec3(offset.dot(self.right), offset.dot(self.up), offset.dot(self.forward))
    }
    // ANCHOR_END: camera

    /// The world's name for a direction given as right, up and ahead.
    #[inline]
    pub fn to_world_direction(&self, direction: DVec3) -> DVec3 {
        self.right * direction.x + self.up * direction.y + self.forward * direction.z
    }

    /// Where the camera is.
    #[inline]
    pub fn eye(&self) -> DVec3 {
        self.eye
    }

    /// What it looks at.
    pub fn target(&self) -> DVec3 {
        self.target
    }
}
