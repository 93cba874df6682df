//! An upright wall projects to a [`Trapezoid`] with vertical sides, so its depth is constant down
//! each [`Column`] of the screen, and its texture can be stepped through by addition alone.

mod blend;
mod boundaries;
mod column;
mod mapping;
mod pixel;
mod stepper;
mod trapezoid;

pub use blend::over;
pub use column::{Column, draw_wall};
pub use mapping::Mapping;
pub use stepper::Stepper;
pub use trapezoid::Trapezoid;
