//! Reads Wavefront OBJ models, and the MTL files that hold their materials, into plain data.
//!
//! The crate opens no files itself. It asks a function of yours for the bytes, such as
//! `&|path| std::fs::read(path)`, so it works just as well in a browser or a test.
//!
//! ```
//! let square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4";
//! let model = span_obj::read("square.obj".as_ref(), &|_| Ok(square.into()))?;
//!
//! assert_eq!(model.triangles[0].positions, [0, 1, 2]);
//! assert_eq!(model.triangles[1].positions, [0, 2, 3]);
//! # Ok::<(), span_obj::Error>(())
//! ```

mod census;
mod faces;
mod libraries;
mod model;
mod mtl;
mod obj;
mod paths;
mod report;
mod statement;
mod text;
mod triangulate;

use std::io;
use std::path::Path;

pub use census::MOST;
pub use model::{Material, Model, Placement, Triangle};
pub use report::Error;

type Fetch<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// Reads the model at `path`, getting it and the files that it names from `fetch`.
///
/// # Errors
///
/// Fails if the model cannot be fetched, is no OBJ file, has no faces or is too large, and if it
/// or one of its MTL files holds a broken number or index that a face needs. A missing MTL file or
/// material only adds to [`Model::warnings`].
pub fn read(path: &Path, fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Result<Model, Error> {
    let bytes = fetch(path).map_err(|cause| Error::in_file(path, cause))?;
    let text = text::decode(path, &bytes)?;
    drop(bytes);
    obj::parse(path, &text, fetch)
}
