//! Maps that are arrays of records: Doom's, and Hexen's, whose lines and things are longer.

use crate::directory::{Lump, MOST_RECORDS, name, short};
use crate::hexen::{self, Call, Mark, Trigger};
use crate::{Level, Line, Sector, Side, Thing, Wad};

/// The lumps that may follow a map's name.
const PARTS: [&str; 12] = [
    "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT",
    "BLOCKMAP", "BEHAVIOR", "SCRIPTS",
];

/// `rest` are the lumps after the map's name.
pub(crate) fn read(wad: &Wad, rest: &[Lump]) -> Result<Level, String> {
    let parts = rest.iter().take_while(|lump| PARTS.contains(&&*lump.name));
    let part = |name: &str| parts.clone().find(|lump| lump.name == name).map(|it| wad.bytes(it));
    let records = |name: &str, size: usize| {
        let bytes = part(name).ok_or_else(|| format!("it has no {name} lump"))?;
        match bytes.len() % size {
            _ if bytes.len() / size > MOST_RECORDS => {
                Err(format!("{name} has more than the limit of {MOST_RECORDS} records"))
            }
            0 => Ok(Vec::from_iter(bytes.chunks(size))),
            _ => Err(format!("{name} has {} bytes, and a record has {size}", bytes.len())),
        }
    };
    // Nothing but this lump tells the two formats apart.
    let scripts = part("BEHAVIOR");
    let is_hexen = scripts.is_some();
    let sectors = Vec::from_iter(records("SECTORS", 26)?.into_iter().map(sector));
    let (vertices, sides) = (records("VERTEXES", 4)?, records("SIDEDEFS", 30)?);
    let lines = records("LINEDEFS", if is_hexen { 16 } else { 14 })?;
    let things = records("THINGS", if is_hexen { 20 } else { 10 })?;

    let mut level = Level { sectors, ..Level::default() };
    for (number, record) in lines.iter().enumerate() {
        let fields = if is_hexen { hexen_line(record) } else { numbers(record) };
        let line = line(fields, &vertices, &sides, level.sectors.len());
        level.lines.push(line.map_err(|what| lacks(number, &what))?);
    }
    level.things = things.iter().copied().map(if is_hexen { hexen_thing } else { thing }).collect();
    if let Some(scripts) = scripts {
        let calls = Vec::from_iter(lines.into_iter().map(call));
        hexen::translate(&mut level, &calls, &Vec::from_iter(things.into_iter().map(mark)));
        hexen::leave_out_scripts(&mut level, scripts);
    }
    Ok(level)
}

pub(crate) fn lacks(line: usize, what: &str) -> String {
    format!("line {line} refers to {what}, which does not exist")
}

/// The first so many 16-bit numbers of a record.
fn numbers<const N: usize>(record: &[u8]) -> [i16; N] {
    std::array::from_fn(|n| short(record, 2 * n).unwrap_or(0))
}

fn sector(record: &[u8]) -> Sector {
    let [light, _, tag] = numbers(&record[20..]);
    Sector { heights: numbers(record), flats: [4, 12].map(|at| name(&record[at..])), light, tag }
}

fn thing(record: &[u8]) -> Thing {
    let [x, y, angle, kind, flags] = numbers(record);
    Thing { at: [x, y], angle, kind, flags: flags as u16 }
}

/// The error names what is missing.
fn line(
    [from, to, flags, special, tag, front, back]: [i16; 7],
    vertices: &[&[u8]],
    sides: &[&[u8]],
    sectors: usize,
) -> Result<Line, String> {
    let index = |number: i16| usize::from(number as u16);
    let vertex =
        |n: usize| vertices.get(n).map(|it| numbers(it)).ok_or_else(|| format!("vertex {n}"));
    let side = |n: usize| {
        if n == 0xffff {
            return Ok(None);
        }
        let record = sides.get(n).ok_or_else(|| format!("side {n}"))?;
        let sector = index(numbers::<1>(&record[28..])[0]);
        if sector >= sectors {
            return Err(format!("sector {sector}"));
        }
        let texture = |at: usize| Some(name(&record[at..])).filter(|it| !matches!(&**it, "" | "-"));
        Ok(Some(Side { sector, textures: [4, 20, 12].map(texture), offset: numbers(record) }))
    };
    Ok(Line {
        ends: [vertex(index(from))?, vertex(index(to))?],
        sides: [side(index(front))?, side(index(back))?],
        flags: flags as u16,
        special,
        tag,
    })
}

/// The fields of Doom's record, with no special yet.
fn hexen_line(record: &[u8]) -> [i16; 7] {
    let [from, to, flags, _, _, _, front, back] = numbers(record);
    // Nine flags are Doom's. The top two are ZDoom's, and both stop a player.
    [from, to, flags & 0x1ff | i16::from(flags >> 14 != 0), 0, 0, front, back]
}

fn call(line: &[u8]) -> Call {
    let trigger = match line[5] >> 2 & 7 {
        0 => Trigger::Crossing,
        2 | 5 => Trigger::Others,
        _ => Trigger::Use,
    };
    let arguments = [7, 8, 9].map(|at| line[at].into());
    Call { special: line[6].into(), arguments, trigger, repeats: line[5] & 2 > 0 }
}

fn hexen_thing(record: &[u8]) -> Thing {
    let [_, x, y, _, angle, kind, flags] = numbers(record);
    // Hexen marks what a game for one player has, and Doom what it has not.
    let several = if flags & 0x100 == 0 { 16 } else { 0 };
    Thing { at: [x, y], angle, kind, flags: flags as u16 & 15 | several }
}

fn mark(thing: &[u8]) -> Mark {
    let [id] = numbers(thing);
    Mark { id: id.into(), special: thing[14].into(), argument: thing[15].into() }
}
