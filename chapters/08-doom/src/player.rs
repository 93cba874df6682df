//! Someone in a level, and the doors and lifts that they have set off.

use crate::world::place;
use crate::{Eye, World};
use glam::{DVec2, dvec2};
use std::collections::BTreeMap;

const ARMS_LENGTH: f64 = 64.0;

// ANCHOR: player
/// Walks through one [`World`]: along its walls, up its steps and through its doors.
#[derive(Clone, Debug)]
pub struct Player {
    /// It is as high as it will be once they have landed.
    pub(crate) eye: Eye,
    /// How far they have yet to fall, or if negative, to climb.
    pub(crate) above: f64,
    /// For each sector that has been set off, the seconds since then.
    pub(crate) moved: BTreeMap<usize, f64>,
}

impl Player {
    /// Goes ahead by so many of the map's units, and sets off what is touched on the way.
    pub fn walk(&mut self, world: &World, distance: f64) {
        let (from, by) = (place(self.eye.at), self.ahead() * distance);
        let to = world.walk(from, by, |line, blocks| self.set_off(world, line, blocks));
        self.move_to(world, to);
    }

    /// Moves the doors and lifts, and lets the player fall or climb.
    pub fn pass_time(&mut self, world: &mut World, seconds: f64) {
        let settling = seconds * (90.0 + 6.0 * self.above.abs());
        self.above = (self.above - self.above.clamp(-settling, settling)).clamp(-24.0, 65_536.0);
        self.moved.retain(|sector, since| {
            let mover = world.movers.by_sector[sector];
            *since = (*since + seconds).min((mover.duration() * 100.0).ceil() / 100.0 + 0.01);
            !mover.returns || *since < mover.duration()
        });
        world.set_movers(&self.moved);
        self.eye.height = world.eye(self.eye.at, self.eye.angle).height;
    }
    // ANCHOR_END: player

    /// At the level's start.
    pub fn new(world: &World) -> Self {
        Self { eye: world.start(), above: 0.0, moved: BTreeMap::new() }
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
        let hand = place(self.eye.at) + self.ahead() * ARMS_LENGTH / 2.0;
        for (line, _) in world.lines_within(ARMS_LENGTH / 2.0, hand) {
            self.set_off(world, line, true);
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

    fn set_off(&mut self, world: &World, line: usize, is_in_the_way: bool) {
        for sector in world.movers.set_off_by(&world.lines[line], is_in_the_way) {
            self.moved.entry(sector).or_insert(0.0);
        }
    }
}
