//! The array that everything is drawn into.

use crate::Color;

// ANCHOR: frame
/// A picture in memory: rows from the top down, each from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    width: usize,
    height: usize,
    pixels: Vec<Color>,
}

impl Frame {
    /// A black frame.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height] }
    }

    /// One line of pixels. Panics if the frame has no such line.
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [Color] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    /// Colours one pixel, or does nothing if it lies outside the frame.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
            self.pixels[y as usize * self.width + x as usize] = color;
        }
    }
    // ANCHOR_END: frame

    /// The number of pixels across.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of pixels down.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// One line of pixels, to read. Panics if the frame has no such line.
    #[inline]
    pub fn row(&self, y: usize) -> &[Color] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Every pixel; the one at (x, y) has the index `y * width + x`.
    #[inline]
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Every pixel, to write.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.pixels
    }

    /// Gives every pixel the same colour.
    pub fn clear(&mut self, color: Color) {
        self.pixels.fill(color);
    }
}
