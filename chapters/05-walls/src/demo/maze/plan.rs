//! The maze as a grid of characters, and what each character means.

use crate::art::Art;
use glam::{DVec2, IVec2};

/// North is up. A cell is one unit wide.
const PLAN: [&[u8; 21]; 20] = [
    b"BBBBBBBBBBBBBBBBBBBBB",
    b"B_____B_______B_____B",
    b"B_BBB_B_l___l_B_BBB_B",
    b"B_B___S___*___W_B___B",
    b"B_B_BBB_l___l_BBB_BBB",
    b"B___B_B_______B_____B",
    b"BBB_B_BBBBGBBBBBBBB_B",
    b"B______S_____S______B",
    b"FFAFFFTFAFAFAFTFFFAFF",
    b"#,,,,,H^^^^^^^H,,,,,#",
    b"#HHHH,HL=====LH,HHHH#",
    b"#,,,H,H.......H,,,,,#",
    b"#,H,,,H..~~~.YHHHHH,#",
    b"#,HHHHHY.~~~..H,,,H,#",
    b"#,,,,,H..~~~.LH,H,,,#",
    b"#HHH,HHL.~~~..H,HHHH#",
    b"#,,,,,,.......,,,,H,#",
    b"#,HHHHH.......HHH,,,#",
    b"#,,,,,HY.....YH,,,HY#",
    b"#####################",
];

/// The height of the floor indoors, of the ceiling, and of the roof above it.
pub(super) const INDOORS: f64 = 0.25;
pub(super) const CEILING: f64 = 2.0;
pub(super) const ROOF: f64 = 3.0;

/// A block that rises from below to `height`. A wall is ground that is too high to step on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ground {
    pub(super) height: f64,
    pub(super) side: Art,
    /// Left out where it is above every eye.
    pub(super) top: Option<Art>,
    /// A see-through strip that stands on the upper edge of its sides.
    pub(super) crest: Option<Art>,
    pub(super) roofed: bool,
}

pub(super) fn size() -> DVec2 {
    DVec2::new(PLAN[0].len() as f64, PLAN.len() as f64)
}

/// Every cell with its character, row by row.
pub(super) fn cells() -> impl Iterator<Item = (IVec2, u8)> {
    (0..).zip(PLAN).flat_map(|(y, row)| (0..).zip(row).map(move |(x, &c)| (IVec2::new(x, y), c)))
}

/// Beyond the plan, its border goes on for ever.
pub(super) fn symbol(cell: IVec2) -> u8 {
    let row = PLAN[cell.y.clamp(0, PLAN.len() as i32 - 1) as usize];
    row[cell.x.clamp(0, row.len() as i32 - 1) as usize]
}

pub(super) fn ground(cell: IVec2) -> Ground {
    let wall = |height, side, crest| Ground { height, side, top: None, crest, roofed: false };
    let floor = |height, top| Ground { top: Some(top), ..wall(height, Art::Stone, None) };
    match symbol(cell) {
        b'#' => wall(1.5, Art::Stone, Some(Art::Merlons)),
        b'F' => wall(ROOF, Art::Facade, Some(Art::Merlons)),
        b'T' => wall(4.5, Art::Tower, Some(Art::Merlons)),
        b'B' => wall(CEILING, Art::Bricks, None),
        b'H' => wall(1.25, Art::Hedge, Some(Art::Twigs)),
        b',' => floor(0.0, Art::Grass),
        b'~' => floor(-0.125, Art::Water),
        b'=' => floor(INDOORS / 2.0, Art::Paving),
        b'^' => floor(INDOORS, Art::Paving),
        b'.' | b'L' | b'Y' => floor(0.0, Art::Paving),
        _ => Ground { roofed: true, ..floor(INDOORS, Art::Tiles) },
    }
}

/// Half the width of the square, in the middle of the cell, that a walker must keep out of.
pub(super) fn obstacle(cell: IVec2) -> Option<f64> {
    match symbol(cell) {
        b'L' | b'l' | b'Y' | b'*' => Some(0.1),
        b'~' | b'G' | b'S' => Some(0.5),
        _ => ground(cell).top.is_none().then_some(0.5),
    }
}
