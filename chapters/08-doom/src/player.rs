//! Someone in a level, and the doors, lifts and teleporters that they have set off.

use crate::movers::Moved;
use crate::walk::{HIGHEST_STEP, STRIDE};
use crate::world::{FLOOR, place};
use crate::{Eye, World};
use glam::{DVec2, dvec2};
use std::collections::BTreeSet;
use std::mem::take;

const ARMS_LENGTH: f64 = 64.0;

// ANCHOR: player
/// Walks through one [`World`]: along its walls, up its steps and through its doors.
#[derive(Clone, Debug)]
pub struct Player {
    /// It is as high as it will be once they have landed.
    pub(crate) eye: Eye,
    /// How far they have yet to fall, or if negative, to climb.
    pub(crate) above: f64,
    /// They have just walked on over a gap, and do not fall into it.
    pub(crate) is_leaping: bool,
    /// Each floor and ceiling that has been set off, and the seconds since then.
    pub(crate) moved: Moved,
    /// The lines of teleporters that work only once, and have done so.
    pub(crate) spent: BTreeSet<usize>,
}

impl Player {
    /// Goes ahead by so many of the map's units, and sets off what is touched on the way.
    pub fn walk(&mut self, world: &World, distance: f64) {
        let strides = (distance.abs() / STRIDE).ceil();
        for _ in 0..strides as u32 {
            let (from, by) = (place(self.eye.at), self.ahead() * distance / strides);
            let feet = self.feet(world);
            let to = world.stride(from, by, feet, |line, blocks| self.touch(world, line, blocks));
            self.move_to(world, to);
            self.cross_lines(world, from, to);
        }
        self.is_leaping = self.can_leap(world, distance);
    }

    /// Moves the doors and lifts, and lets the player fall or climb.
    pub fn pass_time(&mut self, world: &mut World, seconds: f64) {
        let speed = if take(&mut self.is_leaping) { 0.0 } else { 90.0 + 6.0 * self.above.abs() };
        let settling = seconds * speed;
        self.above = (self.above - self.above.clamp(-settling, settling)).clamp(-24.0, 65_536.0);
        world.movers.pass_time(&mut self.moved, seconds);
        world.set_movers(&self.moved);
        self.eye.height = world.eye(self.eye.at, self.eye.angle).height;
    }
    // ANCHOR_END: player

    /// At the level's start.
    pub fn new(world: &World) -> Self {
        Self {
            eye: world.start(),
            above: 0.0,
            is_leaping: false,
            moved: Moved::new(),
            spent: BTreeSet::new(),
        }
    }

    /// Where they see from.
    pub fn eye(&self) -> Eye {
        Eye { height: self.eye.height + self.above, ..self.eye }
    }

    /// Turns to the right.
    pub fn turn(&mut self, degrees: f64) {
        self.eye.angle -= degrees;
    }

    /// Uses the lines that are ahead, within an arm's length.
    pub fn reach_out(&mut self, world: &World) {
        let at = place(self.eye.at);
        let hand = at + self.ahead() * ARMS_LENGTH / 2.0;
        for (line, _) in world.lines_within(ARMS_LENGTH / 2.0, hand) {
            self.touch(world, line, true);
            world.movers.set_off(&mut self.moved, world.movers.goals.of_line(line));
            if world.before(line, at) > 0.0 && self.teleport(world, line, true) {
                return;
            }
        }
    }

    pub(crate) fn ahead(&self) -> DVec2 {
        let (sin, cos) = libm::sincos(self.eye.angle.to_radians());
        dvec2(cos, -sin)
    }

    pub(crate) fn move_to(&mut self, world: &World, to: DVec2) {
        let landed = world.eye([to.x, -to.y], self.eye.angle);
        self.above += self.eye.height - landed.height;
        self.eye = Eye { stretch: self.eye.stretch, ..landed };
    }

    /// On a way down stairs only the eye lags behind, and the feet are on the floor.
    fn feet(&self, world: &World) -> f64 {
        let floor = world.footing(place(self.eye.at))[FLOOR];
        if self.above > HIGHEST_STEP { floor + self.above } else { floor }
    }

    /// Levels count on a run to carry you over a gap, and a walker has no speed to do that with.
    fn can_leap(&self, world: &World, distance: f64) -> bool {
        let heading = self.ahead() * distance.signum();
        distance != 0.0
            && self.above > HIGHEST_STEP
            && world.has_bank_ahead(place(self.eye.at), heading, self.feet(world))
    }

    /// A touch shuts nothing, or a door would shut again on someone who waits for it.
    fn touch(&mut self, world: &World, line: usize, is_in_the_way: bool) {
        let goals = world.movers.goals.of_line(line).iter().filter(|goal| !goal.shuts);
        world.movers.set_off(&mut self.moved, goals);
        if is_in_the_way {
            let feet = self.feet(world);
            for side in world.lines[line].sides.iter().flatten() {
                world.movers.set_off(&mut self.moved, &world.ways_past(side.sector, feet));
            }
        }
    }

    /// A teleporter only works from the front, so that one can step off it.
    fn cross_lines(&mut self, world: &World, from: DVec2, to: DVec2) {
        for (line, is_from_front) in world.lines_crossed(from, to) {
            world.movers.set_off(&mut self.moved, world.movers.goals.of_line(line));
            if is_from_front && self.teleport(world, line, false) {
                return;
            }
        }
    }

    /// Whether the line was a teleporter, and worked.
    fn teleport(&mut self, world: &World, line: usize, is_used: bool) -> bool {
        let Some(teleporter) = world.teleporters.get(&line) else { return false };
        let kind = teleporter.kind;
        let works = kind.is_switch == is_used && (kind.repeats || self.spent.insert(line));
        if works {
            let (at, angle) = teleporter.carry(place(self.eye.at), self.eye.angle);
            self.eye.angle = angle;
            self.move_to(world, at);
            self.above = 0.0;
        }
        works
    }
}
