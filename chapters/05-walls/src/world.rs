//! Everything that there is to draw.

use crate::{Flat, Fog, Mapping, Wall};
use ch03_zbuffer::Texture;

// ANCHOR: world
/// Walls, floors and ceilings, in any order.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// The images that the materials refer to.
    pub textures: Vec<Texture>,
    /// Floors and ceilings. They are opaque, whatever their textures' alpha.
    pub flats: Vec<(Flat, Material)>,
    /// Opaque walls. They can be seen only from the front.
    pub walls: Vec<(Wall, Material)>,
    /// Walls whose textures have holes or tints. They can be seen from both sides.
    pub see_through: Vec<(Wall, Material)>,
}

/// What a surface looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// An index into the world's textures.
    pub texture: usize,
    /// On a wall, u and v run from 0 to 1. On a flat, they are the place on the map.
    pub mapping: Mapping,
    /// The light that falls on it, from 0 to 1.
    pub brightness: f64,
    /// The air in front of it. Lamps and the sky shine through [`Fog::CLEAR`].
    pub fog: Fog,
}
// ANCHOR_END: world
