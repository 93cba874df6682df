//! Along a span, depth is a straight line, and two straight lines cross once at most. So there is
//! no need to compare them at every pixel: [`nearer`] finds the crossing with one division. The
//! [`SBuffer`] keeps only the winning pieces of each line, and shades each pixel once, at the end.

mod contest;
pub mod demo;
mod line;
mod sbuffer;
mod shade;

pub use contest::nearer;
pub use sbuffer::{BACKGROUND, SBuffer};
