//! Released paths of what is now in the lessons and the viewer. Nothing in the book uses them.

pub use crate::viewer::{
    Cover, PaintersList as Easel, Renderer, built_in, figures, heat, mesh_scenes, tint, verdict,
};
pub use crate::{Model, Skin};

use crate::viewer::{Arrival, Method, Shading, View};
use crate::{Camera, DVec3, Lens, ScreenTriangle, brightness};
use span_stage::Choice;

pub const PAINTER: (&str, &str) = Method::OPTIONS[Method::Painter as usize];
pub const FLAT: (&str, &str) = Shading::OPTIONS[Shading::Flat as usize];
pub const SHADED: (&str, &str) = View::OPTIONS[View::Shaded as usize];
pub const FACES: (&str, &str) = View::OPTIONS[View::Faces as usize];
pub const OVERDRAW: (&str, &str) = View::OPTIONS[View::Overdraw as usize];

pub fn sheets(count: u32, side: f64, order: &str, lens: &Lens) -> (Model, Camera) {
    crate::viewer::sheets(count, side, Arrival::named(order).unwrap_or(Arrival::Shuffled), lens)
}

impl span_mesh::Lamp for Camera {
    type Triangle = ScreenTriangle;

    fn direction(&self) -> DVec3 {
        self.to_lamp()
    }

    fn light_on(&self, triangle: &ScreenTriangle) -> u32 {
        brightness(triangle.normal, self.to_lamp())
    }
}
