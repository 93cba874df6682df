//! The simplest shader.

use crate::{DepthSpan, Shader};
use ch00_canvas::Color;
use ch01_projection::Model;

// ANCHOR: flat
/// One colour a triangle.
#[derive(Clone, Debug, Default)]
pub struct FlatShader {
    /// A colour for each line.
    sky: Vec<Color>,
    /// A span's `surface` is an index into this.
    colors: Vec<Color>,
}

impl FlatShader {
    /// Starts a frame of this height, with the model's sky and no surfaces.
    pub fn reset(&mut self, model: &Model, height: usize) {
        self.sky = (0..height).map(|line| model.sky(line, height)).collect();
        self.colors.clear();
    }

    /// Adds a surface, and returns the number for its spans to carry.
    #[inline]
    pub fn add(&mut self, color: Color) -> u32 {
        self.colors.push(color);
        self.colors.len() as u32 - 1
    }
}

impl Shader for FlatShader {
    #[inline]
    fn background(&self, line: i32) -> Color {
        self.sky[line as usize]
    }

    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let color = self.colors[span.surface as usize];
        move |_| color
    }
}
// ANCHOR_END: flat
