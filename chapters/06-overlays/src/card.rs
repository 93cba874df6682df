//! All that this chapter asks of a graphics card.

use crate::{Quad, Rect, Source};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texture;
use std::ops::Range;

// ANCHOR: vertex
/// A corner of a quad: x, y, the quad's width and height, and its picture.
pub type Vertex = [i32; 5];

/// A card draws only triangles. These are the corners of the two that make a quad.
const CORNERS: [(i32, i32); 6] = [(0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1)];

pub(crate) fn vertices(quads: &[Quad]) -> Vec<Vertex> {
    let corners = quads.iter().map(|&Quad { area, picture }| {
        let (width, height) = (area.width(), area.height());
        CORNERS.map(|(x, y)| {
            [area.left + x * width, area.top + y * height, width, height, picture as i32]
        })
    });
    Vec::from_iter(corners).into_flattened()
}
// ANCHOR_END: vertex

pub(crate) const VERTICES_A_QUAD: usize = CORNERS.len();

// ANCHOR: card
/// A machine that draws from what it has been sent, and from nothing else.
pub trait Card {
    /// Replaces a whole buffer.
    fn send_buffer(&mut self, buffer: Source, vertices: &[Vertex]);
    /// Overwrites part of one.
    fn patch_buffer(&mut self, buffer: Source, first: usize, vertices: &[Vertex]);
    /// Replaces the atlas.
    fn send_atlas(&mut self, atlas: &Texture);
    /// Overwrites part of it.
    fn patch_atlas(&mut self, place: Rect, picture: &Texture);
    /// Replaces the look-up table, whose length is a multiple of 256.
    fn send_table(&mut self, table: &[Rect]);
    /// Overwrites one entry.
    fn patch_table(&mut self, picture: usize, place: Rect);
    /// Draws ranges of vertices, a call for each, into a frame as large as the view.
    /// The error says what has gone wrong since the last frame.
    fn draw(
        &mut self,
        calls: &[(Source, Range<usize>)],
        view: Rect,
        background: Color,
        frame: &mut Frame,
    ) -> Result<(), String>;
}
// ANCHOR_END: card
