//! The only thing that this chapter draws: a picture in a rectangle.

/// The pixels `left..right` by `top..bottom`, on a map whose y grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first line.
    pub top: i32,
    /// Just past the last column.
    pub right: i32,
    /// Just past the last line.
    pub bottom: i32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// Pixels across.
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    /// Pixels down.
    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether the two have a pixel in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds the pixels of both.
    pub(crate) fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// So many pixels larger on every side.
    pub(crate) fn grown(self, by: i32) -> Self {
        Self::new(self.left - by, self.top - by, self.width() + 2 * by, self.height() + 2 * by)
    }

    pub(crate) fn holds(self, [x, y]: [f64; 2]) -> bool {
        (f64::from(self.left)..f64::from(self.right)).contains(&x)
            && (f64::from(self.top)..f64::from(self.bottom)).contains(&y)
    }

    /// The same rectangle, measured from the top left corner of `view`.
    pub(crate) fn within(self, view: Self) -> Self {
        Self::new(self.left - view.left, self.top - view.top, self.width(), self.height())
    }
}

// ANCHOR: quad
/// A tile, a tree or a walker, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quad {
    /// Where it goes, in map pixels.
    pub area: Rect,
    /// Which picture fills it: its number in the atlas.
    pub picture: u32,
}
// ANCHOR_END: quad

impl Quad {
    /// Fills an unused slot of a buffer. It has no area, so drawing it does nothing.
    pub(crate) const GAP: Self = Self::new(Rect::new(0, 0, 0, 0), 0);

    /// A picture, stretched to fill `area`.
    pub const fn new(area: Rect, picture: u32) -> Self {
        Self { area, picture }
    }

    /// Whether it covers no pixel, like the spare slots of a buffer.
    pub fn is_gap(&self) -> bool {
        self.area.is_empty()
    }
}
