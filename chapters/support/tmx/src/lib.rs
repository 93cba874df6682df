//! Reads the orthogonal maps of the [Tiled](https://www.mapeditor.org) editor: TMX files, with
//! the tilesets (TSX) and templates (TX) that they refer to.
//!
//! The result is plain data. Images are named but not opened, and every file comes through a
//! function that the caller passes, so the same reader serves a disk, a browser and a test.
//!
//! ```
//! use span_tmx::Content;
//!
//! let text = r#"
//!     <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
//!       <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="grass.png"/></tileset>
//!       <layer name="Ground"><data encoding="csv">0,3</data></layer>
//!     </map>"#;
//! let map = span_tmx::read("lawn.tmx".as_ref(), &|_| Ok(text.into()))?;
//!
//! let Content::Tiles(cells) = &map.layers[0].content else { panic!("not a tile layer") };
//! assert_eq!((cells.len(), cells[0].column, cells[0].tile.id), (1, 1, 2));
//! # Ok::<(), span_tmx::Problem>(())
//! ```

mod cells;
mod layers;
mod map;
mod objects;
mod problem;
mod reader;
mod tileset;
mod xml;

pub use map::{Cell, Content, Flip, Layer, Map, Object, Properties, Shape, TileRef};
pub use problem::{Place, Problem};
pub use reader::read;
pub use tileset::{Image, Tile, Tileset};
