//! Where each line sends which floors and ceilings, going by the level as it begins.

use crate::specials::{self, Action};
use crate::walk::HEIGHT;
use crate::world::{CEILING, FLOOR};
use span_wad::{Level, Line};
use std::collections::{BTreeMap, BTreeSet};

/// A height for a floor or a ceiling to go to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub(crate) sector: usize,
    /// `FLOOR` or `CEILING`.
    pub(crate) end: usize,
    pub(crate) to: f64,
    /// It only goes there if that is up, or if that is down.
    pub(crate) rises: bool,
    pub(crate) returns: bool,
    /// It leaves no room to stand.
    pub(crate) shuts: bool,
}

/// The goals of a level. Many lines may do the same to the same sectors, and share a list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Goals {
    pub(crate) lists: Vec<Vec<Goal>>,
    list_of_line: Vec<Option<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Tag(i16),
    Sector(usize),
}

/// A line with two sides, as one of its sectors sees it.
#[derive(Clone, Copy)]
struct Border {
    line: usize,
    beyond: usize,
    faces_us: bool,
}

struct Planner<'a> {
    level: &'a Level,
    borders: Vec<Vec<Border>>,
    lower_height: &'a dyn Fn(usize) -> Option<usize>,
    /// The sectors that are part of a staircase, with its rise.
    steps: BTreeSet<(usize, i16)>,
}

impl Goals {
    /// `lower_height` is that of the shorter of a line's lower textures.
    pub(crate) fn new(level: &Level, lower_height: &dyn Fn(usize) -> Option<usize>) -> Self {
        let mut planner =
            Planner { level, borders: borders(level), lower_height, steps: BTreeSet::new() };
        let mut by_tag = BTreeMap::<_, Vec<_>>::new();
        for (index, sector) in level.sectors.iter().enumerate() {
            by_tag.entry(sector.tag).or_default().push(index);
        }
        let (mut goals, mut known) = (Self::default(), BTreeMap::new());
        for line in &level.lines {
            let list = effect(line, level).map(|(action, target)| {
                *known.entry((action, target)).or_insert_with(|| {
                    let sectors = match target {
                        Target::Tag(tag) => by_tag.get(&tag).cloned().unwrap_or_default(),
                        Target::Sector(sector) => vec![sector],
                    };
                    let list = sectors.into_iter().flat_map(|it| planner.goals(action, it));
                    goals.lists.push(list.collect());
                    goals.lists.len() - 1
                })
            });
            goals.list_of_line.push(list);
        }
        goals
    }

    pub(crate) fn of_line(&self, line: usize) -> &[Goal] {
        self.list_of_line[line].map_or(&[], |list| &self.lists[list])
    }
}

fn effect(line: &Line, level: &Level) -> Option<(Action, Target)> {
    let Some(action) = specials::action(line.special) else {
        // Nobody here can kill a boss, so a sector that waits for that moves at a touch.
        let mut tags = line.sides.iter().flatten().map(|side| level.sectors[side.sector].tag);
        return tags.find_map(|tag| Some((specials::victory(&level.name, tag)?, Target::Tag(tag))));
    };
    if specials::is_handle(line.special) || line.tag == 0 {
        return Some((action, Target::Sector(line.sides[1].as_ref()?.sector)));
    }
    Some((action, Target::Tag(line.tag)))
}

fn borders(level: &Level) -> Vec<Vec<Border>> {
    let mut borders = vec![Vec::new(); level.sectors.len()];
    for (line, Line { sides, .. }) in level.lines.iter().enumerate() {
        if let [Some(front), Some(back)] = sides
            && front.sector != back.sector
        {
            borders[front.sector].push(Border { line, beyond: back.sector, faces_us: true });
            borders[back.sector].push(Border { line, beyond: front.sector, faces_us: false });
        }
    }
    borders
}

