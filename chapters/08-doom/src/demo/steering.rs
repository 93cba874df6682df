//! The player as flags: read from them, steered, and written back.

use super::history;
use crate::world::place;
use crate::{Player, World};
use glam::DVec2;
use span_stage::{Input, Settings};

const UNITS_A_SECOND: f64 = 260.0;
const DEGREES_A_SECOND: f64 = 130.0;
/// Twice as far out as any level reaches.
const FARTHEST: f64 = 524_288.0;

span_stage::choices! {
    pub(super) enum Pixels for "pixels" {
        Tall = "tall": "heights are drawn 1.2 times as large, as on Doom's monitor",
        Square = "square": "they are not; at 320x200 that is Doom's own frame",
    }
}

pub(super) fn is_moving(settings: &Settings, world: &World) -> bool {
    let moved = history::moved(settings, world).unwrap_or_default();
    settings.number("above") != 0.0
        || moved.values().any(|(mover, since)| *since < mover.duration())
}

/// Also puts the world's doors and lifts where the flags have them.
pub(super) fn player(world: &mut World, settings: &Settings) -> Player {
    let moved = history::moved(settings, world).unwrap_or_default();
    let spent = history::spent(settings, world).unwrap_or_default();
    world.set_movers(&moved);
    let at = settings.numbers("at").unwrap_or(world.start_at);
    let [angle] = settings.numbers("angle").unwrap_or([world.start_angle]);
    let mut eye = world.eye(at.map(|n| n.clamp(-FARTHEST, FARTHEST)), angle);
    if settings.get::<Pixels>() == Pixels::Square {
        eye.stretch = 1.0;
    }
    Player { eye, above: settings.number("above"), is_leaping: false, moved, spent }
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

pub(super) fn keep(player: &Player, world: &World, settings: &mut Settings) {
    settings.set_rounded("at", &player.eye.at, 2);
    settings.set_rounded("angle", &[player.eye.angle.rem_euclid(360.0)], 2);
    settings.set_rounded("above", &[player.above], 1);
    history::keep(player, world, settings);
}
