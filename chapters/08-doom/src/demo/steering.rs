//! The player as flags: read from them, steered, and written back.

use crate::world::place;
use crate::{Player, World};
use glam::DVec2;
use span_stage::{Input, Settings, UsageError};
use std::collections::BTreeMap;

const UNITS_A_SECOND: f64 = 260.0;
const DEGREES_A_SECOND: f64 = 130.0;

span_stage::choices! {
    pub(super) enum Pixels for "pixels" {
        Tall = "tall": "heights are drawn 1.2 times as large, as on Doom's monitor",
        Square = "square": "they are not; at 320x200 that is Doom's own frame",
    }
}

/// For each sector that has been set off, the seconds since then.
type Moved = BTreeMap<usize, f64>;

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

/// Also puts the world's doors and lifts where the flags have them.
pub(super) fn player(world: &mut World, settings: &Settings) -> Player {
    let moved = moved(settings, world).unwrap_or_default();
    world.set_movers(&moved);
    let at = settings.numbers("at").unwrap_or(world.player.at.map(f64::from));
    let [angle] = settings.numbers("angle").unwrap_or([world.player.angle.into()]);
    let mut eye = world.eye(at.map(|n| n.clamp(-65_536.0, 65_536.0)), angle);
    if settings.get::<Pixels>() == Pixels::Square {
        eye.stretch = 1.0;
    }
    Player { eye, above: settings.number("above"), moved }
}

pub(super) fn steer(player: &mut Player, world: &mut World, input: &Input, settings: &Settings) {
    let [turn, forward] = input.arrows.map(|held| held * input.seconds);
    let drag = input.pointer.map_or(DVec2::ZERO, |pointer| pointer.moved.into());
    let drag = drag / settings.size("size").1 as f64;
    player.turn(DEGREES_A_SECOND * turn + 90.0 * drag.x);
    let stride = UNITS_A_SECOND * forward - 400.0 * drag.y + 24.0 * input.wheel;
    let stride = stride.clamp(-1024.0, 1024.0);
    if settings.switch("ghost") {
        player.move_to(world, place(player.eye.at) + player.ahead() * stride);
    } else {
        player.walk(world, stride);
    }
    player.pass_time(world, input.seconds);
}

pub(super) fn keep(player: &Player, settings: &mut Settings) {
    settings.set_rounded("at", &player.eye.at, 2);
    settings.set_rounded("angle", &[player.eye.angle.rem_euclid(360.0)], 2);
    settings.set_rounded("above", &[player.above], 1);
    settings.unset("moved");
    for (sector, seconds) in &player.moved {
        settings.set("moved", &format!("{sector}:{seconds:.3}")).expect("any text will do");
    }
}
