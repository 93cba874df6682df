//! Runs the book's demos, so that no lesson has to know about windows, flags or files.
//!
//! A [`Program`] is a list of [`Scene`]s. A scene declares its [`Control`]s and opens a [`Demo`],
//! which takes [`Input`] and draws into a frame. From that one declaration come the window, the
//! command line ([`run`]), and the pictures in the book and the tests ([`still`]).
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

mod control;
mod input;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod picture;
mod program;
mod settings;
mod text;

pub use control::Control;
pub use input::{Input, Pointer};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Still, help, run, still};
pub use picture::{Image, encode_png, text_grid};
pub use program::{Counters, Demo, Opening, Program, Scene, UsageError};
pub use settings::Settings;
pub use text::{GLYPH_SIZE, draw_text};
