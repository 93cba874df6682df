//! Along a span, depth is a straight line, and two straight lines cross once at most. So there is
//! no need to compare them at every pixel: [`nearer`] finds the crossing with one division. The
//! [`SBuffer`] keeps only the winning pieces of each line, and shades each pixel once, at the end.
//!
//! This draws one triangle. The earlier chapters come with this crate, so it needs no other.
//!
//! ```
//! use ch04_sbuffer::SBuffer;
//! use ch04_sbuffer::ch00_canvas::{Color, Frame};
//! use ch04_sbuffer::ch01_projection::DVec2;
//! use ch04_sbuffer::ch02_fixed_math::Point;
//! use ch04_sbuffer::ch03_zbuffer::{DepthSpan, Shader, Visibility, depth_spans};
//!
//! /// A span's `surface` may mean anything. Here it is the colour.
//! struct Plain;
//!
//! impl Shader for Plain {
//!     fn background(&self, _line: i32) -> Color {
//!         0x000000
//!     }
//!
//!     fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
//!         |_x| span.surface
//!     }
//! }
//!
//! let corners = [[4.0, 0.0], [8.0, 4.0], [0.0, 4.0]].map(|at| Point::snap(DVec2::from(at)));
//! let spans = depth_spans(corners, [0.5; 3], 0xff8000, (8, 4));
//! let mut frame = Frame::new(8, 4);
//! SBuffer::default().draw(spans, &Plain, &mut frame);
//!
//! let symbol = |&color: &Color| if color == 0xff8000 { '#' } else { '.' };
//! let lines = [0, 1, 2, 3].map(|y| String::from_iter(frame.row(y).iter().map(symbol)));
//! println!("{}", lines.join("\n"));
//! assert_eq!(lines, ["...#....", "..###...", ".#####..", "#######."]);
//! ```

mod contest;
mod line;
mod sbuffer;
mod shade;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use {ch00_canvas, ch01_projection, ch02_fixed_math, ch03_zbuffer};

pub use contest::nearer;
pub use sbuffer::{BACKGROUND, SBuffer};
