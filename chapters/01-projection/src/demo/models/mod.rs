//! The built-in models, each with a good place to see it from.

mod builder;
mod island;
mod places;
mod puzzles;
mod sheets;
mod textures;

pub use sheets::sheets;

use super::Model;
use crate::Camera;

pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) build: fn() -> Model,
    pub(super) eye: [f64; 3],
    pub(super) target: [f64; 3],
}

#[rustfmt::skip]
const ALL: &[Entry] = &[
    Entry { name: "island", about: "a lighthouse on an island", build: island::island,
        eye: [3.4, 6.0, 11.4], target: [0.3, 1.3, 0.0] },
    Entry { name: "cube", about: "six faces, twelve triangles", build: puzzles::cube,
        eye: [2.2, 1.9, 3.1], target: [0.0, -0.15, 0.0] },
    Entry { name: "hall", about: "a vaulted hall that goes on behind the eye", build: places::hall,
        eye: [0.5, 1.3, -0.6], target: [-0.3, 1.7, -10.0] },
    Entry { name: "pencil", about: "a pencil lying on a sheet of paper", build: puzzles::pencil,
        eye: [0.4, 3.0, 2.9], target: [0.0, 0.0, 0.35] },
    Entry { name: "sticks", about: "three sticks, each on top of the next", build: puzzles::sticks,
        eye: [0.1, 0.5, 5.3], target: [0.1, 0.35, 0.0] },
    Entry { name: "crossing", about: "two triangles that go through each other", build: puzzles::crossing,
        eye: [0.0, 0.5, 4.0], target: [0.0, 0.0, 0.0] },
    Entry { name: "yard", about: "crates, tiles, and a poster on a wall", build: places::yard,
        eye: [2.6, 2.0, 4.6], target: [-0.4, 1.0, -1.0] },
    Entry { name: "city", about: "a street among several hundred towers", build: places::city,
        eye: [0.6, 2.2, 3.0], target: [4.0, 8.0, -20.0] },
    Entry { name: "layers", about: "sixteen crossing sheets that each fill the view", build: puzzles::layers,
        eye: [0.0, 0.0, 12.0], target: [0.0, 0.0, 0.0] },
    Entry { name: "knot", about: "a knot of very small triangles", build: puzzles::knot,
        eye: [0.0, 1.2, 6.8], target: [0.0, 0.0, 0.0] },
];

pub(super) fn find(name: &str) -> Option<&'static Entry> {
    ALL.iter().find(|entry| entry.name == name)
}

/// The model that `--scene NAME` shows, and the camera that it starts with.
pub fn built_in(name: &str) -> Option<(Model, Camera)> {
    find(name)
        .map(|entry| ((entry.build)(), Camera::look_at(entry.eye.into(), entry.target.into())))
}
