//! What a Hexen or UDMF map says that Doom's records have no room for.

use crate::Level;

/// How one picture lies on one surface, and how it is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trim {
    /// It starts this many texels further right, and further down.
    pub offset: [f64; 2],
    /// To be added to its sector's.
    pub light: i32,
}

/// Each list is as long as that of the lines, sectors or things, or else empty. Places and trims
/// are added to what the records say.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    pub(crate) ends: Vec<[[f64; 2]; 2]>,
    pub(crate) places: Vec<[f64; 2]>,
    pub(crate) walls: Vec<[[Trim; 3]; 2]>,
    pub(crate) flats: Vec<[Trim; 2]>,
    pub(crate) destinations: Vec<Option<usize>>,
}

// Its numbers are all finite.
impl Eq for Extras {}

fn entry<T: Copy + Default>(list: &[T], index: usize) -> T {
    list.get(index).copied().unwrap_or_default()
}

fn sum(whole: [i16; 2], rest: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|n| f64::from(whole[n]) + rest[n])
}

/// The nearest point that a record can hold, and the rest.
pub(crate) fn split(point: [f64; 2]) -> ([i16; 2], [f64; 2]) {
    let whole = point.map(|number| number.round() as i16);
    (whole, [0, 1].map(|n| point[n] - f64::from(whole[n])))
}

impl Level {
    /// The ends of the line with this index. Its own are rounded to 16 bits, and these are not.
    pub fn ends(&self, line: usize) -> [[f64; 2]; 2] {
        [0, 1].map(|end| sum(self.lines[line].ends[end], entry(&self.extras.ends, line)[end]))
    }

    /// Likewise, the place of a thing.
    pub fn place(&self, thing: usize) -> [f64; 2] {
        sum(self.things[thing].at, entry(&self.extras.places, thing))
    }

    /// Of the upper, middle and lower part of one side of a line. They include the side's offset.
    pub fn wall_trims(&self, line: usize, side: usize) -> [Trim; 3] {
        let shared = self.lines[line].sides[side].as_ref().map_or([0; 2], |side| side.offset);
        entry(&self.extras.walls, line)[side]
            .map(|trim| Trim { offset: sum(shared, trim.offset), ..trim })
    }

    /// Of a sector's floor and ceiling.
    pub fn flat_trims(&self, sector: usize) -> [Trim; 2] {
        entry(&self.extras.flats, sector)
    }

    /// The index of the thing that a teleporter's line names, if it does not go by its tag.
    pub fn destination(&self, line: usize) -> Option<usize> {
        entry(&self.extras.destinations, line)
    }

    pub(crate) fn leave_out(&mut self, what: &'static str) {
        if let Err(index) = self.left_out.binary_search(&what) {
            self.left_out.insert(index, what);
        }
    }
}
