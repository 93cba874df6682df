//! A level: lines on a map, and the rooms on either side of them. On the map, y is north.

use crate::directory::{Lump, Result};
use crate::extras::Extras;
use crate::{Wad, binary, udmf};

/// One map of a WAD, in the terms of Doom's own format, whichever it was saved in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Such as `E1M1` or `MAP01`.
    pub name: String,
    /// In the order of the file.
    pub lines: Vec<Line>,
    /// Likewise.
    pub sectors: Vec<Sector>,
    /// Likewise.
    pub things: Vec<Thing>,
    /// What a Hexen or UDMF map has that is not here, such as `slopes`.
    pub left_out: Vec<&'static str>,
    pub(crate) extras: Extras,
}

// ANCHOR: level
/// A part of the map with one floor and one ceiling. Only its lines say what shape it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sector {
    /// The heights of its floor and its ceiling.
    pub heights: [i16; 2],
    /// The names of their pictures.
    pub flats: [String; 2],
    /// From 0 to 255.
    pub light: i16,
    /// The number by which a switch knows it.
    pub tag: i16,
}

/// A wall, or a border between two sectors.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Seen from the front, the first is on the left.
    pub ends: [[i16; 2]; 2],
    /// Its front and its back. A solid wall has no back.
    pub sides: [Option<Side>; 2],
    /// [`Line::BLOCKS`] and others.
    pub flags: u16,
    /// What using it or crossing it does.
    pub special: i16,
    /// To the sectors with this tag.
    pub tag: i16,
}

/// One face of a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// The index of the sector that it faces.
    pub sector: usize,
    /// The names of its upper, middle and lower textures.
    pub textures: [Option<String>; 3],
    /// They start this many texels further right, and further down.
    pub offset: [i16; 2],
}
// ANCHOR_END: level

impl Line {
    /// The flag of a line that nobody can cross.
    pub const BLOCKS: u16 = 1;
    /// One can see through it. Without this flag, even a line with two sides is a solid wall.
    pub const TWO_SIDED: u16 = 4;
    /// The upper texture hangs from the ceiling.
    pub const UPPER_UNPEGGED: u16 = 8;
    /// The middle texture stands on the floor, and the lower one hangs from the ceiling.
    pub const LOWER_UNPEGGED: u16 = 16;
}

/// Something that stands in the level: a player's start, a monster, a lamp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thing {
    /// Where.
    pub at: [i16; 2],
    /// The way that it faces, in degrees anticlockwise from east.
    pub angle: i16,
    /// What it is. 1 is the first player.
    pub kind: i16,
    /// 1, 2 and 4 put it into an easy, a medium and a hard game; 16 only into one for several players.
    pub flags: u16,
}

impl Wad {
    /// The index of each lump that names a map.
    fn markers(&self) -> impl DoubleEndedIterator<Item = usize> {
        let starts_map = |next: &Lump| ["THINGS", "TEXTMAP"].contains(&&*next.name);
        (1..self.lumps.len()).filter(move |&n| starts_map(&self.lumps[n])).map(|n| n - 1)
    }

    /// The names of the maps, each once: those of the topmost file first.
    pub fn maps(&self) -> Vec<&str> {
        let mut markers = Vec::from_iter(self.markers().map(|index| &self.lumps[index]));
        markers.sort_by_key(|marker| std::cmp::Reverse(marker.file));
        let mut seen = std::collections::BTreeSet::new();
        markers.into_iter().map(|marker| &*marker.name).filter(|name| seen.insert(*name)).collect()
    }

    /// The map with this name, in either case.
    pub fn level(&self, wanted: &str) -> Result<Level> {
        let found = self.markers().rfind(|&n| self.lumps[n].name.eq_ignore_ascii_case(wanted));
        let Some(index) = found else {
            return Err(self.lacks(match &self.maps()[..] {
                [] => format!("there is no map {wanted}, nor any other"),
                maps => format!("there is no map {wanted}; choose one of {}", maps.join(" ")),
            }));
        };
        let (marker, rest) = (&self.lumps[index], &self.lumps[index + 1..]);
        let read = if rest[0].name == "TEXTMAP" { udmf::read } else { binary::read };
        let level = read(self, rest).map(|level| Level { name: marker.name.clone(), ..level });
        level.map_err(|cause| self.problem(marker.file, format!("map {}: {cause}", marker.name)))
    }
}
