//! What the player has set off, as the flags `--moved` and `--spent`.
//!
//! `26:0.4` is a sector's usual move, 0.4 seconds on. Any other is spelled out: `26:0.4:floor:0:64`
//! goes from 0 to 64, and `26:0.4:floor:64:0:64` comes back again.

use crate::movers::{Moved, Mover};
use crate::{Player, World};
use span_stage::{Settings, UsageError};
use std::collections::BTreeSet;

const ENDS: [&str; 2] = ["floor", "ceiling"];

pub(super) fn moved(settings: &Settings, world: &World) -> Result<Moved, UsageError> {
    let mut moved = Moved::new();
    for text in settings.texts("moved") {
        let (part, motion) = parse_move(text, world).ok_or_else(|| {
            let sectors = Vec::from_iter(world.movers.usual.keys());
            let expected =
                format!("expected SECTOR:SECONDS, and the sectors that move are {sectors:?}");
            UsageError::new(format!("invalid value '{text}' for --moved: {expected}"))
        })?;
        moved.insert(part, motion);
    }
    Ok(moved)
}

fn parse_move(text: &str, world: &World) -> Option<((usize, usize), (Mover, f64))> {
    let words = Vec::from_iter(text.split(':'));
    let ([sector, seconds], rest) = words.split_first_chunk()?;
    let sector = sector.parse().ok().filter(|&sector| sector < world.rooms.len())?;
    let seconds = seconds.parse().ok().filter(|seconds| *seconds >= 0.0)?;
    let height = |word: &str| word.parse::<i16>().ok().map(f64::from);
    let (end, mover) = match rest {
        [] => *world.movers.usual.get(&sector)?,
        [end, from, to, back @ ..] if back.is_empty() || back == [*from] => (
            ENDS.iter().position(|it| it == end)?,
            Mover { from: height(from)?, to: height(to)?, returns: !back.is_empty() },
        ),
        _ => return None,
    };
    Some(((sector, end), (mover, seconds)))
}

pub(super) fn spent(settings: &Settings, world: &World) -> Result<BTreeSet<usize>, UsageError> {
    let works_once = |line: &usize| world.teleporters.get(line).is_some_and(|it| !it.kind.repeats);
    let mut spent = BTreeSet::new();
    for text in settings.texts("spent") {
        spent.insert(text.parse().ok().filter(works_once).ok_or_else(|| {
            let lines = Vec::from_iter(world.teleporters.keys().filter(|line| works_once(line)));
            let expected = format!("the lines of teleporters that work only once are {lines:?}");
            UsageError::new(format!("invalid value '{text}' for --spent: {expected}"))
        })?);
    }
    Ok(spent)
}

pub(super) fn keep(player: &Player, world: &World, settings: &mut Settings) {
    settings.unset("moved");
    for (&(sector, end), &(mover, seconds)) in &player.moved {
        let mut text = format!("{sector}:{seconds:.3}");
        if world.movers.usual.get(&sector) != Some(&(end, mover)) {
            let Mover { from, to, returns } = mover;
            let back = if returns { format!(":{from}") } else { String::new() };
            text += &format!(":{}:{from}:{to}{back}", ENDS[end]);
        }
        settings.set("moved", &text).expect("any text will do");
    }
    settings.unset("spent");
    for line in &player.spent {
        settings.set("spent", &line.to_string()).expect("any text will do");
    }
}
