//! Reads the WAD files of Doom and of games like it: a [`Level`], and the [`Picture`]s that it names.
//!
//! The result is plain data. The caller passes the files' bytes, so the same reader serves a disk,
//! a browser and a test. A level may be in Doom's format, Hexen's or UDMF. Its own node lumps are
//! not read, so their flavour does not matter.
//!
//! ```
//! let empty = b"IWAD\0\0\0\0\x0c\0\0\0".to_vec();
//! let wad = span_wad::Wad::new([("empty.wad".into(), empty)])?;
//! let problem = wad.level("E1M1").unwrap_err();
//! assert_eq!(problem.to_string(), "empty.wad: there is no map E1M1, nor any other");
//! # Ok::<(), span_wad::Problem>(())
//! ```

mod art;
mod binary;
mod directory;
mod extras;
mod hexen;
mod level;
mod picture;
mod textmap;
mod udmf;
mod writer;

pub use art::{Art, Colors, Look};
pub use directory::{Problem, Wad};
pub use extras::Trim;
pub use level::{Level, Line, Sector, Side, Thing};
pub use picture::Picture;
pub use writer::Writer;
