//! The mesh viewer, which the demo of every chapter that draws a model runs in. It opens the model,
//! moves the camera and reads the shared flags; the chapter supplies a [`Renderer`].

mod colors;
mod options;
mod painters_list;
mod scenes;
mod sheets;
mod verdict;
mod viewing;

pub use colors::{heat, tint};
pub use options::{Method, Options, Order, Shading, View};
pub use painters_list::PaintersList;
pub use scenes::{built_in, mesh_scenes, scenes_of};
pub use sheets::{Arrival, sheets};
pub use verdict::{Cover, figures, verdict};
pub use viewing::Renderer;
