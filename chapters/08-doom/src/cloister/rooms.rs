//! From rooms that are laid over each other like sheets of paper, to lines between sectors.

use glam::{DVec2, IVec2};
use span_wad::{Line, Sector, Side};
use std::collections::BTreeSet;

/// A polygon of the plan. Its edges may run along those of others, but must not cross them.
#[derive(Clone)]
pub(super) struct Room {
    pub(super) corners: Vec<[i32; 2]>,
    /// Without one, it is solid.
    pub(super) sector: Option<Sector>,
    /// Its own solid walls, as seen from inside.
    pub(super) walls: &'static str,
    /// What its neighbours see of it: above it, below it, or if it is solid, all of it.
    pub(super) outside: [&'static str; 2],
    /// Of the lines round it.
    pub(super) special: i16,
}

/// A texture with holes that hangs between two corners, and whether it can be walked through.
pub(super) type Screen = ([[i32; 2]; 2], &'static str, bool);

impl Room {
    fn edges(&self) -> impl Iterator<Item = [IVec2; 2]> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(&from, &to)| [from.into(), to.into()])
    }

    fn holds(&self, at: DVec2) -> bool {
        let is_crossed = |[from, to]: [DVec2; 2]| {
            (from.y <= 0.0) != (to.y <= 0.0) && (from.perp_dot(to) > 0.0) == (from.y < to.y)
        };
        self.edges().filter(|ends| is_crossed(ends.map(|end| end.as_dvec2() - at))).count() % 2 == 1
    }
}

/// Every edge, cut wherever a corner lies on it.
fn edges(rooms: &[Room], screens: &[Screen]) -> BTreeSet<[[i32; 2]; 2]> {
    let ends = screens.iter().flat_map(|screen| &screen.0);
    let corners = BTreeSet::from_iter(rooms.iter().flat_map(|room| &room.corners).chain(ends));
    let mut edges = BTreeSet::new();
    for [from, to] in rooms.iter().flat_map(Room::edges) {
        let is_on = |at: IVec2| (from - at).perp_dot(to - at) == 0 && (from - at).dot(to - at) <= 0;
        let stops = Vec::from_iter(corners.iter().filter(|&&&at| is_on(at.into())));
        edges.extend(stops.windows(2).map(|pair| [**pair[0], **pair[1]]));
    }
    edges
}

/// Room n is sector n. Where rooms overlap, the last one counts.
pub(super) fn lines(rooms: &[Room], screens: &[Screen]) -> Vec<Line> {
    let room_at = |at: DVec2| rooms.iter().rposition(|room| room.holds(at));
    let is_open = |room: Option<usize>| room.is_some_and(|n| rooms[n].sector.is_some());
    let line = |mut ends: [[i32; 2]; 2]| {
        let screen = screens.iter().find(|screen| screen.0 == ends);
        let [from, to] = ends.map(|end| IVec2::from(end).as_dvec2());
        let right = -(to - from).normalize().perp() / 4.0;
        let mut both = [right, -right].map(|aside| room_at(from.midpoint(to) + aside));
        // A door is behind its lines, and so is whatever is solid.
        if !is_open(both[0]) || (is_open(both[1]) && both[0].is_some_and(|n| rooms[n].special > 0))
        {
            (ends, both) = ([ends[1], ends[0]], [both[1], both[0]]);
        }
        (is_open(both[0]) && both[0] != both[1]).then(|| line(ends, both, screen, rooms))
    };
    edges(rooms, screens).into_iter().filter_map(line).collect()
}

fn line(
    ends: [[i32; 2]; 2],
    both: [Option<usize>; 2],
    screen: Option<&Screen>,
    rooms: &[Room],
) -> Line {
    let open = both.map(|room| room.filter(|&n| rooms[n].sector.is_some()));
    let special = open[1].map_or(0, |behind| rooms[behind].special);
    let side = |n: usize| {
        let (own, other) = (open[n]?, both[1 - n].map(|other| &rooms[other]));
        let textures = match other {
            Some(Room { sector: Some(_), outside: [above, below], .. }) => {
                [Some(*above), screen.map(|screen| screen.1), Some(*below)]
            }
            _ => [None, Some(other.map_or(rooms[own].walls, |solid| solid.outside[0])), None],
        };
        // Measured along the map, so that a texture runs on from one line to the next.
        let [from, to] = [ends[n], ends[1 - n]].map(|end| IVec2::from(end).as_dvec2());
        let banners = if textures[1] == Some("TOWER") { 32.0 } else { 0.0 };
        let along = (from.dot((to - from).normalize()) + banners).rem_euclid(128.0) as i16;
        // Doors, windows and arches are all this wide, and their pictures must fit them.
        let offset = [if from.distance(to) == 64.0 { 0 } else { along }, 0];
        Some(Side { sector: own, textures: textures.map(|it| it.map(String::from)), offset })
    };
    let flags = match (open[1], screen) {
        (None, _) if rooms[open[0].unwrap_or(0)].special > 0 => Line::LOWER_UNPEGGED,
        (None, _) => 0,
        _ if special > 0 => Line::TWO_SIDED,
        (_, Some((.., false))) => Line::TWO_SIDED | Line::UPPER_UNPEGGED | Line::BLOCKS,
        _ => Line::TWO_SIDED | Line::UPPER_UNPEGGED,
    };
    Line {
        ends: ends.map(|end| end.map(|n| n as i16)),
        sides: [side(0), side(1)],
        flags,
        special,
        tag: 0,
    }
}
