//! Doors, lifts, floors and stairs that move: a sector, one of whose heights changes.

use crate::World;
use crate::goals::{Goal, Goals};
use crate::walk::{HEIGHT, HIGHEST_STEP};
use crate::world::{CEILING, FLOOR};
use span_wad::Level;
use std::collections::BTreeMap;

const UNITS_A_SECOND: f64 = 140.0;
/// In seconds, at the bottom.
const LIFT_WAITS: f64 = 3.0;

// ANCHOR: mover
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mover {
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) returns: bool,
}

impl Mover {
    /// The seconds from being set off to coming to rest.
    pub(crate) fn duration(&self) -> f64 {
        let one_way = (self.to - self.from).abs() / UNITS_A_SECOND;
        if self.returns { 2.0 * one_way + LIFT_WAITS } else { one_way }
    }

    fn height(&self, seconds: f64) -> f64 {
        let seconds = if self.returns { seconds.min(self.duration() - seconds) } else { seconds };
        let reach = UNITS_A_SECOND * seconds.max(0.0);
        self.from + (self.to - self.from).clamp(-reach, reach)
    }
}
// ANCHOR_END: mover

/// By sector and then `FLOOR` or `CEILING`: its latest mover, and the seconds since that set off.
pub(crate) type Moved = BTreeMap<(usize, usize), (Mover, f64)>;

/// All that can move in a level.
#[derive(Clone, Debug)]
pub(crate) struct Movers {
    /// Each sector's heights as the level begins.
    pub(crate) at_first: Vec<[f64; 2]>,
    /// For a sector that moves, the end and the mover of the first line that moves it.
    pub(crate) usual: BTreeMap<usize, (usize, Mover)>,
    pub(crate) goals: Goals,
    /// By sector.
    doors_and_lifts: BTreeMap<usize, Vec<Goal>>,
}

impl Movers {
    pub(crate) fn new(level: &Level, goals: Goals) -> Self {
        let at_first = Vec::from_iter(level.sectors.iter().map(|it| it.heights.map(f64::from)));
        let (mut usual, mut doors_and_lifts) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for goal in goals.lists.iter().flatten().filter(|goal| !goal.shuts) {
            if let Some(mover) = mover(goal, at_first[goal.sector][goal.end]) {
                usual.entry(goal.sector).or_insert((goal.end, mover));
            }
            if goal.end == CEILING || goal.returns {
                doors_and_lifts.entry(goal.sector).or_default().push(*goal);
            }
        }
        Self { at_first, usual, goals, doors_and_lifts }
    }

    /// Sets off each floor or ceiling that is at rest, and not yet at its goal.
    pub(crate) fn set_off<'a>(&self, moved: &mut Moved, goals: impl IntoIterator<Item = &'a Goal>) {
        for goal in goals {
            let from = match moved.get(&(goal.sector, goal.end)) {
                None => self.at_first[goal.sector][goal.end],
                Some((last, since)) if *since < last.duration() => continue,
                Some((last, _)) => {
                    if last.returns {
                        last.from
                    } else {
                        last.to
                    }
                }
            };
            moved.extend(mover(goal, from).map(|mover| ((goal.sector, goal.end), (mover, 0.0))));
        }
    }

    /// Forgets whatever has come to rest where it began.
    pub(crate) fn pass_time(&self, moved: &mut Moved, seconds: f64) {
        moved.retain(|&(sector, end), (mover, since)| {
            *since = (*since + seconds).min((mover.duration() * 100.0).ceil() / 100.0 + 0.01);
            *since < mover.duration() || mover.height(*since) != self.at_first[sector][end]
        });
    }
}

fn mover(&Goal { to, rises, returns, .. }: &Goal, from: f64) -> Option<Mover> {
    (to != from && (to > from) == rises).then_some(Mover { from, to, returns })
}

impl World {
    /// Puts each floor and ceiling where it is by now.
    pub(crate) fn set_movers(&mut self, moved: &Moved) {
        for (room, heights) in self.rooms.iter_mut().zip(&self.movers.at_first) {
            room.heights = *heights;
        }
        for (&(sector, end), (mover, since)) in moved {
            self.rooms[sector].heights[end] = mover.height(*since);
        }
    }

    /// How a sector makes way for someone whose feet are at this height. A door or a lift just
    /// works, for its switch may take a gun or a key. What has shut or risen goes back, for the
    /// fight that would undo it is never fought.
    pub(crate) fn ways_past(&self, sector: usize, feet: f64) -> Vec<Goal> {
        let mut goals = self.movers.doors_and_lifts.get(&sector).cloned().unwrap_or_default();
        let [floor, ceiling] = self.rooms[sector].heights;
        if floor - feet > HIGHEST_STEP || ceiling - floor < HEIGHT {
            goals.extend([FLOOR, CEILING].map(|end| {
                let (to, rises) = (self.movers.at_first[sector][end], end == CEILING);
                Goal { sector, end, to, rises, returns: end == FLOOR, shuts: false }
            }));
        }
        goals
    }
}
