//! A camera that moves. Each move gives a new eye or a new target, and the rest follows.

use crate::Camera;
use glam::{DVec3, dvec3};
use libm::{atan2, cos, hypot, sin};

/// Just short of straight up, where "right" would stop meaning anything. In radians.
const STEEPEST: f64 = 1.55;

// ANCHOR: motion
impl Camera {
    /// Swings the eye round its target, to the right and upwards. Angles are in radians.
    pub fn orbit(&self, right: f64, up: f64) -> Self {
        Self::look_at(self.target() + swing(self.eye() - self.target(), right, up), self.target())
    }

    /// Swings the target round the eye: turns the head to the right and upwards.
    pub fn turn(&self, right: f64, up: f64) -> Self {
        Self::look_at(self.eye(), self.eye() + swing(self.target() - self.eye(), -right, up))
    }

    /// Moves straight ahead, taking the target along.
    pub fn fly(&self, distance: f64) -> Self {
        let step = self.to_world_direction(DVec3::Z) * distance;
        Self::look_at(self.eye() + step, self.target() + step)
    }

    /// Multiplies the eye's distance from its target.
    pub fn zoom(&self, factor: f64) -> Self {
        Self::look_at(self.target() + (self.eye() - self.target()) * factor, self.target())
    }
}

/// Adds to a vector's longitude and latitude, and keeps its length.
fn swing(arm: DVec3, east: f64, north: f64) -> DVec3 {
    let longitude = atan2(arm.x, arm.z) + east;
    let latitude = (atan2(arm.y, hypot(arm.x, arm.z)) + north).clamp(-STEEPEST, STEEPEST);
    let level = cos(latitude);
    dvec3(sin(longitude) * level, sin(latitude), cos(longitude) * level) * arm.length()
}
// ANCHOR_END: motion
