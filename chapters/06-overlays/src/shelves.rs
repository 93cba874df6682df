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
        loop {
            if let Some(place) = self.find(width, height) {
                return Some(place);
            }
            let widens = self.width < width || self.height >= height.max(self.width);
            let (wider, taller) =
                (self.width << i32::from(widens), self.height << i32::from(!widens));
            if wider.max(taller) > LONGEST_SIDE || wider * taller > MOST_TEXELS {
                break;
            }
            (self.width, self.height) = (wider, taller);
        }
        let place = self.squeeze(width, height);
        if place.is_none() {
            (self.width, self.height) = before;
        }
        place
    }

    /// The last resort: the end of any shelf that is tall enough, however much that wastes.
    fn squeeze(&mut self, width: i32, height: i32) -> Option<Rect> {
        let has_room =
            |shelf: &&mut Rect| shelf.height() >= height && width <= self.width - shelf.right;
        let shelf = self.shelves.iter_mut().find(has_room)?;
        shelf.right += width;
        Some(Rect::new(shelf.right - width, shelf.top, width, height))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_pictures_fit_beside_the_largest_image() {
        let mut shelves = Shelves::new(256);
        assert_eq!(shelves.place(8192, 8192), Some(Rect::new(0, 0, 8192, 8192)));
        assert_eq!(shelves.place(8193, 32), None);
        assert_eq!((shelves.width, shelves.height), (8192, 8192));
        assert_eq!(shelves.place(20, 32), Some(Rect::new(8192, 0, 20, 32)));
        assert_eq!(shelves.place(20, 32), Some(Rect::new(8212, 0, 20, 32)));
        assert_eq!((shelves.width, shelves.height), (16_384, 8192));
    }
}
