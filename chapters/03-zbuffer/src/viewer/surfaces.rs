//! The lessons' shaders, and the face that each of their surfaces is part of.

use crate::{DepthSpan, FlatShader, Shader, TextureShader};
use ch00_canvas::Color;
use ch01_projection::viewer::Shading;
use ch01_projection::{Model, Skin, Vertex, lit};

/// A span's `surface` is an index into each of these.
pub(super) struct Surfaces {
    pub(super) flat: FlatShader,
    /// Left alone unless the frame `is_textured`.
    pub(super) textured: TextureShader,
    pub(super) is_textured: bool,
    faces: Vec<u32>,
}

impl Surfaces {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            flat: FlatShader::default(),
            textured: TextureShader::new(model),
            is_textured: false,
            faces: Vec::new(),
        }
    }

    pub(super) fn reset(&mut self, model: &Model, shading: Shading, height: usize) {
        self.flat.reset(model, height);
        self.is_textured = shading == Shading::Textured && !model.images.is_empty();
        if self.is_textured {
            self.textured.reset(model, height);
        }
        self.faces.clear();
    }

    pub(super) fn next_number(&self) -> u32 {
        self.faces.len() as u32
    }

    #[inline(always)]
    pub(super) fn add(&mut self, skin: Skin, corners: &[Vertex; 3], light: u32) {
        self.flat.add(lit(skin.color, light));
        if self.is_textured {
            self.textured.add(skin, *corners, light);
        }
        self.faces.push(skin.face);
    }

    pub(super) fn face(&self, span: &DepthSpan) -> u32 {
        self.faces[span.surface as usize]
    }

    pub(super) fn color(&self, span: &DepthSpan) -> Color {
        self.flat.brush(span)(span.start)
    }
}
