//! Chapter 3's pictures, bit for bit, as fast as we can draw them. A [`Subject`] holds what is
//! worked out once for a mesh. Each frame, a [`Rasterizer`] projects every corner once, makes each
//! triangle ready to give any of its spans, and files it under the bands of lines that it crosses.
//! Threads then take a band at a time, which stays in the cache, and test sixteen pixels with each
//! instruction.
//!
//! ```
//! use ch00_canvas::Frame;
//! use ch01_projection::{Camera, Cull, DVec3, Lens, Mesh, Shot};
//! use ch09_speed::{Method, Paint, Rasterizer, Subject, Tuning};
//!
//! let positions = vec![DVec3::NEG_X, DVec3::X, DVec3::Y];
//! let mesh = Mesh { positions, triangles: vec![[0, 1, 2]], uvs: vec![] };
//! let subject = Subject::new(mesh, |_| Paint::flat(0xff8000), vec![]);
//!
//! let camera = Camera::look_at(DVec3::Z * 3.0, DVec3::ZERO);
//! let shot = Shot { camera, lens: Lens::new(64, 48, 60.0, 0.1), cull: Cull::Back };
//! let (mut rasterizer, mut frame) = (Rasterizer::new(Tuning::default()), Frame::new(64, 48));
//! rasterizer.set_up(&subject, &shot, None);
//! rasterizer.fill(Method::ZBuffer, &subject, |_| 0x203040, &mut frame);
//! assert_eq!([frame.row(20)[32], frame.row(30)[32]], [0xff8000, 0x203040]);
//! ```

mod band;
mod batch;
mod bins;
mod chain;
mod corner;
mod crew;
mod depth_bounds;
mod extents;
mod faces;
mod gradients;
mod heap;
mod lanes;
mod mapping;
mod queue;
mod rasterizer;
mod ready;
mod runs;
mod sband;
mod subject;
mod texturing;
mod tile;
mod tuning;
mod zband;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use band::Tally;
pub use rasterizer::{Method, Rasterizer};
pub use subject::{Paint, Subject};
pub use tuning::{Simd, Tuning};

/// What a [`Rasterizer`] is made of, for a renderer that shades in its own way. Chapter 13's is
/// one.
pub mod parts {
    pub use crate::band::{Band, Corners};
    pub use crate::batch::Entry;
    pub use crate::bins::Bins;
    pub use crate::corner::first_centres;
    pub use crate::crew::Crew;
    pub use crate::gradients::Gradients;
    pub use crate::lanes::narrowed;
    pub use crate::queue::SpanQueue;
    pub use crate::ready::{Ready, sorted};
    pub use crate::runs::{Run, Runs, Seen};
    pub use crate::sband::SBand;
    pub use crate::subject::TEXTURED;
    pub use crate::texturing::paint;
    pub use crate::zband::ZBand;
}
