//! On a map seen from above, what is in front is what meets the ground lower down. Everything
//! that stands is given a [`Key`] that says where that is. A [`World`] sorts what never moves
//! once; each frame sorts only the sprites, and merges them in. The result is a [`DrawList`]:
//! a few ranges of buffers that did not have to change. [`blit`] draws those in software, and a
//! [`Mirror`] has a graphics card draw them. A [`Scenery`] makes all this of a Tiled map, and keeps
//! it up to date while the map is edited.
//!
//! ```
//! use ch06_overlays::{Item, Piece, Quad, Rect, Source, World};
//!
//! let tree = Item::fixture(1, 64, Quad::new(Rect::new(0, 0, 48, 64), 0));
//! let world = World::new(&[Piece::Rooted(tree)], 0..8, 16);
//!
//! let walker = Item::sprite(1, 50, Quad::new(Rect::new(20, 26, 16, 24), 1));
//! let list = world.draw_list([walker], Rect::new(0, 0, 128, 128));
//! let order: Vec<_> = list.batches().iter().map(|batch| batch.source).collect();
//! assert_eq!(order, [Source::Sprites, Source::Fixtures]);
//! ```

#![cfg_attr(not(feature = "demo"), allow(unused, reason = "some helpers serve only the demo"))]

mod atlas;
mod blit;
mod buffer;
mod card;
mod edit;
mod history;
mod imitation;
mod import;
mod merge;
mod mirror;
mod order;
mod quad;
pub mod samples;
mod scenery;
mod shelves;
mod sorted;
mod unprepared;
mod world;

#[cfg(feature = "demo")]
pub mod demo;

pub use atlas::Atlas;
pub use blit::blit;
pub use card::{Card, Vertex};
pub use history::History;
pub use imitation::Imitation;
pub use merge::{Batch, Source};
pub use mirror::{Mirror, Traffic};
pub use order::{Item, Key, Kind};
pub use quad::{Quad, Rect};
pub use scenery::Scenery;
pub use unprepared::sort_everything;
pub use world::{DrawList, Piece, World};
