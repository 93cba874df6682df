//! Floors and ceilings: which pixels they cover, and how a row of them is painted.

use crate::stepper::Stepper;
use crate::{Mapping, View, Wall, pixel};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::{DepthSpan, Texel, Texture};
use glam::DVec2;
use std::ops::Range;

// ANCHOR: flat
/// A level polygon: a floor if it is below the eye, a ceiling if above.
#[derive(Clone, Debug, PartialEq)]
pub struct Flat {
    /// Lines on the map, in any order, that form closed loops. A loop inside another is a hole.
    pub edges: Vec<[DVec2; 2]>,
    /// Its height.
    pub height: f64,
}
// ANCHOR_END: flat

impl Flat {
    // ANCHOR: depth
    /// What 1/z gains from each row of the screen to the next.
    #[inline]
    fn slope(&self, view: &View) -> f64 {
        -1.0 / (view.lens.d() * view.above_eye(self.height))
    }

    /// The 1/z of every pixel of row `y`. It is 0 on the horizon.
    #[inline]
    pub(crate) fn one_over_z(&self, view: &View, y: i32) -> f64 {
        (pixel::centre(y) - view.lens.centre().y) * self.slope(view)
    }
    // ANCHOR_END: depth

    // ANCHOR: spans
    /// Calls `emit` with each upright span of pixels that the flat covers.
    pub(crate) fn spans(&self, view: &View, surface: u32, mut emit: impl FnMut(DepthSpan)) {
        let (width, height) = view.lens.size();
        let mut crossings = Vec::new();
        for &ends in &self.edges {
            // An edge is a wall with no height, so it lands just where a real wall's edge does.
            let edge = Wall { ends, top: self.height, bottom: self.height };
            let Some((line, _)) = edge.project(view) else { continue };
            crossings.extend(line.columns(width).map(|at| (at.x, at.rows(height).start)));
        }
        crossings.sort();

        let near_y = view.lens.centre().y + 1.0 / (view.lens.near() * self.slope(view));
        let step = view.depth(self.slope(view));
        let mut rows = Vec::new();
        for column in crossings.chunk_by(|a, b| a.0 == b.0) {
            rows.clear();
            rows.extend(column.iter().map(|&(_, row)| row));
            if rows.len() % 2 == 1 {
                // Entered and never left: the flat runs on to the near plane.
                rows.push(pixel::first_after(near_y, height));
                rows.sort();
            }
            for &[start, end] in rows.as_chunks().0 {
                let depth = view.depth(self.one_over_z(view, start));
                emit(DepthSpan { line: column[0].0, start, end, depth, step, surface });
            }
        }
    }
    // ANCHOR_END: spans
}

// ANCHOR: row
/// A strip of floor or ceiling one pixel high. All of it has the same depth.
pub struct Row {
    /// Its line of the screen.
    pub y: i32,
    /// Its pixels, which must be in the frame.
    pub columns: Range<i32>,
    /// Its world depth.
    pub z: f64,
}

impl Row {
    /// Sets each of its pixels to `shade(texel)`. The mapping's (u, v) is the place on the map.
    #[inline]
    pub fn paint(
        &self,
        frame: &mut Frame,
        view: &View,
        texture: &Texture,
        mapping: &Mapping,
        shade: impl Fn(Texel) -> Color,
    ) {
        let Range { start, end } = self.columns;
        let [first, second] = [start, start + 1].map(|x| view.to_map(pixel::centre(x), self.z));
        let texels = Stepper::new(texture, mapping.at(first), mapping.change(second - first));
        let pixels = &mut frame.row_mut(self.y as usize)[start as usize..end as usize];
        for (pixel, texel) in pixels.iter_mut().zip(texels) {
            *pixel = shade(texel);
        }
    }
}
// ANCHOR_END: row
