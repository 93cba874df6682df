//! A shader that looks each pixel up in a texture.

use crate::{DepthSpan, FlatShader, Mapping, Shader, Texture};
use ch00_canvas::Color;
use ch01_projection::{Model, Skin, Vertex, lit};

// ANCHOR: shader
/// A lit texel a pixel. A triangle without a texture is left to a [`FlatShader`].
#[derive(Clone, Debug)]
pub struct TextureShader {
    flat: FlatShader,
    textures: Vec<Texture>,
    /// A span's `surface` is an index into this.
    triangles: Vec<Option<TexturedTriangle>>,
}

/// A texture as it lies on one triangle.
#[derive(Clone, Debug)]
struct TexturedTriangle {
    mapping: Mapping,
    texture: usize,
    light: u32,
}

impl TextureShader {
    /// Adds a surface with these corners on the screen, and returns the number for its spans.
    #[inline]
    pub fn add(&mut self, skin: Skin, corners: [Vertex; 3], light: u32) -> u32 {
        self.triangles.push(skin.image.map(|image| TexturedTriangle {
            mapping: Mapping::new(corners),
            texture: image as usize,
            light,
        }));
        self.flat.add(lit(skin.color, light))
    }
    // ANCHOR_END: shader

    /// Makes a texture of each of the model's images.
    pub fn new(model: &Model) -> Self {
        let textures = model.images.iter().cloned().map(Texture::from).collect();
        Self { flat: FlatShader::default(), textures, triangles: Vec::new() }
    }

    /// Starts a frame of this height, with the model's sky and no surfaces.
    pub fn reset(&mut self, model: &Model, height: usize) {
        self.flat.reset(model, height);
        self.triangles.clear();
    }
}

impl Shader for TextureShader {
    #[inline]
    fn background(&self, line: i32) -> Color {
        self.flat.background(line)
    }

    // ANCHOR: brush
    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let mut flat = self.flat.brush(span);
        let triangle = self.triangles[span.surface as usize].as_ref();
        let textured = triangle.map(|triangle| (triangle, &self.textures[triangle.texture]));
        let line = span.line;
        move |x| {
            let Some((triangle, texture)) = textured else { return flat(x) };
            let uv = triangle.mapping.uv(x, line);
            lit(texture.sample(uv.x, uv.y), triangle.light)
        }
    }
    // ANCHOR_END: brush
}
