//! What each triangle on the screen looks like, and the shaders that paint it so.

use crate::{DepthSpan, Mapping, Shader, Texture};
use ch00_canvas::Color;
use ch01_projection::demo::Model;
use ch01_projection::{Camera, ScreenTriangle, Vertex, lit};

/// A span's `surface` is an index into this.
pub(super) struct Surfaces {
    all: Vec<Surface>,
    decals: Vec<Decal>,
    textures: Vec<Texture>,
    sky: Vec<Color>,
}

#[derive(Clone, Copy)]
struct Surface {
    face: u32,
    color: Color,
    decal: Option<u32>,
}

/// A texture as it lies on one triangle.
struct Decal {
    mapping: Mapping,
    texture: usize,
    light: u32,
}

impl Surfaces {
    pub(super) fn new(model: &Model) -> Self {
        let images = model.images.iter();
        let textures =
            images.map(|image| Texture::new(image.width, image.height, image.pixels.clone()));
        Self { all: Vec::new(), decals: Vec::new(), textures: textures.collect(), sky: Vec::new() }
    }

    pub(super) fn reset(&mut self, model: &Model, height: usize) {
        self.all.clear();
        self.decals.clear();
        self.sky.clear();
        self.sky.extend((0..height).map(|line| model.sky(line, height)));
    }

    pub(super) fn next_number(&self) -> u32 {
        self.all.len() as u32
    }

    /// Without a `mapping`, the triangle is flat even if it has a texture.
    #[inline]
    pub(super) fn push(
        &mut self,
        model: &Model,
        camera: &Camera,
        triangle: &ScreenTriangle,
        mapping: Option<fn([Vertex; 3]) -> Mapping>,
    ) {
        let (skin, light) = (model.skins[triangle.source], Model::light(camera, triangle));
        let decal = skin.image.zip(mapping).map(|(image, mapping)| {
            self.decals.push(Decal {
                mapping: mapping(triangle.corners),
                texture: image as usize,
                light,
            });
            self.decals.len() as u32 - 1
        });
        self.all.push(Surface { face: skin.face, color: lit(skin.color, light), decal });
    }

    pub(super) fn any_textured(&self) -> bool {
        !self.decals.is_empty()
    }

    pub(super) fn face(&self, span: &DepthSpan) -> u32 {
        self.all[span.surface as usize].face
    }

    #[inline]
    pub(super) fn color(&self, span: &DepthSpan) -> Color {
        self.all[span.surface as usize].color
    }
}

// ANCHOR: flat
/// One colour a triangle.
pub(super) struct Flat<'a>(pub(super) &'a Surfaces);

impl Shader for Flat<'_> {
    fn background(&self, line: i32) -> Color {
        self.0.sky[line as usize]
    }

    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let color = self.0.color(span);
        move |_| color
    }
}
// ANCHOR_END: flat

/// A lit texel a pixel, on the triangles that have a texture.
pub(super) struct Textured<'a>(pub(super) &'a Surfaces);

impl Shader for Textured<'_> {
    fn background(&self, line: i32) -> Color {
        Flat(self.0).background(line)
    }

    // ANCHOR: textured
    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let (Surface { color, decal, .. }, line) = (self.0.all[span.surface as usize], span.line);
        let decal = decal.map(|index| &self.0.decals[index as usize]);
        let decal = decal.map(|decal| (decal, &self.0.textures[decal.texture]));
        move |x| {
            let Some((decal, texture)) = decal else { return color };
            let uv = decal.mapping.uv(x, line);
            lit(texture.sample(uv.x, uv.y), decal.light)
        }
    }
    // ANCHOR_END: textured
}

/// The face's number in the place of a colour.
pub(super) struct Faces<'a>(pub(super) &'a Surfaces);

impl Shader for Faces<'_> {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let face = self.0.face(span);
        move |_| face
    }
}
