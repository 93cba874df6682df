//! Several samples to a pixel.

use ch01_projection::{Lens, ScreenTriangle};
use ch02_fixed_math::Point;
use ch03_zbuffer::{DepthSpan, depth_spans};
use glam::{DVec2, dvec2};

/// As far as chapter 2 can snap a corner.
const LONGEST_SIDE: usize = 16_000;

// ANCHOR: grid
/// Cuts each pixel of a frame into `across` by `down` samples.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    lens: Lens,
    across: usize,
    down: usize,
}

impl Grid {
    /// The spans of a triangle, with a sample in the place of a pixel.
    #[inline]
    pub fn spans(
        &self,
        triangle: &ScreenTriangle,
        surface: u32,
    ) -> impl Iterator<Item = DepthSpan> + use<> {
        let corners = triangle.outline().map(|corner| Point::snap(corner * self.stretch()));
        let depths = triangle.corners.map(|corner| self.lens.near() / corner.position.z);
        depth_spans(corners, depths, surface, self.size())
    }
    // ANCHOR_END: grid

    /// For the frame that the lens fills. It has fewer samples than are asked for, if a line or a
    /// column would otherwise have more than 16,000.
    pub fn new(lens: &Lens, across: usize, down: usize) -> Self {
        let (width, height) = lens.size();
        let within = |wanted: usize, pixels: usize| wanted.min(LONGEST_SIDE / pixels.max(1)).max(1);
        Self { lens: *lens, across: within(across, width), down: within(down, height) }
    }

    /// Samples across one pixel.
    #[inline]
    pub fn across(&self) -> usize {
        self.across
    }

    /// Sub-lines in one line.
    #[inline]
    pub fn down(&self) -> usize {
        self.down
    }

    /// Both, to multiply a place on the screen by.
    #[inline]
    pub fn stretch(&self) -> DVec2 {
        dvec2(self.across as f64, self.down as f64)
    }

    /// The width and height of the whole frame, in samples.
    #[inline]
    pub fn size(&self) -> (usize, usize) {
        let (width, height) = self.lens.size();
        (width * self.across, height * self.down)
    }
}
