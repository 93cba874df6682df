//! A wall as the screen sees it, and how it is cut into columns.

use crate::{Column, pixel};
use std::ops::Range;

// ANCHOR: trapezoid
/// An upright rectangle after projection. Positions are in pixels, and may be far off screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trapezoid {
    /// The screen x of the left side.
    pub left: f64,
    /// The screen x of the right side.
    pub right: f64,
    /// The screen y of the left top corner.
    pub lt: f64,
    /// The screen y of the left bottom corner.
    pub lb: f64,
    /// The screen y of the right top corner.
    pub rt: f64,
    /// The screen y of the right bottom corner.
    pub rb: f64,
    /// The world depth of the left side, above zero.
    pub lz: f64,
    /// The world depth of the right side, above zero.
    pub rz: f64,
}
// ANCHOR_END: trapezoid

impl Trapezoid {
    /// A wall that faces the eye squarely: both sides are equally deep.
    pub fn rectangle(left: f64, top: f64, width: f64, height: f64) -> Self {
        let (right, bottom) = (left + width, top + height);
        Self { left, right, lt: top, lb: bottom, rt: top, rb: bottom, lz: 1.0, rz: 1.0 }
    }

    // ANCHOR: ordered
    /// The same shape with its left side on the left, and each top above its bottom.
    pub fn ordered(self) -> Self {
        let Self { left, right, lt, lb, rt, rb, lz, rz } = self;
        let (lt, lb) = (lt.min(lb), lt.max(lb));
        let (rt, rb) = (rt.min(rb), rt.max(rb));
        if left <= right {
            Self { left, right, lt, lb, rt, rb, lz, rz }
        } else {
            Self { left: right, right: left, lt: rt, lb: rb, rt: lt, rb: lb, lz: rz, rz: lz }
        }
    }

    /// The wall's columns on a screen `width` pixels wide, from left to right.
    pub fn columns(self, width: usize) -> impl Iterator<Item = Column> {
        let wall = self.ordered();
        wall.pixels(width).map(move |x| wall.column(x))
    }

    /// The pixel columns that an ordered wall covers.
    pub fn pixels(&self, width: usize) -> Range<i32> {
        pixel::between(self.left, self.right, width)
    }
    // ANCHOR_END: ordered

    // ANCHOR: column
    /// The column at pixel `x`, which an ordered wall must cover.
    #[inline]
    pub fn column(&self, x: i32) -> Column {
        self.column_with(x, self.u_at(pixel::centre(x)))
    }

    /// How far along the wall, from 0 to 1, the point seen at screen position `x` lies.
    #[inline]
    pub(crate) fn u_at(&self, x: f64) -> f64 {
        let s = (x - self.left) / (self.right - self.left);
        s * self.lz / ((1.0 - s) * self.rz + s * self.lz)
    }

    /// The column at pixel `x`, once its `u` is known.
    #[inline]
    pub(crate) fn column_with(&self, x: i32, u: f64) -> Column {
        let s = (f64::from(x) + 0.5 - self.left) / (self.right - self.left);
        let top = self.lt + s * (self.rt - self.lt);
        let bottom = self.lb + s * (self.rb - self.lb);
        Column { x, top, bottom, u, z: self.lz + u * (self.rz - self.lz) }
    }
    // ANCHOR_END: column
}
