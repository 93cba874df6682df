//! A mesh with colours.

use crate::{Camera, Mesh, ScreenTriangle, brightness};
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use glam::{DVec2, DVec3, dvec3};
use span_stage::Image;

/// The sky behind a model that stands in no place of its own.
pub(super) const STUDIO: [Color; 2] = [0x1b2238, 0x4a5878];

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
    pub(super) sky: [Color; 2],
}

impl Model {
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

    /// The direction of a lamp over the viewer's left shoulder, so that whatever side of a model is
    /// looked at is lit.
    #[inline]
    pub fn to_lamp(camera: &Camera) -> DVec3 {
        camera.to_world_direction(dvec3(-0.48, 0.64, -0.6))
    }

    /// The light on a triangle from that lamp.
    #[inline]
    pub fn light(camera: &Camera, triangle: &ScreenTriangle) -> u32 {
        brightness(triangle.normal, Self::to_lamp(camera))
    }

    /// Adds a triangle between three of the mesh's positions.
    pub(super) fn push(&mut self, corners: [u32; 3], uvs: Option<[DVec2; 3]>, skin: Skin) {
        if let Some(uvs) = uvs {
            self.mesh.uvs.resize(self.mesh.triangles.len(), [DVec2::ZERO; 3]);
            self.mesh.uvs.push(uvs);
        }
        self.mesh.triangles.push(corners);
        self.skins.push(skin);
    }

    /// The centre and radius of a ball that holds every triangle.
    pub(super) fn bounds(&self) -> (DVec3, f64) {
        let corners = || (0..self.mesh.triangles.len()).flat_map(|i| self.mesh.corners(i));
        let low = corners().fold(DVec3::INFINITY, DVec3::min);
        let centre = (low + corners().fold(DVec3::NEG_INFINITY, DVec3::max)) / 2.0;
        let radius = corners().map(|p| p.distance_squared(centre)).fold(0.0, f64::max).sqrt();
        (centre, if radius > 0.0 { radius } else { 1.0 })
    }
}

/// The colour of an image seen from too far away to make out its texels.
pub(super) fn average(image: &Image) -> Color {
    let mean = |shift: u32| {
        let sum: u64 = image.pixels.iter().map(|pixel| u64::from((pixel >> shift) & 0xff)).sum();
        ((sum / image.pixels.len() as u64) as u32) << shift
    };
    mean(16) | mean(8) | mean(0)
}
