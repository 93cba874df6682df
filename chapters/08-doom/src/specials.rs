//! What a line's special does, by the numbers of Doom and of Boom, which added those from 142 on.
//! Speeds, keys and changes of picture are ignored. Exits, lights and crushers do nothing.

/// What happens to a sector. The lowest, the highest and the next are among its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Action {
    OpenDoor,
    ShutDoor,
    CeilingToHighest,
    Lift,
    /// In Doom it never stops. Here it goes to the top, and from then on is a lift.
    EndlessLift,
    FloorToLowest,
    /// And so much above it.
    FloorToHighest(i16),
    FloorDownToNext,
    FloorUpToNext,
    /// To the lowest ceiling, and so much below it.
    FloorToCeiling(i16),
    FloorBy(i16),
    /// By the height of the shortest lower texture round it.
    FloorUpByTexture,
    /// Each step is so much above the last.
    Stairs(i16),
    /// A pillar sinks and the moat round it rises, to the floor beyond.
    Donut,
}

/// Where a teleporter leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// To a thing in the sector with its tag.
    Thing,
    /// Out of the front of another line with its tag, or out of the back.
    LineFront,
    LineBack,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Teleport {
    pub(crate) exit: Exit,
    /// It is used, and not crossed.
    pub(crate) is_switch: bool,
    pub(crate) repeats: bool,
}

/// From here on, Boom's specials are sets of bits.
const GENERAL: i16 = 0x3000;

pub(crate) fn action(special: i16) -> Option<Action> {
    use Action::*;
    Some(match special {
        GENERAL.. => return general(special),
        _ if is_handle(special) => OpenDoor,
        2 | 4 | 29 | 46 | 61 | 63 | 86 | 90 | 99 | 103 | 105 | 106 | 108 | 109 => OpenDoor,
        111 | 112 | 114 | 115 | 133..=137 => OpenDoor,
        3 | 16 | 42 | 50 | 75 | 76 | 107 | 110 | 113 | 116 | 175 | 196 => ShutDoor,
        40 | 151 | 166 | 186 => CeilingToHighest,
        10 | 21 | 62 | 88 | 120..=123 => Lift,
        53 | 87 | 162 | 181 => EndlessLift,
        23 | 37 | 38 | 60 | 82 | 84 | 159 | 177 => FloorToLowest,
        19 | 45 | 83 | 102 => FloorToHighest(0),
        36 | 70 | 71 | 98 => FloorToHighest(8),
        219..=222 => FloorDownToNext,
        18 | 20 | 22 | 47 | 68 | 69 | 95 | 119 | 128..=132 => FloorUpToNext,
        5 | 24 | 64 | 91 | 101 => FloorToCeiling(0),
        55 | 56 | 65 | 94 => FloorToCeiling(8),
        15 | 58 | 59 | 66 | 92 | 93 | 143 | 148 | 160 | 161 | 179 | 180 => FloorBy(24),
        14 | 67 | 144 | 149 => FloorBy(32),
        140 | 142 | 147 | 178 => FloorBy(512),
        30 | 96 | 158 | 176 => FloorUpByTexture,
        7 | 8 | 256 | 258 => Stairs(8),
        100 | 127 | 257 | 259 => Stairs(16),
        9 | 146 | 155 | 191 => Donut,
        _ => return None,
    })
}

fn general(special: i16) -> Option<Action> {
    use Action::*;
    let bits = |lowest: u32, count: u32| special as usize >> lowest & ((1 << count) - 1);
    let sign = |bit: u32| if bits(bit, 1) == 1 { 1 } else { -1 };
    Some(match special {
        ..0x3400 => Stairs(sign(8) * [4, 8, 16, 24][bits(6, 2)]),
        0x3400..0x3800 if bits(8, 2) == 3 => EndlessLift,
        0x3400..0x3800 => Lift,
        0x3c00..0x4000 if bits(6, 1) == 1 => ShutDoor,
        0x3800..0x4000 => OpenDoor,
        0x4000..0x6000 if sign(6) > 0 && bits(7, 3) == 0 => CeilingToHighest,
        0x4000..0x6000 => return None,
        _ => match (bits(7, 3), sign(6)) {
            (0, _) => FloorToHighest(0),
            (1, _) => FloorToLowest,
            (2, 1) => FloorUpToNext,
            (2, _) => FloorDownToNext,
            (3 | 4, _) => FloorToCeiling(0),
            (5, 1) => FloorUpByTexture,
            (5, _) => return None,
            (6, sign) => FloorBy(24 * sign),
            (_, sign) => FloorBy(32 * sign),
        },
    })
}

/// Whether it moves the sector behind its line, whatever its tag.
pub(crate) fn is_handle(special: i16) -> bool {
    matches!(special, 1 | 26..=28 | 31..=34 | 117 | 118) || special >= GENERAL && special & 6 == 6
}

/// Those that only take monsters are none to us.
pub(crate) fn teleport(special: i16) -> Option<Teleport> {
    let (exit, is_switch) = match special {
        39 | 97 | 207 | 208 => (Exit::Thing, false),
        174 | 195 | 209 | 210 => (Exit::Thing, true),
        243 | 244 => (Exit::LineFront, false),
        262 | 263 => (Exit::LineBack, false),
        _ => return None,
    };
    Some(Teleport { exit, is_switch, repeats: matches!(special, 97 | 195 | 208 | 210 | 244 | 263) })
}

/// What the death of a map's bosses does to the sectors with this tag.
pub(crate) fn victory(map: &str, tag: i16) -> Option<Action> {
    match (map, tag) {
        ("E1M8" | "E4M8" | "MAP07", 666) => Some(Action::FloorToLowest),
        ("MAP07", 667) => Some(Action::FloorUpByTexture),
        (_, 666) => Some(Action::OpenDoor),
        _ => None,
    }
}
