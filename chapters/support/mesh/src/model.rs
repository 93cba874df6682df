//! A mesh with colours.

use crate::{Details, Mesh};
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame, Image};
use glam::{DVec2, DVec3};

// ANCHOR: model
/// Something to draw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Model {
    /// Its shape.
    pub mesh: Mesh,
    /// One for each triangle of the mesh.
    pub skins: Vec<Skin>,
    /// Its textures.
    pub images: Vec<Image>,
    /// Whatever else its file said of it. Chapters 10 and 12 draw that.
    pub details: Details,
    /// The colours behind it, at the top of the frame and at the bottom.
    sky: [Color; 2],
}

/// What one triangle looks like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Skin {
    /// The number, from 1, of the face that the triangle is part of.
    pub face: u32,
    /// Its colour under flat shading.
    pub color: Color,
    /// Its texture, as an index into the model's images.
    pub image: Option<u32>,
}
// ANCHOR_END: model

impl Skin {
    /// With these fields.
    pub fn new(face: u32, color: Color, image: Option<u32>) -> Self {
        Self { face, color, image }
    }
}

impl Model {
    /// No triangles yet, under a sky that has these colours at its top and its bottom.
    pub fn under(sky: [Color; 2]) -> Self {
        Self { sky, ..Self::default() }
    }

    /// The colour behind the model on one line of a frame.
    pub fn sky(&self, line: usize, height: usize) -> Color {
        mix(self.sky[0], self.sky[1], line as f64 / height as f64)
    }

    /// Fills the frame with the sky.
    pub fn draw_sky(&self, frame: &mut Frame) {
        for line in 0..frame.height() {
            let color = self.sky(line, frame.height());
            frame.row_mut(line).fill(color);
        }
    }

    /// Adds a triangle between three of the mesh's positions.
    pub fn push(&mut self, corners: [u32; 3], uvs: Option<[DVec2; 3]>, skin: Skin) {
        if let Some(uvs) = uvs {
            self.mesh.uvs.resize(self.mesh.triangles.len(), [DVec2::ZERO; 3]);
            self.mesh.uvs.push(uvs);
        }
        self.mesh.triangles.push(corners);
        self.skins.push(skin);
    }

    /// The centre and radius of a ball that holds every triangle.
    pub fn bounds(&self) -> (DVec3, f64) {
        let corners = || (0..self.mesh.triangles.len()).flat_map(|i| self.mesh.corners(i));
        let low = corners().fold(DVec3::INFINITY, DVec3::min);
        let centre = (low + corners().fold(DVec3::NEG_INFINITY, DVec3::max)) / 2.0;
        let radius = corners().map(|p| p.distance_squared(centre)).fold(0.0, f64::max).sqrt();
        (centre, if radius > 0.0 { radius } else { 1.0 })
    }
}
