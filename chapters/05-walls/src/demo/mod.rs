//! Chapter 5's demo.

mod guides;
mod maze;
mod one_wall;
mod pitfalls;

// A released path.
#[doc(hidden)]
pub use crate::art::texture;

pub use maze::maze_with;

use ch03_zbuffer::Texture;
use span_stage::{Opening, Program, UsageError};

/// The scenes and controls of `ch05-walls`.
pub fn program() -> Program {
    let about = "Textures walls a column at a time. A PNG or JPEG file becomes their texture.";
    Program::new("ch05-walls", about, [maze::scene(None), one_wall::scene()])
}

/// The image that the reader gave, if any.
fn own_texture(opening: &Opening) -> anyhow::Result<Option<Texture>> {
    match opening.files {
        [] => Ok(None),
        [path] => Ok(Some(opening.image(path)?.into())),
        files => Err(UsageError::new(format!("expected one image, not {}", files.len())).into()),
    }
}
