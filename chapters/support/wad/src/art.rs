//! Colours, textures, flats and sprites, by name.

use crate::directory::{Lump, MOST_RECORDS, Result, Shelf, long, name, short};
use crate::picture::Allowance;
use crate::{Picture, Wad};
use std::collections::BTreeMap;

/// The colours that pictures are made of, and what darkness does to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colors {
    /// Red, green and blue.
    pub palette: [[u8; 3]; 256],
    /// From full light to the least: the index that each index becomes.
    pub maps: [[u8; 256]; 32],
}

/// A sprite from one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look<'a> {
    /// For [`Art::sprite`].
    pub name: &'a str,
    /// Whether that picture is to be mirrored.
    pub is_mirrored: bool,
}

/// An index of a WAD's pictures. Each is only decoded when it is asked for, and so many and no
/// more: take a new index for each level.
#[derive(Clone, Debug)]
pub struct Art<'a> {
    wad: &'a Wad,
    lumps: BTreeMap<(Shelf, &'a str), &'a Lump>,
    /// Each texture's file, and the bytes from its recipe on.
    recipes: BTreeMap<String, (usize, &'a [u8])>,
    allowance: Allowance,
}

impl Wad {
    /// Its pictures.
    pub fn art(&self) -> Art<'_> {
        let lumps = BTreeMap::from_iter(self.lumps.iter().map(|it| ((it.shelf, &*it.name), it)));
        let mut recipes = BTreeMap::new();
        for list in
            ["TEXTURE1", "TEXTURE2"].iter().filter_map(|it| lumps.get(&(Shelf::General, it)))
        {
            let bytes = self.bytes(list);
            let starts = (1..=long(bytes, 0).unwrap_or(0).min(MOST_RECORDS))
                .map_while(|n| long(bytes, 4 * n));
            for recipe in starts.filter_map(|start| bytes.get(start..)) {
                // Unlike lumps, the first texture of a name counts.
                recipes.entry(name(recipe)).or_insert((list.file, recipe));
            }
        }
        Art { wad: self, lumps, recipes, allowance: Allowance::default() }
    }
}

