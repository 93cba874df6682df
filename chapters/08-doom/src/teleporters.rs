//! Lines that take you somewhere else.

use crate::specials::{self, Exit, Teleport};
use crate::world::place;
use glam::DVec2;
use span_wad::Level;
use std::collections::BTreeMap;

/// The kind of thing that marks where a teleporter leads.
const LANDING: i16 = 14;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Teleporter {
    pub(crate) kind: Teleport,
    to: Destination,
}

#[derive(Clone, Copy, Debug)]
enum Destination {
    /// A place, and the angle to face.
    Spot(DVec2, f64),
    /// The ends of the teleporter's own line, and those that they lead to.
    Line([DVec2; 2], [DVec2; 2]),
}

impl Teleporter {
    /// The place and the angle after it, from those before.
    pub(crate) fn carry(&self, at: DVec2, angle: f64) -> (DVec2, f64) {
        match self.to {
            Destination::Spot(at, angle) => (at, angle),
            Destination::Line([a, b], [c, d]) => {
                let share = ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
                let turn = libm::atan2((d - c).perp_dot(b - a), (d - c).dot(b - a));
                // Clear of the line, which may lead back.
                let beyond = -0.1 * (d - c).normalize().perp();
                (c.lerp(d, share) + beyond, angle + turn.to_degrees())
            }
        }
    }
}

/// By line, those that lead anywhere.
pub(crate) fn teleporters(
    level: &Level,
    sector_at: impl Fn(DVec2) -> usize,
) -> BTreeMap<usize, Teleporter> {
    let ends = |line: usize| level.ends(line).map(place);
    let has_length = |line: &usize| ends(*line)[0].distance(ends(*line)[1]) > 1e-3;
    let (mut landings, mut lines) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for thing in (0..level.things.len()).filter(|&it| level.things[it].kind == LANDING) {
        // Doom takes the first thing of the first sector.
        let sector = sector_at(place(level.place(thing)));
        let first = landings.entry(level.sectors[sector].tag).or_insert((sector, thing));
        *first = (sector, thing).min(*first);
    }
    for line in (0..level.lines.len()).filter(|&it| level.lines[it].sides[1].is_some()) {
        lines.entry(level.lines[line].tag).or_default().extend(Some(line).filter(has_length));
    }
    let teleporter = |line: usize| {
        let (kind, tag) = (specials::teleport(level.lines[line].special)?, level.lines[line].tag);
        let tag = Some(tag).filter(|&tag| tag != 0);
        let to = if kind.exit == Exit::Thing {
            let thing = level.destination(line).or_else(|| Some(landings.get(&tag?)?.1))?;
            Destination::Spot(place(level.place(thing)), level.things[thing].angle.into())
        } else {
            let [from, to] = ends(*lines.get(&tag?)?.iter().find(|&&other| other != line)?);
            let exit = if kind.exit == Exit::LineFront { [to, from] } else { [from, to] };
            Destination::Line(ends(line), exit)
        };
        Some((line, Teleporter { kind, to }))
    };
    let mut teleporters = BTreeMap::new();
    teleporters.extend((0..level.lines.len()).filter(has_length).filter_map(teleporter));
    teleporters
}