impl Planner<'_> {
    fn height(&self, sector: usize, end: usize) -> f64 {
        self.level.sectors[sector].heights[end].into()
    }

    fn goal(&self, sector: usize, end: usize, to: f64, rises: bool) -> Goal {
        let to = to.clamp(i16::MIN.into(), i16::MAX.into());
        Goal { sector, end, to, rises, returns: false, shuts: false }
    }

    fn goals(&mut self, action: Action, sector: usize) -> Vec<Goal> {
        match action {
            Action::Stairs(rise) => self.stairs(sector, rise),
            Action::Donut => self.donut(sector).map_or(Vec::new(), Vec::from),
            Action::EndlessLift => {
                let top = self.simple(Action::FloorToHighest(0), sector).filter(|it| it.rises);
                top.into_iter().chain(self.simple(Action::Lift, sector)).collect()
            }
            _ => Vec::from_iter(self.simple(action, sector)),
        }
    }

    /// For an action that moves one thing to one place.
    fn simple(&self, action: Action, sector: usize) -> Option<Goal> {
        let borders = &self.borders[sector];
        let around = |end: usize| borders.iter().map(move |it| self.height(it.beyond, end));
        let [floor, ceiling] = [FLOOR, CEILING].map(|end| self.height(sector, end));
        let lowest = around(FLOOR).fold(floor, f64::min);
        let (end, to, rises) = match action {
            Action::OpenDoor => (CEILING, around(CEILING).reduce(f64::min)? - 4.0, true),
            Action::ShutDoor => (CEILING, floor, false),
            Action::CeilingToHighest => (CEILING, around(CEILING).reduce(f64::max)?, true),
            Action::Lift | Action::FloorToLowest => (FLOOR, lowest, false),
            Action::FloorToHighest(lip) => {
                // Doom means to lower it, but also goes to a neighbour that is higher.
                let highest = around(FLOOR).reduce(f64::max)?;
                let to = if highest == floor { floor } else { highest + f64::from(lip) };
                (FLOOR, to, to > floor)
            }
            Action::FloorDownToNext => {
                (FLOOR, around(FLOOR).filter(|&it| it < floor).reduce(f64::max)?, false)
            }
            Action::FloorUpToNext => {
                // With nothing higher, it is there to undo a line that lowers it.
                let next = around(FLOOR).filter(|&it| it > floor).reduce(f64::min);
                (FLOOR, next.unwrap_or(floor), true)
            }
            Action::FloorToCeiling(gap) => {
                (FLOOR, around(CEILING).fold(ceiling, f64::min) - f64::from(gap), true)
            }
            Action::FloorBy(units) => (FLOOR, floor + f64::from(units), units > 0),
            Action::FloorUpByTexture => {
                let shortest = borders.iter().filter_map(|it| (self.lower_height)(it.line)).min();
                (FLOOR, floor + shortest? as f64, true)
            }
            Action::EndlessLift | Action::Stairs(_) | Action::Donut => return None,
        };
        let shuts = match action {
            Action::FloorToCeiling(_) => ceiling - to < HEIGHT,
            _ => action == Action::ShutDoor,
        };
        Some(Goal { returns: action == Action::Lift, shuts, ..self.goal(sector, end, to, rises) })
    }

    /// The next step lies behind the first line that faces this one, and has the same flat.
    fn stairs(&mut self, first: usize, rise: i16) -> Vec<Goal> {
        let flat = |sector: usize| &self.level.sectors[sector].flats[FLOOR];
        let (mut goals, mut to, mut next) = (Vec::new(), self.height(first, FLOOR), Some(first));
        while let Some(step) = next.filter(|&step| self.steps.insert((step, rise))) {
            to += f64::from(rise);
            goals.push(self.goal(step, FLOOR, to, to > self.height(step, FLOOR)));
            let beyond = self.borders[step].iter().filter(|it| it.faces_us).map(|it| it.beyond);
            next = beyond
                .filter(|&sector| flat(sector) == flat(first))
                .find(|&sector| !self.steps.contains(&(sector, rise)));
        }
        goals
    }

    fn donut(&self, pillar: usize) -> Option<[Goal; 2]> {
        let moat = self.borders[pillar].first()?.beyond;
        let bank = self.borders[moat].iter().find(|border| border.beyond != pillar)?.beyond;
        let to = self.height(bank, FLOOR);
        Some([self.goal(pillar, FLOOR, to, false), self.goal(moat, FLOOR, to, true)])
    }
}
