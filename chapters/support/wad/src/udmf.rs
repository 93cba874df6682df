//! The meaning of a map in UDMF 1.1, with ZDoom's offsets and light. Other keys are passed over.

use crate::binary::lacks;
use crate::directory::{Lump, MOST_RECORDS};
use crate::extras::split;
use crate::hexen::{self, Call, EXTRA_FLOORS, Mark, SLOPES, SPECIALS, Trigger};
use crate::textmap::{Block, Scanner};
use crate::{Level, Line, Sector, Side, Thing, Trim, Wad};

/// Of any kind, known or not.
const MOST_BLOCKS: usize = 1 << 20;
/// Of a coordinate or an offset.
const FARTHEST: f64 = 262_144.0;

const STRETCHED: &str = "the scaling and turning of pictures";
const TINTED: &str = "coloured light";

/// What is not drawn: its block, how its keys start, their default, and its name.
const UNREAD: [(&str, &str, f64, &str); 16] = [
    ("vertex", "zfloor", f64::NAN, SLOPES),
    ("vertex", "zceiling", f64::NAN, SLOPES),
    ("sector", "floorplane_", 0.0, SLOPES),
    ("sector", "ceilingplane_", 0.0, SLOPES),
    ("sector", "xscale", 1.0, STRETCHED),
    ("sector", "yscale", 1.0, STRETCHED),
    ("sector", "rotation", 0.0, STRETCHED),
    ("sector", "lightcolor", 0xff_ffff as f64, TINTED),
    ("sector", "fadecolor", 0.0, TINTED),
    ("sidedef", "scale", 1.0, STRETCHED),
    ("sidedef", "wrapmidtex", 0.0, "the tiling of gratings"),
    ("linedef", "wrapmidtex", 0.0, "the tiling of gratings"),
    ("linedef", "alpha", 1.0, "translucency"),
    ("linedef", "translucent", 0.0, "translucency"),
    ("linedef", "midtex3d", 0.0, EXTRA_FLOORS),
    ("thing", "scale", 1.0, STRETCHED),
];

const LINE_FLAGS: [(&str, u16); 11] = [
    ("blocking", Line::BLOCKS),
    ("blockplayers", Line::BLOCKS),
    ("blockeverything", Line::BLOCKS),
    ("blockmonsters", 2),
    ("twosided", Line::TWO_SIDED),
    ("dontpegtop", Line::UPPER_UNPEGGED),
    ("dontpegbottom", Line::LOWER_UNPEGGED),
    ("secret", 32),
    ("blocksound", 64),
    ("dontdraw", 128),
    ("mapped", 256),
];

const THING_FLAGS: [(&str, u16); 6] =
    [("skill1", 1), ("skill2", 1), ("skill3", 2), ("skill4", 4), ("skill5", 4), ("ambush", 8)];

type Result<T> = std::result::Result<T, String>;

/// Blocks come in any order, so lines are only joined up at the end.
#[derive(Default)]
struct Draft {
    level: Level,
    namespace: Option<String>,
    vertices: Vec<[f64; 2]>,
    sides: Vec<LooseSide>,
    lines: Vec<LooseLine>,
    marks: Vec<Mark>,
}

struct LooseSide {
    side: Side,
    sector: i32,
    offsets: [[f64; 2]; 3],
    light: Light,
}

struct LooseLine {
    ends: [i32; 2],
    sides: [i32; 2],
    flags: u16,
    id: i32,
    call: Call,
}

/// A surface's own light, and whether that takes the place of its sector's.
#[derive(Clone, Copy)]
struct Light(i32, bool);

impl Light {
    fn read(block: &Block, key: &str, is_absolute: &str) -> Result<Self> {
        Ok(Self(block.integer(key)?.clamp(-255, 255), block.flag(is_absolute)?))
    }

    fn beyond(self, sector: &Sector) -> i32 {
        if self.1 { self.0 - i32::from(sector.light) } else { self.0 }
    }
}

