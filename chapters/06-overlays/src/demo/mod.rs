//! The chapter's scenes: the village, three variations on it, and the reader's own map.

mod backend;
mod built_in;
mod editor;
mod inspect;
mod lens;
mod map_demo;
mod maps;
mod marker;
mod obstacle;
mod origin;
mod people;
mod pitfalls;
mod player;
mod render;
mod side_view;
mod views;
mod walkers;

pub use backend::OpenCard;
pub use render::Tableau;

use crate::samples::fetch;
use backend::{Backend, Gpu, Method, Order, Yours};
use built_in::{Opened, county, equator, village, yard};
use ch00_canvas::Frame;
use map_demo::MapDemo;
use origin::Origin;
use render::Renderer;
use span_stage::{Choice, Control, Opening, Program, Scene, UsageError};
use std::rc::Rc;

/// Chapter 6's program, in which `--backend gpu` draws with an [`Imitation`](crate::Imitation).
pub fn program() -> Program {
    program_with(backend::imitation)
}

/// The same, with a real graphics card.
pub fn program_with(card: OpenCard) -> Program {
    let renderer = move || Renderer::new(Gpu::new(card));
    let built_in = |name, about, map: fn(&Opening) -> Opened| {
        let open =
            move |opening: &Opening| MapDemo::open(map(opening)?, &fetch, opening, renderer());
        with_controls(Scene::new(name, about, open)).preset("size", "426x240")
    };
    let own_map = move |opening: &Opening| {
        let [path] = opening.files else {
            return Err(UsageError::new("give one map at a time").into());
        };
        let (map, origin) = Origin::own(path, opening)?;
        MapDemo::open((map, Some(origin)), opening.read, opening, renderer())
    };
    let scenes = [
        built_in("village", "an awning, a banner, trees, cliffs and neighbours", village),
        built_in("yard", "few enough things to merge on paper", yard).preset("size", "240x144"),
        built_in("equator", "the village, moved so that y = 0 runs through it", equator),
        built_in("county", "the village, seven times across and seven down", county),
        with_controls(
            Scene::new("map", "your own Tiled map", own_map)
                .needs_files()
                .opening(&["tmx", "tmj", "json"]),
        ),
    ];
    Program::new("ch06-overlays", "Chapter 6: a top-down map, drawn in order of roots.", scenes)
}

/// The scene `village` with one more `--method`, `yours`, in which `draw` draws every quad.
pub fn village_with(draw: impl Fn(&Tableau, &mut Frame) + 'static) -> Scene {
    let draw = Rc::new(draw);
    let open = move |opening: &Opening| {
        let mut renderer = Renderer::new(Gpu::new(backend::imitation));
        renderer.yours = Some(draw.clone());
        MapDemo::open(village(opening)?, &fetch, opening, renderer)
    };
    let methods = [Yours::OPTIONS, Method::OPTIONS].concat();
    with_controls(Scene::new("village", "the village, drawn by you", open))
        .control(Control::choice("method", "how a frame finds its order", &methods))
        .preset("size", "426x240")
}

fn with_controls(scene: Scene) -> Scene {
    scene.controls([
        Control::among("what to show", views::View::ALL),
        Control::among("the order to draw in", Order::ALL),
        Control::among("how a frame finds its order", Method::ALL),
        Control::among("what draws the quads", Backend::ALL),
        Control::pitfalls(pitfalls::Pitfall::OPTIONS),
        Control::switch("whole-map", "size the frame to the map, and leave out the people"),
        Control::numbers("player", "the player's feet, in map pixels", "X,Y"),
        Control::number("time", "how long the others have walked, in seconds", 0.0..=1e9)
            .default("0"),
        Control::among("the way that the player faces", player::Facing::ALL),
        Control::numbers(
            "centre",
            "fix the view on this point; a drag then carries the player",
            "X,Y",
        ),
        Control::number("zoom", "the frame's pixels to one of the map's", lens::ZOOMS[0]..=8.0),
        Control::switch("edit", "open the editor"),
        Control::among("what the mouse does in the editor", editor::Tool::ALL),
        Control::whole("layer", "the layer to edit, from 1 at the bottom", 1.0..=1e9),
        Control::numbers("tile", "the tile to paint: its tileset, from 1, and its id", "SET,ID"),
        Control::switch("beside", "draw the merge's three streams beside the picture"),
        Control::steps("stop after this many ranges"),
        Control::ask(),
        Control::texts("role", "override a layer's role", "LAYER=flat|sorted|above"),
    ])
}
