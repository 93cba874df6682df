//! A small picture with a character for each pixel.

use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::tint;
use glam::DVec2;

pub(crate) const EMPTY: char = '.';

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) width: usize,
    pub(crate) height: usize,
    cells: Vec<char>,
}

impl Grid {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![EMPTY; width * height] }
    }

    pub(crate) fn from_fn(width: usize, height: usize, cell: impl Fn(i32, i32) -> char) -> Self {
        let cells = (0..width * height).map(|i| cell((i % width) as i32, (i / width) as i32));
        Self { width, height, cells: cells.collect() }
    }

    /// Does nothing outside the grid.
    pub(crate) fn set(&mut self, x: i32, y: i32, symbol: char) {
        if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
            self.cells[y as usize * self.width + x as usize] = symbol;
        }
    }

    /// Marks the cell that holds a point.
    pub(crate) fn plot(&mut self, point: DVec2, symbol: char) {
        if point.is_finite() {
            // A rounding error must not move a point that lies on a border.
            let cell = (point + 1e-6).floor().as_ivec2();
            self.set(cell.x, cell.y, symbol);
        }
    }

    pub(crate) fn row(&self, y: usize) -> &[char] {
        &self.cells[y * self.width..][..self.width]
    }

    /// An `X` wherever it differs from another of its size.
    pub(crate) fn difference(&self, other: &Self) -> Self {
        let pairs = self.cells.iter().zip(&other.cells);
        Self { cells: pairs.map(|(a, b)| if a == b { EMPTY } else { 'X' }).collect(), ..*self }
    }

    pub(crate) fn to_frame(&self) -> Frame {
        let mut frame = Frame::new(self.width, self.height);
        frame.pixels_mut().iter_mut().zip(&self.cells).for_each(|(to, &from)| *to = color(from));
        frame
    }
}

fn color(symbol: char) -> Color {
    if symbol == EMPTY { 0x2a3047 } else { tint(symbol.into()) }
}

/// `a` for 0, `b` for 1, and `?` past `z`.
pub(crate) fn letter(number: usize) -> char {
    ('a'..='z').nth(number).unwrap_or('?')
}