/// `rest` are the lumps after the map's name.
pub(crate) fn read(wad: &Wad, rest: &[Lump]) -> Result<Level> {
    let (mut scanner, mut draft) = (Scanner::new(wad.bytes(&rest[0]))?, Draft::default());
    let mut blocks = 0;
    while let Some(block) = scanner.block()? {
        blocks += 1;
        if blocks > MOST_BLOCKS {
            return Err(format!("TEXTMAP has more than the limit of {MOST_BLOCKS} blocks"));
        }
        draft.add(&block)?;
    }
    let mut level = draft.finish()?;
    let mut own = rest.iter().take_while(|it| it.name != "ENDMAP" && it.file == rest[0].file);
    if let Some(scripts) = own.find(|lump| lump.name == "BEHAVIOR") {
        hexen::leave_out_scripts(&mut level, wad.bytes(scripts));
    }
    Ok(level)
}

fn flags(block: &Block, table: &[(&str, u16)]) -> Result<u16> {
    table.iter().try_fold(0, |all, &(key, bit)| Ok(if block.flag(key)? { all | bit } else { all }))
}

fn within_limit(block: &Block, key: &str, number: f64) -> Result<f64> {
    if number.abs() > FARTHEST {
        return Err(block.complain(&format!("{key} is beyond the limit of {FARTHEST}")));
    }
    Ok(number)
}

fn point(block: &Block) -> Result<[f64; 2]> {
    let [x, y] = ["x", "y"].map(|key| within_limit(block, key, block.needed(key)?));
    Ok([x?, y?])
}

fn offset(block: &Block, keys: [&str; 2]) -> Result<[f64; 2]> {
    let [x, y] = keys.map(|key| within_limit(block, key, block.number(key, 0.0)?));
    Ok([x?, y?])
}

fn side(block: &Block) -> Result<LooseSide> {
    let [upper, middle, lower] = ["texturetop", "texturemiddle", "texturebottom"]
        .map(|key| block.name(key).map(|name| name.filter(|it| !matches!(&**it, "" | "-"))));
    let (shared, rest) = split(offset(block, ["offsetx", "offsety"])?);
    let own = |keys| offset(block, keys).map(|[x, y]| [x + rest[0], y + rest[1]]);
    Ok(LooseSide {
        side: Side { sector: 0, textures: [upper?, middle?, lower?], offset: shared },
        sector: block.needed("sector")? as i32,
        offsets: [
            own(["offsetx_top", "offsety_top"])?,
            own(["offsetx_mid", "offsety_mid"])?,
            own(["offsetx_bottom", "offsety_bottom"])?,
        ],
        light: Light::read(block, "light", "lightabsolute")?,
    })
}

fn line(block: &Block) -> Result<LooseLine> {
    let trigger = if block.flag("playercross")? || block.flag("anycross")? {
        Trigger::Crossing
    } else if block.flag("playeruse")? || block.flag("playerpush")? || block.flag("impact")? {
        Trigger::Use
    } else {
        Trigger::Others
    };
    let arguments = [block.integer("arg0")?, block.integer("arg1")?, block.integer("arg2")?];
    let (special, repeats) = (block.integer("special")?, block.flag("repeatspecial")?);
    Ok(LooseLine {
        ends: [block.needed("v1")? as i32, block.needed("v2")? as i32],
        sides: [block.needed("sidefront")? as i32, block.number("sideback", -1.0)? as i32],
        flags: flags(block, &LINE_FLAGS)?,
        id: block.integer("id")?.max(0),
        call: Call { special, arguments, trigger, repeats },
    })
}

/// The error names what is missing.
fn find<'a, T>(list: &'a [T], index: i32, what: &str) -> Result<&'a T> {
    usize::try_from(index).ok().and_then(|it| list.get(it)).ok_or_else(|| format!("{what} {index}"))
}

impl Draft {
    fn add(&mut self, block: &Block) -> Result<()> {
        match &*block.kind {
            "" => self.namespace = block.name("namespace")?.or(self.namespace.take()),
            "vertex" => self.vertices.push(point(block)?),
            "sidedef" => self.sides.push(side(block)?),
            "linedef" => self.lines.push(line(block)?),
            "sector" => self.add_sector(block)?,
            "thing" => self.add_thing(block)?,
            _ => return Ok(()),
        }
        for (kind, keys, usual, what) in UNREAD {
            if kind == block.kind && block.departs(keys, usual) {
                self.level.leave_out(what);
            }
        }
        let Self { level, vertices, sides, lines, marks, .. } = self;
        let counts = [vertices.len(), sides.len(), lines.len(), marks.len(), level.sectors.len()];
        if counts.iter().any(|&count| count > MOST_RECORDS) {
            let kind = &block.kind;
            return Err(format!("TEXTMAP has more than the limit of {MOST_RECORDS} {kind} blocks"));
        }
        Ok(())
    }

