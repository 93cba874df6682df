//! Finding room for rectangles in a larger one, like books on shelves.

use crate::Rect;

/// As much as a graphics card can be expected to take as one texture.
const LONGEST_SIDE: i32 = 16_384;
/// Half a gigabyte.
const MOST_TEXELS: i32 = 1 << 27;

#[derive(Clone, Debug)]
pub(crate) struct Shelves {
    /// The part of each shelf that is taken, from the top down.
    shelves: Vec<Rect>,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Shelves {
    pub(crate) fn new(side: i32) -> Self {
        Self { shelves: Vec::new(), width: side, height: side }
    }

    /// Doubles a side as often as it takes. Nothing that has a place ever moves.
    pub(crate) fn place(&mut self, width: i32, height: i32) -> Option<Rect> {
        let before = (self.width, self.height);
        while self.width.max(self.height) <= LONGEST_SIDE && self.width * self.height <= MOST_TEXELS
        {
            match self.find(width, height) {
                Some(place) => return Some(place),
                None if self.width < width => self.width *= 2,
                None if self.height < height.max(self.width) => self.height *= 2,
                None => self.width *= 2,
            }
        }
        (self.width, self.height) = before;
        None
    }

    // ANCHOR: find
    /// At the end of a shelf of about the right height, or else on a new shelf.
    fn find(&mut self, width: i32, height: i32) -> Option<Rect> {
        let suits = |shelf: &&mut Rect| {
            (height..=height + height / 4).contains(&shelf.height())
                && shelf.right + width <= self.width
        };
        if let Some(shelf) = self.shelves.iter_mut().find(suits) {
            shelf.right += width;
            return Some(Rect::new(shelf.right - width, shelf.top, width, height));
        }
        let place = Rect::new(0, self.shelves.last().map_or(0, |last| last.bottom), width, height);
        (place.right <= self.width && place.bottom <= self.height).then(|| {
            self.shelves.push(place);
            place
        })
    }
    // ANCHOR_END: find
}
