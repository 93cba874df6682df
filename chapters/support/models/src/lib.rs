//! Something to draw: [`open`] makes a [`Model`] of an OBJ or glTF file with its materials and
//! textures, and [`island`] and the others of [`BUILT_IN`] need no file.

mod assembly;
mod built_in;
mod clamp;
mod files;
mod flat;
mod from_gltf;
mod from_obj;
mod srgb;
mod textures;

pub use built_in::{BUILT_IN, BuiltIn, island, tiles, yard};
pub use files::{EXTENSIONS, opacity_warning, open, open_in_full, read, turn_z_up};
pub use span_mesh::Model;

use ch00_canvas::{Color, Image};

/// The sky behind a model that stands in no place of its own.
const STUDIO: [Color; 2] = [0x1b2238, 0x4a5878];

/// The colour of an image seen from too far away to make out its texels.
fn average(image: &Image) -> Color {
    let mean = |shift: u32| {
        let sum: u64 = image.pixels.iter().map(|pixel| u64::from((pixel >> shift) & 0xff)).sum();
        ((sum / image.pixels.len() as u64) as u32) << shift
    };
    mean(16) | mean(8) | mean(0)
}
