//! Runs the book's demos, so that no lesson has to know about windows, flags or files.
//!
//! A [`Program`] is a list of [`Scene`]s. A scene declares its [`Control`]s and opens a [`Demo`],
//! which takes [`Input`] and draws into a frame. From that one declaration come the window, the
//! command line ([`run`]), the pictures in the book and the tests ([`still`]), and the live
//! figures, each of which is a [`Session`].
//!
//! ```
//! use ch00_canvas::Frame;
//! use span_stage::{Control, Counters, Demo, Program, Scene, Settings};
//!
//! struct Grey;
//!
//! impl Demo for Grey {
//!     fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
//!         frame.clear(settings.number("level") as u32 * 0x010101);
//!         vec![("pixels_shaded", frame.pixels().len())]
//!     }
//! }
//!
//! let level = Control::number("level", "how bright", 0.0..=255.0).default("128").step(16.0);
//! let scene = Scene::new("grey", "one colour", |_| Ok(Box::new(Grey))).control(level);
//! let program = Program::new("grey", "Fills the frame.", [scene]);
//!
//! let still = span_stage::still(&program, ["--size", "2x1", "--level", "16"])?;
//! assert_eq!(still.frame.pixels(), [0x101010; 2]);
//! # anyhow::Ok(())
//! ```

#![cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line shows help"))]

mod board;
mod bundle;
mod choice;
mod click;
mod clock;
mod control;
mod input;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod program;
mod question;
mod report;
mod session;
mod settings;
pub mod sketch;
mod text;
mod text_grid;
mod work;

pub use board::{Draw, Handle};
pub use bundle::Bundle;
pub use ch00_canvas::Image;
pub use choice::Choice;
pub use clock::milliseconds;
pub use control::{Control, Widget};
pub use input::{Input, Pointer};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{ChangedMeanwhile, Disk, Still, help, parse, run, still};
pub use program::{Counters, Demo, Opening, Program, Scene, UsageError};
pub use report::{Answer, Claim, Report};
pub use session::{Request, Session};
pub use settings::Settings;
pub use span_image::{Decoder, EXTENSIONS as IMAGE_EXTENSIONS, encode_png};
pub use text::{GLYPH_SIZE, draw_text, wrap};
pub use text_grid::text_grid;
pub use work::{Action, Draft, DraftsLater, Work};
