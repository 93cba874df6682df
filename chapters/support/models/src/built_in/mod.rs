//! The built-in models, each with a good place to see it from.

mod builder;
mod island;
mod places;
mod puzzles;
mod textures;

pub use island::island;
pub use places::yard;
pub use textures::tiles;

use crate::Model;

/// A model that needs no file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BuiltIn {
    /// What `--scene` calls it.
    pub name: &'static str,
    /// A few words on what it is.
    pub about: &'static str,
    /// Makes it.
    pub build: fn() -> Model,
    /// A good place to see it from.
    pub eye: [f64; 3],
    /// What to look at from there.
    pub target: [f64; 3],
}

/// All of them.
#[rustfmt::skip]
pub const BUILT_IN: &[BuiltIn] = &[
    BuiltIn { name: "island", about: "a lighthouse on an island", build: island::island,
        eye: [3.4, 6.0, 11.4], target: [0.3, 1.3, 0.0] },
    BuiltIn { name: "cube", about: "six faces, twelve triangles", build: puzzles::cube,
        eye: [2.2, 1.9, 3.1], target: [0.0, -0.15, 0.0] },
    BuiltIn { name: "hall", about: "a vaulted hall that goes on behind the eye", build: places::hall,
        eye: [0.5, 1.3, -0.6], target: [-0.3, 1.7, -10.0] },
    BuiltIn { name: "pencil", about: "a pencil lying on a sheet of paper", build: puzzles::pencil,
        eye: [0.4, 3.0, 2.9], target: [0.0, 0.0, 0.35] },
    BuiltIn { name: "sticks", about: "three sticks, each on top of the next", build: puzzles::sticks,
        eye: [0.1, 0.5, 5.3], target: [0.1, 0.35, 0.0] },
    BuiltIn { name: "crossing", about: "two triangles that go through each other", build: puzzles::crossing,
        eye: [0.0, 0.5, 4.0], target: [0.0, 0.0, 0.0] },
    BuiltIn { name: "yard", about: "crates, tiles, and a poster on a wall", build: places::yard,
        eye: [2.6, 2.0, 4.6], target: [-0.4, 1.0, -1.0] },
    BuiltIn { name: "city", about: "a street among several hundred towers", build: places::city,
        eye: [0.6, 2.2, 3.0], target: [4.0, 8.0, -20.0] },
    BuiltIn { name: "layers", about: "sixteen crossing sheets that each fill the view", build: puzzles::layers,
        eye: [0.0, 0.0, 12.0], target: [0.0, 0.0, 0.0] },
    BuiltIn { name: "knot", about: "a knot of very small triangles", build: puzzles::knot,
        eye: [0.0, 1.2, 6.8], target: [0.0, 0.0, 0.0] },
];

impl BuiltIn {
    /// One that is not in [`BUILT_IN`], seen from the first point towards the second.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        build: fn() -> Model,
        [eye, target]: [[f64; 3]; 2],
    ) -> Self {
        Self { name, about, build, eye, target }
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|it| it.name == name)
    }
}
