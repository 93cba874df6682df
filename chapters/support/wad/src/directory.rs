//! A WAD is a heap of named lumps of bytes. Several make one, in which the later lump counts.

use std::ops::Range;
use std::path::PathBuf;

/// Of lumps in a file, of records in a lump, and of textures in a list.
pub(crate) const MOST_RECORDS: usize = 1 << 17;

/// What is wrong, and in which file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
#[non_exhaustive]
pub struct Problem {
    /// As it was named.
    pub file: PathBuf,
    /// In words.
    pub cause: String,
}

pub(crate) type Result<T> = std::result::Result<T, Problem>;

/// A game's IWAD, with any PWADs over it.
#[derive(Clone, Debug)]
pub struct Wad {
    files: Vec<(PathBuf, Vec<u8>)>,
    pub(crate) lumps: Vec<Lump>,
}

/// Names between a pair of markers, such as `F_START` and `F_END`, are apart from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shelf {
    General,
    Flats,
    Sprites,
    /// Patches that are whole textures, and need no recipe.
    Textures,
}

#[derive(Clone, Debug)]
pub(crate) struct Lump {
    pub(crate) name: String,
    pub(crate) shelf: Shelf,
    pub(crate) file: usize,
    bytes: Range<usize>,
}

/// Up to eight letters, of either case. What follows the first zero is rubbish.
pub(crate) fn name(bytes: &[u8]) -> String {
    let letters = bytes.iter().take(8).take_while(|&&byte| byte != 0);
    letters
        .map(|&byte| if byte.is_ascii_graphic() { byte.to_ascii_uppercase().into() } else { '?' })
        .collect()
}

pub(crate) fn short(bytes: &[u8], at: usize) -> Option<i16> {
    Some(i16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

pub(crate) fn long(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

impl Wad {
    /// Takes each file's name and bytes. IWADs go to the bottom; otherwise later files lie on top.
    pub fn new(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Result<Self> {
        let mut wad = Self { files: files.into_iter().collect(), lumps: Vec::new() };
        wad.files.sort_by_key(|(_, bytes)| !bytes.starts_with(b"IWAD"));
        for file in 0..wad.files.len() {
            let lumps = directory(&wad.files[file].1, file);
            wad.lumps.extend(lumps.map_err(|cause| wad.problem(file, cause))?);
        }
        Ok(wad)
    }

    pub(crate) fn bytes(&self, lump: &Lump) -> &[u8] {
        &self.files[lump.file].1[lump.bytes.clone()]
    }

    pub(crate) fn problem(&self, file: usize, cause: impl Into<String>) -> Problem {
        let file = self.files.get(file).map(|(path, _)| path.clone()).unwrap_or_default();
        Problem { file, cause: cause.into() }
    }

    /// A problem with no lump to blame is the topmost file's.
    pub(crate) fn lacks(&self, cause: String) -> Problem {
        self.problem(self.files.len().saturating_sub(1), cause)
    }
}

fn directory(bytes: &[u8], file: usize) -> std::result::Result<Vec<Lump>, String> {
    if bytes.starts_with(b"PK") || bytes.starts_with(b"7z") {
        return Err(
            "this is a ZIP or PK3 archive; unpack it, and open the WAD inside, which a PK3 \
                    keeps in its folder `maps`"
                .into(),
        );
    }
    if !bytes.starts_with(b"IWAD") && !bytes.starts_with(b"PWAD") {
        return Err("this is not a WAD: it starts with neither IWAD nor PWAD".into());
    }
    let cut_short = |what: &str| format!("the file is cut short: {what} lies beyond its end");
    if long(bytes, 4).is_some_and(|lumps| lumps > MOST_RECORDS) {
        return Err(format!("it has more than the limit of {MOST_RECORDS} lumps"));
    }
    let entries = || bytes.get(long(bytes, 8)?..)?.as_chunks::<16>().0.get(..long(bytes, 4)?);
    let (mut lumps, mut shelf) = (Vec::new(), Shelf::General);
    for entry in entries().ok_or_else(|| cut_short("its list of lumps"))? {
        let [start, size] = [0, 4].map(|at| long(entry, at).unwrap_or(0));
        let (name, range) = (name(&entry[8..]), start..start.saturating_add(size));
        match &*name {
            "F_START" | "FF_START" => shelf = Shelf::Flats,
            "S_START" | "SS_START" => shelf = Shelf::Sprites,
            "TX_START" => shelf = Shelf::Textures,
            "F_END" | "FF_END" | "S_END" | "SS_END" | "TX_END" => shelf = Shelf::General,
            // A marker has no bytes, and its place may be anything.
            _ if size == 0 => lumps.push(Lump { name, shelf, file, bytes: 0..0 }),
            _ if range.end > bytes.len() => return Err(cut_short(&format!("the lump {name}"))),
            _ => lumps.push(Lump { name, shelf, file, bytes: range }),
        }
    }
    Ok(lumps)
}
