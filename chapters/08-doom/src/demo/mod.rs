//! Chapter 8's demo.

mod chart;
mod history;
mod inspect;
mod pitfalls;
mod steering;
mod tour;
mod views;

// A released path.
#[doc(hidden)]
pub use crate::cloister;

use anyhow::Context;
use span_stage::{Choice, Control, Opening, Program, Scene};
use span_wad::Wad;
use tour::Tour;

/// The scenes and controls of `ch08-doom`.
pub fn program() -> Program {
    program_with(crate::light::map_for)
}

/// The same, with another way from a sector's light and a depth to a colour map, from 0 to 31.
pub fn program_with(map_for: fn(i32, f64) -> usize) -> Program {
    let own = Scene::new("cloister", "a courtyard, a garden and a chapel", move |opening| {
        Tour::open(Wad::new([("cloister.wad".into(), cloister())])?, opening, map_for)
    });
    let theirs = Scene::new("wad", "your IWAD, and any PWADs to lay over it", move |opening| {
        Tour::open(read(opening)?, opening, map_for)
    });
    // A PK3 is only taken so that its refusal can say what to do.
    let scenes = [own, theirs.needs_files().opening(&["wad", "pk3"])].map(with_controls);
    Program::new("ch08-doom", "Walks through a level of a Doom WAD.", scenes)
}

fn read(opening: &Opening) -> anyhow::Result<Wad> {
    let files = opening.files.iter().map(|path| {
        Ok((path.clone(), (opening.read)(path).with_context(|| path.display().to_string())?))
    });
    Ok(Wad::new(files.collect::<anyhow::Result<Vec<_>>>()?)?)
}

fn with_controls(scene: Scene) -> Scene {
    scene.controls([
        Control::texts("map", "the map to open; left out, the last file's first", "NAME"),
        Control::numbers("at", "where you stand on the map; left out, at the start", "X,Y"),
        Control::number("angle", "degrees anticlockwise from east", -360.0..=360.0),
        Control::number("above", "how far you have yet to fall, or to climb", -24.0..=65_536.0)
            .default("0"),
        Control::texts("moved", "a door, lift or step was set off so long ago", "SECTOR:SECONDS"),
        Control::texts("spent", "a teleporter that works only once has done so", "LINE"),
        Control::among("what a pixel shows", views::View::ALL),
        Control::switch("ghost", "walk through walls"),
        Control::among("the shape of a texel", steering::Pixels::ALL),
        Control::number("reach", "the map shows this far to either side", 16.0..=65_536.0)
            .default("800")
            .step(400.0),
        Control::pitfalls(pitfalls::Pitfall::OPTIONS),
        Control::switch("beside", "draw the map beside the picture"),
        Control::steps("stop after this many faces"),
        Control::ask(),
    ])
}