    fn add_sector(&mut self, block: &Block) -> Result<()> {
        let flat = |key| block.name(key).map(|name| name.unwrap_or_else(|| "-".into()));
        let (heights, rest) = split(offset(block, ["heightfloor", "heightceiling"])?);
        if rest.iter().any(|rest| rest.abs() > 1.0) {
            self.level.leave_out("heights beyond 32768");
        }
        let sector = Sector {
            heights,
            flats: [flat("texturefloor")?, flat("textureceiling")?],
            light: block.number("lightlevel", 160.0)? as i16,
            tag: block.integer("id")? as i16,
        };
        let trim = |keys, light, is_absolute| -> Result<Trim> {
            let light = Light::read(block, light, is_absolute)?.beyond(&sector);
            Ok(Trim { offset: offset(block, keys)?, light })
        };
        self.level.extras.flats.push([
            trim(["xpanningfloor", "ypanningfloor"], "lightfloor", "lightfloorabsolute")?,
            trim(["xpanningceiling", "ypanningceiling"], "lightceiling", "lightceilingabsolute")?,
        ]);
        self.level.sectors.push(sector);
        Ok(())
    }

    fn add_thing(&mut self, block: &Block) -> Result<()> {
        let Ok(kind) = i16::try_from(block.needed("type")? as i32) else {
            self.level.leave_out("things of kinds over 32767");
            return Ok(());
        };
        let (at, rest) = split(point(block)?);
        let flags = flags(block, &THING_FLAGS)? | if block.flag("single")? { 0 } else { 16 };
        let angle = (block.integer("angle")? % 360) as i16;
        self.level.things.push(Thing { at, angle, kind, flags });
        self.level.extras.places.push(rest);
        let [id, special, argument] = ["id", "special", "arg0"].map(|key| block.integer(key));
        self.marks.push(Mark { id: id?, special: special?, argument: argument? });
        Ok(())
    }

    fn finish(mut self) -> Result<Level> {
        for number in 0..self.lines.len() {
            self.join(number).map_err(|what| lacks(number, &what))?;
        }
        let Self { mut level, lines, marks, namespace, .. } = self;
        let is_dooms: fn(i32) -> bool = match namespace.as_deref() {
            None | Some("DOOM" | "ZDOOMTRANSLATED") => |special| special >> 15 == 0,
            // These games took Doom's first specials over, and gave later numbers to their own.
            Some("HERETIC" | "STRIFE") => |special| matches!(special, 0..=98 | 101..=104),
            Some(_) => {
                let calls = Vec::from_iter(lines.iter().map(|line| line.call));
                hexen::translate(&mut level, &calls, &marks);
                return Ok(level);
            }
        };
        for (number, LooseLine { id, call, .. }) in lines.into_iter().enumerate() {
            // The tag should be in both, but editors write only one or the other.
            let tag = if call.arguments[0] == 0 { id } else { call.arguments[0] };
            level.lines[number].tag = tag as i16;
            if is_dooms(call.special) {
                level.lines[number].special = call.special as i16;
            } else {
                level.leave_out(SPECIALS);
            }
        }
        Ok(level)
    }

    /// Adds a line to the level, with no special yet. The error names what is missing.
    fn join(&mut self, number: usize) -> Result<()> {
        let LooseLine { ends, sides, flags, .. } = self.lines[number];
        let [from, to] = ends.map(|end| find(&self.vertices, end, "vertex").copied().map(split));
        let (from, to) = (from?, to?);
        let mut line = Line { ends: [from.0, to.0], flags, ..Line::default() };
        let mut trims = [[Trim::default(); 3]; 2];
        for (n, index) in sides.into_iter().enumerate().filter(|&(_, index)| index != -1) {
            let LooseSide { side, sector, offsets, light } = find(&self.sides, index, "side")?;
            let light = light.beyond(find(&self.level.sectors, *sector, "sector")?);
            line.sides[n] = Some(Side { sector: *sector as usize, ..side.clone() });
            trims[n] = offsets.map(|offset| Trim { offset, light });
        }
        self.level.lines.push(line);
        self.level.extras.ends.push([from.1, to.1]);
        self.level.extras.walls.push(trims);
        Ok(())
    }
}
