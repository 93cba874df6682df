//! Pictures with holes, stored as columns.

use crate::directory::{long, short};
use std::cell::Cell;
use std::ops::Range;

/// No picture is wider or taller.
const LONGEST_SIDE: usize = 4096;

/// Of texels made blank and texels pasted. Patches may lie over each other any number of times.
const MOST_WORK: usize = 1 << 27;

/// The work that has gone into pictures so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Allowance(Cell<usize>);

impl Allowance {
    /// `None` once it has run out.
    pub(crate) fn spend(&self, texels: usize) -> Option<()> {
        self.0.update(|spent| spent.saturating_add(texels));
        (self.0.get() <= MOST_WORK).then_some(())
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        self.spend(0)
            .ok_or_else(|| format!("the map's pictures are over the limit of {MOST_WORK} texels"))
    }
}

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

fn refuse_png(bytes: &[u8]) -> Result<(), String> {
    if bytes.starts_with(b"\x89PNG") {
        return Err("it is a PNG file, and only Doom's own format is read".into());
    }
    Ok(())
}

impl Picture {
    /// All holes, as large as the two numbers at the start of `header` say.
    pub(crate) fn blank(header: &[u8], allowance: &Allowance) -> Result<Self, String> {
        refuse_png(header)?;
        let [width, height] = [0, 2].map(|at| short(header, at).unwrap_or(0) as usize);
        if ![width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(format!("its sides are not from 1 to {LONGEST_SIDE} texels"));
        }
        allowance.spend(width * height);
        allowance.check()?;
        Ok(Self { width, height, origin: [0; 2], texels: vec![None; width * height] })
    }

    /// A flat has no header. Later engines tell a larger one by its length.
    pub(crate) fn of_flat(bytes: &[u8], allowance: &Allowance) -> Result<Self, String> {
        refuse_png(bytes)?;
        let side = [128, 256].into_iter().find(|side| side * side == bytes.len()).unwrap_or(64);
        let texels = bytes.get(..side * side).ok_or("it is cut short")?.iter().copied().map(Some);
        allowance.spend(2 * texels.len());
        allowance.check()?;
        Ok(Self { width: side, height: side, origin: [0; 2], texels: texels.collect() })
    }

    pub(crate) fn of_patch(patch: &[u8], allowance: &Allowance) -> Result<Self, String> {
        let origin = [4, 6].map(|at| short(patch, at).unwrap_or(0));
        let mut picture = Self { origin, ..Self::blank(patch, allowance)? };
        let pasted = picture.paste(patch, 0, |_| 0, allowance);
        allowance.check()?;
        pasted.map(|()| picture).ok_or_else(|| "it is cut short".into())
    }

    // ANCHOR: paste
    /// Lays a patch over it. Each column of a patch is a list of *posts*, runs without holes.
    pub(crate) fn paste(
        &mut self,
        patch: &[u8],
        left: i32,
        top_at: impl Fn(usize) -> i32,
        allowance: &Allowance,
    ) -> Option<()> {
        for x in self.columns_under(patch, left)? {
            let (column, top) = ((x as i32 - left) as usize, top_at(x));
            let (mut posts, mut start) = (patch.get(long(patch, 8 + 4 * column)?..)?, -1);
            allowance.spend(1)?;
            while *posts.first()? != 0xff && top + start < self.height as i32 {
                let (skip, length) = (i32::from(posts[0]), usize::from(*posts.get(1)?));
                // A byte cannot count past 254, so in a tall patch it counts on from the last post.
                start = if skip <= start { start + skip } else { skip };
                // Doom moves a post that starts above the top down to it, and cuts off its end.
                let rows =
                    (top + start).max(0)..(top + start + length as i32).min(self.height as i32);
                for (row, &color) in rows.zip(posts.get(3..3 + length)?) {
                    self.texels[row as usize * self.width + x] = Some(color);
                }
                allowance.spend(length.max(4))?;
                posts = posts.get(4 + length..)?;
            }
        }
        Some(())
    }
    // ANCHOR_END: paste

    /// Those of its columns that a patch covers.
    pub(crate) fn columns_under(&self, patch: &[u8], left: i32) -> Option<Range<usize>> {
        let inside = |x: i32| x.clamp(0, self.width as i32) as usize;
        Some(inside(left)..inside(left + i32::from(short(patch, 0)?)))
    }
}
