//! The screen is a window at a distance `d` from the eye, and a point appears where its line of
//! sight goes through the glass. A [`Camera`] says where the eye is, a [`Lens`] where the window
//! is, and a [`Shot`] takes a [`Mesh`] through both, cutting away what is out of view. What comes
//! out is flat triangles, which the painter draws from the farthest to the nearest.

mod camera;
mod clip;
mod lens;
mod light;
mod line;
mod motion;
mod painter;
mod polygon;
mod shot;
mod vertex;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use camera::Camera;
pub use clip::{clip_line, clip_polygon, clip_triangle, outcode};
pub use glam::{DVec2, DVec3};
pub use lens::Lens;
pub use light::{brightness, lit};
pub use line::{draw_line, draw_line_3d};
pub use painter::sort_far_to_near;
pub use polygon::{fill_polygon, polygon_rows};
pub use shot::{Cull, ScreenTriangle, Shot};
pub use span_mesh::{Mesh, Model, Skin};
pub use vertex::Vertex;
