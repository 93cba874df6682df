//! Hexen's specials, which most UDMF maps use too. One that Doom has as well gets Doom's number,
//! and the rest are left out.

use crate::Level;
use std::collections::BTreeMap;

pub(crate) const SLOPES: &str = "slopes";
pub(crate) const EXTRA_FLOORS: &str = "3D floors";
pub(crate) const SPECIALS: &str = "specials that Doom does not have";
const SCRIPTS: &str = "scripts";

const TELEPORTS: [i32; 3] = [70, 71, 154];
/// The kinds of thing that are made for teleporters to lead to.
const LANDINGS: [i16; 3] = [14, 9043, 9044];

/// A line's special.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub(crate) special: i32,
    /// The first of its five. For most specials, the very first is a tag.
    pub(crate) arguments: [i32; 3],
    pub(crate) trigger: Trigger,
    pub(crate) repeats: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trigger {
    Crossing,
    /// Or a push, or a shot.
    Use,
    /// Only monsters or missiles.
    Others,
}

/// What a thing has beyond Doom's.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) id: i32,
    pub(crate) special: i32,
    /// The first of its five.
    pub(crate) argument: i32,
}

/// There is a call for each of the level's lines, and a mark for each of its things.
pub(crate) fn translate(level: &mut Level, calls: &[Call], marks: &[Mark]) {
    let mut by_id = BTreeMap::new();
    for (index, mark) in marks.iter().enumerate() {
        let kind = level.things[index].kind;
        if LANDINGS.contains(&kind) || !by_id.contains_key(&mark.id) {
            by_id.insert(mark.id, index);
        }
        match kind {
            // A start for arriving from another map is a last resort, like a deathmatch's.
            1 if mark.argument != 0 => level.things[index].kind = 11,
            1500 | 1501 | 1504 | 1505 | 9500..=9503 | 9510 | 9511 => level.leave_out(SLOPES),
            _ if mark.special != 0 => level.leave_out(name_of(mark.special)),
            _ => {}
        }
    }
    for (index, call) in calls.iter().enumerate() {
        let [first, second, third] = call.arguments;
        let is_teleport = TELEPORTS.contains(&call.special);
        let thing = by_id.get(&first).filter(|_| is_teleport && first != 0);
        level.extras.destinations.push(thing.copied());
        let Some(special) = in_doom(call) else {
            level.leave_out(name_of(call.special));
            continue;
        };
        let tag = match call.special {
            71 => third,
            _ if is_teleport => second,
            _ => first,
        };
        (level.lines[index].special, level.lines[index].tag) = (special, tag as i16);
    }
}

/// The special of Doom or Boom that moves the same thing to the same place.
fn in_doom(&Call { special, arguments: [_, _, third], trigger, repeats }: &Call) -> Option<i16> {
    Some(match special {
        // Nothing, and a line that only gives itself a number.
        0 | 121 => 0,
        _ if TELEPORTS.contains(&special) => match (trigger, repeats) {
            (Trigger::Crossing, false) => 39,
            (Trigger::Crossing, true) => 97,
            (Trigger::Use, false) => 174,
            (Trigger::Use, true) => 195,
            (Trigger::Others, _) => 126,
        },
        // Doors. The third argument of a generic one says whether it opens or shuts.
        11..=13 => 61,
        202 if third & 2 == 0 => 61,
        10 | 202 | 249 => 42,
        // Lifts.
        62 | 206 => 62,
        60 | 207 => 87,
        // Floors.
        21 | 241 => 60,
        22 => 222,
        25 | 228 => 69,
        238 => 64,
        240 => 96,
        242 if third == 136 => 70,
        242 => 45,
        250 => 9,
        // Stairs.
        217 if third == 8 => 7,
        217 if third == 16 => 127,
        // Exits.
        243 => 11,
        244 => 51,
        _ => return None,
    })
}

fn name_of(special: i32) -> &'static str {
    match special {
        80..=85 | 226 => SCRIPTS,
        118 | 181 => SLOPES,
        160 => EXTRA_FLOORS,
        _ => SPECIALS,
    }
}

/// Takes the lump `BEHAVIOR`. With no script in it, that is a header and two counts.
pub(crate) fn leave_out_scripts(level: &mut Level, behavior: &[u8]) {
    if behavior.len() > 16 {
        level.leave_out(SCRIPTS);
    }
}
