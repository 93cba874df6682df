//! A Doom level is walls on a map, with a floor and a ceiling on either side of each. A [`World`]
//! puts those walls into chapter 7's tree. A [`Survey`] walks it from the [`Eye`] outwards: each
//! wall narrows what is still open of its columns, and leaves spans in chapter 4's S-buffer. Then
//! chapter 5's routines paint them, and lay gratings and sprites over the result.
//!
//! ```
//! use ch00_canvas::Frame;
//! use ch08_doom::{Survey, World, draw_world};
//!
//! let wad = span_wad::Wad::new([("cloister.wad".into(), ch08_doom::cloister())])?;
//! let world = World::new(&wad, "MAP01", &|warning| eprintln!("{warning}"))?;
//! let (mut frame, mut survey) = (Frame::new(320, 240), Survey::default());
//! draw_world(&mut frame, &world, world.start(), &mut survey);
//! assert_eq!(survey.pixels_unpainted(), 0);
//! # Ok::<(), anyhow::Error>(())
//! ```

#![cfg_attr(not(feature = "demo"), allow(unused, reason = "some helpers serve only the demo"))]

mod cloister;
mod face;
mod gallery;
mod goals;
mod kinds;
mod light;
mod movers;
mod paint;
mod pegging;
mod player;
mod see_through;
mod sight;
mod specials;
mod surface;
mod survey;
mod teleporters;
mod walk;
mod world;

#[cfg(feature = "demo")]
pub mod demo;

pub use cloister::cloister;
pub use paint::draw_world;
pub use player::Player;
pub use sight::{Eye, Sight};
pub use survey::Survey;
pub use world::World;
