//! Every picture in one texture, and a table that says where each is just now.

use crate::Rect;
use crate::shelves::Shelves;
use ch03_zbuffer::Texture;

const FIRST_SIDE: usize = 256;

/// Pictures by number. A number keeps its meaning for good, so a quad never has to change.
#[derive(Clone, Debug)]
pub struct Atlas {
    texture: Texture,
    shelves: Shelves,
    table: Vec<Rect>,
    animations: Vec<Animation>,
}

#[derive(Clone, Debug)]
struct Animation {
    picture: u32,
    /// Where each frame is, and for how many milliseconds it shows.
    frames: Vec<(Rect, u32)>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            texture: Texture::from_fn(FIRST_SIDE, FIRST_SIDE, |_, _| 0),
            shelves: Shelves::new(FIRST_SIDE as i32),
            table: Vec::new(),
            animations: Vec::new(),
        }
    }
}

impl Atlas {
    /// Packs a picture and returns its number, unless the atlas is full.
    pub fn add(&mut self, picture: &Texture) -> Option<u32> {
        let [width, height] = [picture.width(), picture.height()].map(i32::try_from);
        let place = self.shelves.place(width.ok()?, height.ok()?)?;
        let (width, height) = (self.shelves.width as usize, self.shelves.height as usize);
        if (width, height) != (self.texture.width(), self.texture.height()) {
            let larger = Texture::new(width, height, vec![0; width * height]);
            let old = std::mem::replace(&mut self.texture, larger);
            paste(&mut self.texture, Rect::default(), &old);
        }
        paste(&mut self.texture, place, picture);
        self.table.push(place);
        Some(self.table.len() as u32 - 1)
    }

    /// A copy of these can tell whether pictures will fit, before they are made.
    pub(crate) fn shelves(&self) -> &Shelves {
        &self.shelves
    }

    /// Returns the number of a picture that shows others in turn, each for so many milliseconds.
    /// It stops at one that has none. Panics if there are no frames, or a picture is missing.
    pub fn animate(&mut self, frames: &[(u32, u32)]) -> u32 {
        let frames = Vec::from_iter(frames.iter().map(|&(n, ms)| (self.table[n as usize], ms)));
        let picture = self.table.len() as u32;
        self.table.push(frames[0].0);
        self.animations.push(Animation { picture, frames });
        picture
    }

    // ANCHOR: set_time
    /// Points each animated picture at the frame that it shows after so many milliseconds.
    pub fn set_time(&mut self, milliseconds: u64) {
        for Animation { picture, frames } in &self.animations {
            let stops = frames.iter().any(|&(_, lasts)| lasts == 0);
            let lap: u64 = frames.iter().map(|&(_, lasts)| u64::from(lasts)).sum();
            let mut left = if stops { milliseconds } else { milliseconds % lap };
            for &(place, lasts) in frames {
                self.table[*picture as usize] = place;
                if lasts == 0 || left < u64::from(lasts) {
                    break;
                }
                left -= u64::from(lasts);
            }
        }
    }
    // ANCHOR_END: set_time

    /// All the pictures, side by side.
    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    /// The look-up table: where in the texture each picture is.
    pub fn table(&self) -> &[Rect] {
        &self.table
    }

    /// A copy of what one picture shows. Panics if there is no such picture.
    pub fn picture(&self, number: u32) -> Texture {
        let place = self.table[number as usize];
        Texture::from_fn(place.width() as usize, place.height() as usize, |x, y| {
            self.texture.row(place.top as usize + y)[place.left as usize + x]
        })
    }

    /// The numbers of the pictures that change.
    pub(crate) fn animated(&self) -> impl Iterator<Item = u32> {
        self.animations.iter().map(|animation| animation.picture)
    }
}

/// Copies a picture to the top left corner of `place`.
pub(crate) fn paste(texture: &mut Texture, place: Rect, picture: &Texture) {
    for y in 0..picture.height() {
        let row = &mut texture.row_mut(place.top as usize + y)[place.left as usize..];
        row[..picture.width()].copy_from_slice(picture.row(y));
    }
}
