//! An upright [`Wall`] projects to a [`Trapezoid`] with vertical sides, so its depth is constant
//! down each [`Column`] of the screen, and its texture can be stepped through by addition alone.
//! The same holds along each row of a [`Flat`]. [`draw_world`] lets chapter 4's S-buffer, with a
//! list for each column, decide which of them is in front.

pub mod art;
mod blend;
mod boundaries;
mod column;
mod flat;
mod fog;
mod mapping;
pub mod pixel;
mod projected;
mod regroup;
mod stepper;
mod trapezoid;
mod view;
mod walk;
mod wall;
mod world;

#[cfg(feature = "demo")]
pub mod demo;

pub use blend::over;
pub use column::{Column, draw_wall};
pub use flat::{Flat, Row};
pub use fog::Fog;
pub use mapping::Mapping;
pub use projected::draw_world;
pub use regroup::regroup;
pub use trapezoid::Trapezoid;
pub use view::View;
pub use walk::slide;
pub use wall::Wall;
pub use world::{Material, World};
