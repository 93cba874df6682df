//! Released functions of `Model` that take chapter 1's types, which this crate cannot name.

use crate::Model;
use glam::DVec3;

/// Chapter 1's `Camera`.
pub trait Lamp {
    /// Its `ScreenTriangle`.
    type Triangle;

    /// Towards the lamp.
    fn direction(&self) -> DVec3;

    /// From 0 to 256.
    fn light_on(&self, triangle: &Self::Triangle) -> u32;
}

impl<L: Lamp> Lamp for &L {
    type Triangle = L::Triangle;

    fn direction(&self) -> DVec3 {
        L::direction(self)
    }

    fn light_on(&self, triangle: &Self::Triangle) -> u32 {
        L::light_on(self, triangle)
    }
}

#[doc(hidden)]
impl Model {
    pub fn to_lamp(camera: &impl Lamp) -> DVec3 {
        camera.direction()
    }

    pub fn light<L: Lamp>(camera: &L, triangle: &L::Triangle) -> u32 {
        camera.light_on(triangle)
    }
}
