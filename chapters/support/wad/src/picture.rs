//! Pictures with holes, stored as columns.

use crate::directory::{long, short};

/// No picture is wider or taller.
const LONGEST_SIDE: usize = 4096;

/// Colours are indices into the palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Texels across.
    pub width: usize,
    /// Texels down.
    pub height: usize,
    /// For a sprite, the texel that stands where the thing does.
    pub origin: [i16; 2],
    /// Rows from the top down. `None` is a hole.
    pub texels: Vec<Option<u8>>,
}

impl Picture {
    /// All holes, as large as the two numbers at the start of `header` say.
    pub(crate) fn blank(header: &[u8]) -> Result<Self, String> {
        if header.starts_with(b"\x89PNG") {
            return Err("it is a PNG file, and only Doom's own format is read".into());
        }
        let [width, height] = [0, 2].map(|at| short(header, at).unwrap_or(0) as usize);
        if ![width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(format!("its sides are not from 1 to {LONGEST_SIDE} texels"));
        }
        Ok(Self { width, height, origin: [0; 2], texels: vec![None; width * height] })
    }

    pub(crate) fn of_patch(patch: &[u8]) -> Result<Self, String> {
        let origin = [4, 6].map(|at| short(patch, at).unwrap_or(0));
        let mut picture = Self { origin, ..Self::blank(patch)? };
        picture.paste(patch, [0, 0]).ok_or("it is cut short")?;
        Ok(picture)
    }

    // ANCHOR: paste
    /// Lays a patch over it. Each column of a patch is a list of *posts*, runs without holes.
    pub(crate) fn paste(&mut self, patch: &[u8], [left, top]: [i32; 2]) -> Option<()> {
        for column in (-left).max(0)..i32::from(short(patch, 0)?).min(self.width as i32 - left) {
            let (mut posts, mut start) = (patch.get(long(patch, 8 + 4 * column as usize)?..)?, -1);
            while *posts.first()? != 0xff && top + start < self.height as i32 {
                let (skip, length) = (i32::from(posts[0]), usize::from(*posts.get(1)?));
                // A byte cannot count past 254, so in a tall patch it counts on from the last post.
                start = if skip <= start { start + skip } else { skip };
                for (row, &color) in (top + start..).zip(posts.get(3..3 + length)?) {
                    if (0..self.height as i32).contains(&row) {
                        let index = row as usize * self.width + (left + column) as usize;
                        self.texels[index] = Some(color);
                    }
                }
                posts = posts.get(4 + length..)?;
            }
        }
        Some(())
    }
    // ANCHOR_END: paste
}
