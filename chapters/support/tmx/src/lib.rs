//! Reads the orthogonal maps of the [Tiled](https://www.mapeditor.org) editor, with the
//! tilesets and templates that they refer to. Each file may be XML (TMX, TSX, TX) or JSON.
//!
//! The result is plain data. Images are named but not opened, and every file comes through a
//! function that the caller passes, so the same reader serves a disk, a browser and a test.
//! A map can be changed by [`Edit`]s, and its [`Original`] then says what the files should hold.
//!
//! ```
//! use span_tmx::{Content, Edit};
//!
//! let text = r#"
//!     <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
//!       <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="grass.png"/></tileset>
//!       <layer name="Ground"><data encoding="csv">0,3</data></layer>
//!     </map>"#;
//! let (mut map, original) = span_tmx::open("lawn.tmx".as_ref(), &|_| Ok(text.into()))?;
//!
//! let Content::Tiles(cells) = &map.layers[0].content else { panic!("not a tile layer") };
//! let tile = cells.get([1, 0]);
//! assert_eq!(tile.map(|tile| tile.id), Some(2));
//!
//! map.apply(Edit::Cell { layer: 0, at: [0, 0], tile })?;
//! let files = original.rewrite(&map)?;
//! assert_eq!(files[0].1, text.replace("0,3", "3,3").as_bytes());
//! # Ok::<(), span_tmx::Problem>(())
//! ```

mod cells;
mod edit;
mod element;
mod grid;
mod headroom;
mod json;
mod layers;
mod limits;
mod map;
mod objects;
mod original;
mod problem;
mod reader;
mod source;
mod tileset;
mod write;

pub use edit::Edit;
pub use grid::{Cell, Cells};
pub use map::{Content, Flip, Layer, Map, Object, Objects, Properties, Shape, TileRef};
pub use original::{Original, open};
pub use problem::{Place, Problem};
pub use reader::read;
pub use tileset::{Image, Tile, Tileset};
