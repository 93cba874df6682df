//! The shape of a model.

use glam::{DVec2, DVec3};

// ANCHOR: mesh
/// Triangles in the world: x east, y up, z south.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// Every corner, once, however many triangles meet there.
    pub positions: Vec<DVec3>,
    /// Three indices into `positions` each, counter-clockwise as seen from the front.
    pub triangles: Vec<[u32; 3]>,
    /// For each triangle, where its corners lie on a texture. Empty if there are no textures.
    pub uvs: Vec<[DVec2; 3]>,
}
// ANCHOR_END: mesh

impl Mesh {
    /// The positions of the triangle with this index.
    #[inline]
    pub fn corners(&self, triangle: usize) -> [DVec3; 3] {
        let [a, b, c] = self.triangles[triangle];
        [self.positions[a as usize], self.positions[b as usize], self.positions[c as usize]]
    }
}
