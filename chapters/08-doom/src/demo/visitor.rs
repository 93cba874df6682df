//! Someone in a level, and the doors that they have opened: read from the flags, and written back.

use crate::world::place;
use crate::{Eye, World};
use glam::{DVec2, dvec2};
use span_stage::{Input, Settings, UsageError};
use std::collections::BTreeMap;

const UNITS_A_SECOND: f64 = 260.0;
const DEGREES_A_SECOND: f64 = 130.0;
const ARMS_LENGTH: f64 = 64.0;

/// For each sector that has been set off, the seconds since then.
type Moved = BTreeMap<usize, f64>;

pub(super) struct Visitor<'a> {
    world: &'a mut World,
    /// It is as high as it will be once they have landed.
    eye: Eye,
    above: f64,
    moved: Moved,
}

pub(super) fn moved(settings: &Settings, world: &World) -> Result<Moved, UsageError> {
    let parse = |text: &str| {
        let (sector, seconds) = text.split_once(':')?;
        let sector = sector.parse().ok().filter(|it| world.movers.by_sector.contains_key(it))?;
        Some((sector, seconds.parse().ok().filter(|seconds| *seconds >= 0.0)?))
    };
    let refuse = |text| {
        let sectors = Vec::from_iter(world.movers.by_sector.keys());
        let expected =
            format!("expected SECTOR:SECONDS, and the sectors that move are {sectors:?}");
        UsageError::new(format!("invalid value '{text}' for --moved: {expected}"))
    };
    settings.texts("moved").iter().map(|text| parse(text).ok_or_else(|| refuse(text))).collect()
}

pub(super) fn is_moving(settings: &Settings, world: &World) -> bool {
    let is_under_way = |(sector, seconds)| seconds < world.movers.by_sector[&sector].duration();
    settings.number("above") != 0.0
        || moved(settings, world).into_iter().flatten().any(is_under_way)
}

impl<'a> Visitor<'a> {
    pub(super) fn new(world: &'a mut World, settings: &Settings) -> Self {
        let (moved, start) = (moved(settings, world).unwrap_or_default(), world.player);
        world.set_movers(&moved);
        let at = settings.numbers("at").unwrap_or(start.at.map(f64::from));
        let [angle] = settings.numbers("angle").unwrap_or([start.angle.into()]);
        let mut eye = world.eye(at.map(|n| n.clamp(-65_536.0, 65_536.0)), angle);
        if settings.choice("pixels") == "square" {
            eye.stretch = 1.0;
        }
        Self { world, eye, above: settings.number("above"), moved }
    }

    pub(super) fn eye(&self) -> Eye {
        Eye { height: self.eye.height + self.above, ..self.eye }
    }

    fn ahead(&self) -> DVec2 {
        let (sin, cos) = libm::sincos(self.eye.angle.to_radians());
        dvec2(cos, -sin)
    }

    fn set_off(&mut self, line: usize, is_in_the_way: bool) {
        for sector in self.world.movers.set_off_by(&self.world.lines[line], is_in_the_way) {
            self.moved.entry(sector).or_insert(0.0);
        }
    }

    /// Uses the lines that are ahead, within an arm's length.
    pub(super) fn reach_out(&mut self) {
        let hand = place(self.eye.at) + self.ahead() * ARMS_LENGTH / 2.0;
        for (line, _) in self.world.lines_within(ARMS_LENGTH / 2.0, hand) {
            self.set_off(line, true);
        }
    }

    pub(super) fn go(&mut self, input: &Input, settings: &Settings) {
        let [turn, forward] = input.arrows.map(|held| held * input.seconds);
        let drag = input.pointer.map_or(DVec2::ZERO, |pointer| pointer.moved.into());
        let drag = drag / settings.size("size").1 as f64;
        self.eye.angle -= DEGREES_A_SECOND * turn + 90.0 * drag.x;
        let stride = UNITS_A_SECOND * forward - 400.0 * drag.y + 24.0 * input.wheel;
        let (from, by) = (place(self.eye.at), self.ahead() * stride.clamp(-1024.0, 1024.0));

        let mut touched = Vec::new();
        let to = match settings.switch("ghost") {
            true => from + by,
            false => self.world.walk(from, by, |line, blocks| touched.push((line, blocks))),
        };
        touched.into_iter().for_each(|(line, blocks)| self.set_off(line, blocks));
        let landed = self.world.eye([to.x, -to.y], self.eye.angle);
        self.above += self.eye.height - landed.height;
        (self.eye.at, self.eye.height) = (landed.at, landed.height);
        self.pass_time(input.seconds);
    }

    fn pass_time(&mut self, seconds: f64) {
        let settling = seconds * (90.0 + 6.0 * self.above.abs());
        self.above = (self.above - self.above.clamp(-settling, settling)).clamp(-24.0, 65_536.0);
        self.moved.retain(|sector, since| {
            let mover = self.world.movers.by_sector[sector];
            *since = (*since + seconds).min((mover.duration() * 100.0).ceil() / 100.0 + 0.01);
            !mover.returns || *since < mover.duration()
        });
    }

    pub(super) fn keep(&self, settings: &mut Settings) {
        settings.set_rounded("at", &self.eye.at, 2);
        settings.set_rounded("angle", &[self.eye.angle.rem_euclid(360.0)], 2);
        settings.set_rounded("above", &[self.above], 1);
        settings.unset("moved");
        for (sector, seconds) in &self.moved {
            settings.set("moved", &format!("{sector}:{seconds:.3}")).expect("any text will do");
        }
    }
}
