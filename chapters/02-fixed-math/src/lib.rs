//! A fixed-point number is an integer that counts fractions, so arithmetic on it is exact. Once a
//! triangle's corners are snapped to 1/256 of a pixel ([`Point`]), "is this pixel's centre inside?"
//! has an exact answer, and [`spans`] gives every pixel of a mesh to exactly one triangle.

mod by_hand;
mod edge;
mod project;
mod sine;
mod snap;
mod triangle;

#[cfg(feature = "demo")]
pub mod demo;

pub use by_hand::Fix;
pub use project::{project_fixed, turn_fixed};
pub use sine::{FULL_TURN, cosine, sine};
pub use snap::{Point, Subpixel};
pub use triangle::{Span, spans};
