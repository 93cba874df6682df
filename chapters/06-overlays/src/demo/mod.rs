//! The chapter's scenes: the village, three variations on it, and the reader's own map.

mod inspect;
mod maps;
mod people;
mod pitfalls;
mod player;
mod stroll;
mod views;

use span_stage::{Control, Opening, Program, Scene, UsageError};
use stroll::Stroll;

/// Chapter 6's program.
pub fn program() -> Program {
    let village = || maps::built_in("village.tmx");
    let scenes = [
        built_in("village", "an awning, a banner, trees, cliffs and neighbours", village),
        built_in("yard", "few enough things to merge on paper", || maps::built_in("yard.tmx"))
            .preset("size", "240x144"),
        built_in("equator", "the village, moved so that y = 0 runs through it", move || {
            Ok(maps::moved(village()?, [0, -12]))
        }),
        built_in("county", "the village, seven times across and seven down", move || {
            Ok(maps::repeated(&village()?, 7))
        }),
        with_controls(Scene::new("map", "your own TMX file", own_map).needs_files()),
    ];
    Program::new("ch06-overlays", "Chapter 6: a top-down map, drawn in order of roots.", scenes)
}

fn built_in(
    name: &'static str,
    about: &'static str,
    map: impl Fn() -> anyhow::Result<span_tmx::Map> + 'static,
) -> Scene {
    let scene = Scene::new(name, about, move |opening| Stroll::open(map()?, &maps::image, opening));
    with_controls(scene).preset("size", "426x240")
}

fn own_map(opening: &Opening) -> anyhow::Result<Box<dyn span_stage::Demo>> {
    let [path] = opening.files else {
        return Err(UsageError::new("give one map at a time").into());
    };
    Stroll::open(span_tmx::read(path, opening.read)?, &|path| opening.image(path), opening)
}

fn with_controls(scene: Scene) -> Scene {
    let orders = [("roots", "sorted by root"), ("layers", "as Tiled does, with sprites on top")];
    [
        Control::choice("view", "what to show", views::VIEWS),
        Control::choice("order", "the order to draw in", &orders),
        Control::pitfalls(pitfalls::PITFALLS),
        Control::switch("whole-map", "size the frame to the map, and leave out the people"),
        Control::numbers("player", "the player's feet, in map pixels", "X,Y"),
        Control::number("time", "how long the others have walked, in seconds", 0.0..=1e9)
            .default("0"),
        Control::choice(
            "facing",
            "the way that the player faces",
            &player::FACINGS.map(|way| (way.0, "")),
        ),
        Control::numbers(
            "centre",
            "fix the view on this point; a drag then carries the player",
            "X,Y",
        ),
        Control::switch("beside", "draw the merge's three streams beside the picture"),
        Control::steps("stop after this many ranges"),
        Control::ask(),
        Control::texts("role", "override a layer's role", "LAYER=flat|sorted|above"),
    ]
    .into_iter()
    .fold(scene, Scene::control)
}
