//! What a file reader makes and a renderer draws: a [`Mesh`] is a shape, and a [`Model`] a shape
//! with colours. Both sides need these types and neither may need the other, so they have a crate
//! of their own. Chapter 1 exports them too.

mod details;
mod mesh;
mod model;
mod released;

pub use details::{Alpha, Details, Material, Wrap};
pub use mesh::Mesh;
pub use model::{Model, Skin};
#[doc(hidden)]
pub use released::Lamp;