impl<'a> Art<'a> {
    fn bytes(&self, shelf: Shelf, name: &str) -> Option<&'a [u8]> {
        self.lumps.get(&(shelf, name)).map(|lump| self.wad.bytes(lump))
    }

    fn missing(&self, kind: &str, name: &str) -> crate::Problem {
        self.wad.lacks(format!("there is no {kind} {name}"))
    }

    /// The palette and the colour maps. A WAD without them is not a whole game.
    pub fn colors(&self) -> Result<Colors> {
        let lump = |name| {
            self.bytes(Shelf::General, name).ok_or_else(|| {
                self.wad.lacks(format!(
                    "it has no {name} lump, so it is only an addition to a game; give that game's \
                     IWAD with it: freedoom1.wad for maps like E1M1, freedoom2.wad for MAP01"
                ))
            })
        };
        let short = |name| self.wad.lacks(format!("the lump {name} is too short"));
        Ok(Colors {
            palette: *lump("PLAYPAL")?
                .as_chunks()
                .0
                .first_chunk()
                .ok_or_else(|| short("PLAYPAL"))?,
            maps: *lump("COLORMAP")?
                .as_chunks()
                .0
                .first_chunk()
                .ok_or_else(|| short("COLORMAP"))?,
        })
    }

    /// A wall's texture, put together from its patches. If there is none, the flat of that name.
    pub fn texture(&self, wanted: &str) -> Result<Picture> {
        let found = self.find_texture(wanted).or_else(|| self.find_flat(wanted));
        found.unwrap_or_else(|| Err(self.missing("texture", wanted)))
    }

    /// The picture of a floor or a ceiling. If there is none, the wall's texture of that name.
    pub fn flat(&self, wanted: &str) -> Result<Picture> {
        let found = self.find_flat(wanted).or_else(|| self.find_texture(wanted));
        found.unwrap_or_else(|| Err(self.missing("flat", wanted)))
    }

    fn find_texture(&self, wanted: &str) -> Option<Result<Picture>> {
        let (file, picture) = match self.lumps.get(&(Shelf::Textures, wanted)) {
            Some(lump) => (lump.file, Picture::of_patch(self.wad.bytes(lump), &self.allowance)),
            None => self.recipes.get(wanted).map(|&(file, recipe)| (file, self.compose(recipe)))?,
        };
        Some(picture.map_err(|cause| self.wad.problem(file, format!("texture {wanted}: {cause}"))))
    }

    fn find_flat(&self, wanted: &str) -> Option<Result<Picture>> {
        let lump = self.lumps.get(&(Shelf::Flats, wanted))?;
        let picture = Picture::of_flat(self.wad.bytes(lump), &self.allowance);
        Some(
            picture.map_err(|cause| self.wad.problem(lump.file, format!("flat {wanted}: {cause}"))),
        )
    }

    fn compose(&self, recipe: &[u8]) -> std::result::Result<Picture, String> {
        let entries = || {
            let count = usize::try_from(short(recipe, 20)?).ok()?;
            recipe.get(22..)?.as_chunks::<10>().0.get(..count)
        };
        let entries = entries().ok_or("its list of patches is cut short")?;
        let mut picture = Picture::blank(&recipe[12..], &self.allowance)?;
        let (mut patches, mut layers) = (Vec::new(), vec![0; picture.width]);
        for entry in entries {
            let [left, top, number] = [0, 2, 4].map(|at| short(entry, at).unwrap_or(0));
            let (name, patch) = self.patch(number)?;
            let columns = picture.columns_under(patch, left.into()).unwrap_or_default();
            self.allowance.spend(100 + columns.len());
            self.allowance.check()?;
            columns.for_each(|x| layers[x] += 1);
            patches.push((name, patch, left, top));
        }
        for (name, patch, left, top) in patches {
            // Doom draws a column that has only one patch straight from that patch.
            let top_at = |x: usize| if layers[x] > 1 { top.into() } else { 0 };
            let pasted = picture.paste(patch, left.into(), top_at, &self.allowance);
            self.allowance.check()?;
            pasted.ok_or_else(|| format!("the patch {name} is not in Doom's own format"))?;
        }
        Ok(picture)
    }

    /// The name and the bytes of the patch that recipes know by this number.
    fn patch(&self, number: i16) -> std::result::Result<(String, &'a [u8]), String> {
        let names = self.bytes(Shelf::General, "PNAMES").unwrap_or_default();
        let listed = names.get(4 + 8 * usize::from(number as u16)..).filter(|it| it.len() >= 8);
        let name = name(listed.ok_or_else(|| format!("PNAMES has no patch {number}"))?);
        let shelves = [Shelf::General, Shelf::Sprites, Shelf::Textures];
        let patch = shelves.into_iter().find_map(|shelf| self.bytes(shelf, &name));
        let patch = patch.ok_or_else(|| format!("there is no patch {name}"))?;
        Ok((name, patch))
    }

    /// One frame of a sprite, such as `TROOA`, from the front and then from seven more directions,
    /// going anticlockwise round it.
    pub fn looks(&self, frame: &str) -> Result<[Look<'a>; 8]> {
        let (sprite, letter) = frame.split_at_checked(4).unwrap_or_default();
        let alike = self.lumps.range((Shelf::Sprites, sprite)..).map(|(_, lump)| *lump);
        let mut alike = Vec::from_iter(alike.take_while(|lump| lump.name.starts_with(sprite)));
        alike.sort_by_key(|lump| lump.file);
        let mut looks = [None; 8];
        // TROOA2A8 is frame A from direction 2, and mirrored from 8. Direction 0 is all of them.
        for (lump, at) in alike.into_iter().flat_map(|lump| [(lump, 4), (lump, 6)]) {
            let look = Some(Look { name: &lump.name, is_mirrored: at == 6 });
            match lump.name.as_bytes().get(at..at + 2) {
                Some(&[own, _]) if [own] != letter.as_bytes() => {}
                Some(&[_, b'0']) => looks.fill(look),
                Some(&[_, digit @ b'1'..=b'8']) => looks[usize::from(digit - b'1')] = look,
                _ => {}
            }
        }
        let any =
            looks.into_iter().flatten().next().ok_or_else(|| self.missing("sprite", frame))?;
        Ok(looks.map(|look| look.unwrap_or(any)))
    }

    /// The picture that a [`Look`] names.
    pub fn sprite(&self, wanted: &str) -> Result<Picture> {
        let lump = self.lumps.get(&(Shelf::Sprites, wanted));
        let lump = lump.ok_or_else(|| self.missing("sprite", wanted))?;
        let picture = Picture::of_patch(self.wad.bytes(lump), &self.allowance);
        picture.map_err(|cause| self.wad.problem(lump.file, format!("sprite {wanted}: {cause}")))
    }
}
