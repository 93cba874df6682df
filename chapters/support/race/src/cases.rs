//! What is drawn: a few models, and sheets that are varied along one axis at a time.

use crate::Kind;
use ch00_canvas::Frame;
use ch01_projection::viewer::Shading::{self, Flat, Textured};
use ch01_projection::viewer::{Arrival, Order, Renderer, built_in, mesh_scenes, sheets};
use ch01_projection::{Cull, Lens, Model, Shot};
use regex::Regex;
use serde_json::Value;
use span_stage::sketch::Sketch;
use span_stage::{Choice, Counters, Program, Report, Settings};
use std::cell::Cell;
use std::path::Path;

const SIZE: (usize, usize) = (1280, 720);

/// A name, and the values of `--scene`, `--shading` and `--order`.
const SCENES: [(&str, &str, Shading, Order); 9] = [
    ("knot, flat", "knot", Flat, Order::Given),
    ("island, flat", "island", Flat, Order::Given),
    ("cube, flat", "cube", Flat, Order::Given),
    ("yard, textured", "yard", Textured, Order::Given),
    ("city, flat", "city", Flat, Order::Given),
    ("city, textured", "city", Textured, Order::Given),
    ("city, textured, near first", "city", Textured, Order::NearFirst),
    ("16 layers, flat", "layers", Flat, Order::Given),
    ("16 layers, textured", "layers", Textured, Order::Given),
];

pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) shading: Shading,
    pub(crate) order: Order,
    pub(crate) build: Box<Build>,
}

type Build = dyn Fn() -> Result<(Model, Shot), String>;

#[derive(Clone, Copy)]
struct Sheets {
    overdraw: u32,
    side: u32,
    order: Arrival,
    size: (usize, usize),
    shading: Shading,
}

/// Where every axis starts from.
const BASE: Sheets =
    Sheets { overdraw: 8, side: 64, order: Arrival::Shuffled, size: SIZE, shading: Flat };

fn lens((width, height): (usize, usize)) -> Lens {
    Lens::new(width, height, 60.0, 0.1)
}

impl Sheets {
    /// The mesh is the same at every resolution.
    fn case(self, kind: Kind, name: String) -> Case {
        let build = move || {
            let (model, camera) = sheets(self.overdraw, self.side.into(), self.order, &lens(SIZE));
            Ok((model, Shot { camera, lens: lens(self.size), cull: Cull::Back }))
        };
        Case {
            name: format!("sheets: {name}"),
            kind,
            shading: self.shading,
            order: Order::Given,
            build: Box::new(build),
        }
    }
}

fn sweeps(is_full: bool) -> Vec<Case> {
    let doublings = |from: u32, to: u32| (from.ilog2()..=to.ilog2()).map(|power| 1u32 << power);
    let (overdraws, sides) = (|| doublings(1, 64), || doublings(if is_full { 4 } else { 8 }, 512));
    let mut cases = Vec::new();
    let mut add = |sheets: Sheets, name| cases.push(sheets.case(Kind::Sweep, name));
    overdraws().for_each(|n| add(Sheets { overdraw: n, ..BASE }, format!("overdraw {n}")));
    overdraws().for_each(|n| {
        add(Sheets { overdraw: n, shading: Textured, ..BASE }, format!("textured {n}"))
    });
    sides().for_each(|side| add(Sheets { side, ..BASE }, format!("side {side}")));
    for size in [(320, 200), (640, 360), SIZE, (1920, 1080), (3840, 2160)] {
        add(Sheets { size, ..BASE }, format!("lines {}", size.1));
    }
    for shading in [Flat, Textured] {
        for order in [Arrival::NearFirst, Arrival::Shuffled, Arrival::FarFirst] {
            add(
                Sheets { order, shading, ..BASE },
                format!("order {}, {}", order.name(), shading.name()),
            );
        }
    }
    let stride = if is_full { 1 } else { 2 };
    for overdraw in overdraws().step_by(stride) {
        for side in doublings(8, 512).step_by(stride) {
            cases.push(
                Sheets { overdraw, side, ..BASE }
                    .case(Kind::Grid, format!("grid {overdraw} {side}")),
            );
        }
    }
    cases
}

fn scenes() -> impl Iterator<Item = Case> {
    SCENES.into_iter().map(|(name, scene, shading, order)| {
        let build = move || {
            let (model, camera) = built_in(scene).ok_or("the scene is not built in")?;
            Ok((model, Shot { camera, lens: lens(SIZE), cull: Cull::Back }))
        };
        Case { name: name.into(), kind: Kind::Scene, shading, order, build: Box::new(build) }
    })
}

thread_local!(static SEEN: Cell<Option<(Model, Shot)>> = const { Cell::new(None) });

/// Draws nothing, but keeps what it was asked to draw. So a file is framed as a chapter would frame
/// it.
struct Onlooker;

impl Renderer for Onlooker {
    fn draw(&mut self, model: &Model, shot: &Shot, _: &Settings, _: &mut Frame) -> Counters {
        SEEN.set(Some((model.clone(), *shot)));
        Counters::new()
    }

    fn draw_beside(&mut self, _: &Model, _: &Shot, _: &Settings, _: &mut Sketch) {}

    fn report(&self) -> Report {
        Report::default()
    }
}

/// A model, and how a chapter would show it at 1280 by 720, with back faces culled. `words` are a
/// file, and then perhaps an image and flags for the camera.
pub fn framed(words: &[String]) -> Result<(Model, Shot), String> {
    let program = Program::new("bench", "", mesh_scenes(&[], &[], |_| Box::new(Onlooker)));
    let flags = ["--size=1280x720", "--cull=back"].map(String::from);
    span_stage::still(&program, flags.iter().chain(words)).map_err(|why| format!("{why:#}"))?;
    Ok(SEEN.take().expect("a still is drawn"))
}

/// What a reader's model is called in every race.
pub(crate) fn name_of(file: &str) -> String {
    Path::new(file).file_stem().unwrap_or_default().display().to_string()
}

fn own(words: Vec<String>) -> Case {
    let (name, build) = (format!("{}, flat", name_of(&words[0])), move || framed(&words));
    Case { name, kind: Kind::Scene, shading: Flat, order: Order::Given, build: Box::new(build) }
}

/// The reader's models come first, so that a mistake in one is found at once.
pub(crate) fn wanted(wishes: &Value) -> Result<Vec<Case>, String> {
    let models: Vec<Vec<String>> =
        serde_json::from_value(wishes["models"].clone()).unwrap_or_default();
    let pattern = wishes["filter"].as_str().unwrap_or(if models.is_empty() { "" } else { "^$" });
    let filter = Regex::new(pattern).map_err(|why| why.to_string())?;
    let ours =
        scenes().chain(sweeps(wishes["full"] == true)).filter(|case| filter.is_match(&case.name));
    let cases = Vec::from_iter(models.into_iter().map(own).chain(ours));
    if cases.is_empty() { Err(format!("no case's name matches `{pattern}`")) } else { Ok(cases) }
}
