//! Making models out of faces, boxes and turned shapes.

use crate::average;
use ch00_canvas::{Color, Image};
use glam::{DAffine3, DVec2, DVec3, dvec2, dvec3};
use span_mesh::{Model, Skin};
use std::collections::HashMap;
use std::f64::consts::TAU;

/// A plain colour, or a texture with the colour that stands in for it under flat shading.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    color: Color,
    image: Option<u32>,
    /// How much of the world one copy of the texture covers. `None` stretches it over the face.
    tile: Option<f64>,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self { color, image: None, tile: None }
    }
}

pub(super) struct Builder {
    model: Model,
    place: DAffine3,
    known_positions: HashMap<[u64; 3], u32>,
}

impl Builder {
    pub(super) fn new(sky: [Color; 2]) -> Self {
        let model = Model::under(sky);
        Self { model, place: DAffine3::IDENTITY, known_positions: HashMap::new() }
    }

    pub(super) fn finish(self) -> Model {
        self.model
    }

    pub(super) fn texture(&mut self, image: Image, tile: Option<f64>) -> Paint {
        let paint =
            Paint { color: average(&image), image: Some(self.model.images.len() as u32), tile };
        self.model.images.push(image);
        paint
    }

    /// Builds a part in its own coordinates, then moves it by `place`.
    pub(super) fn placed(&mut self, place: DAffine3, build: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer * place;
        build(self);
        self.place = outer;
    }

    /// Builds a part, turns it about the vertical, and stands it at `at`.
    pub(super) fn at(&mut self, at: DVec3, turn: f64, build: impl FnOnce(&mut Self)) {
        self.placed(DAffine3::from_translation(at) * DAffine3::from_rotation_y(turn), build);
    }

    /// A convex face, counter-clockwise. A textured one is a rectangle, bottom left corner first.
    pub(super) fn face(&mut self, corners: &[DVec3], paint: impl Into<Paint>) {
        let Paint { color, image, tile } = paint.into();
        let face = self.model.skins.last().map_or(1, |skin| skin.face + 1);
        let sides = dvec2(corners[0].distance(corners[1]), corners[1].distance(corners[2]));
        let copies = tile.map_or(DVec2::ONE, |tile| sides / tile);
        let uv = |i: usize| [DVec2::Y, DVec2::ONE, DVec2::X, DVec2::ZERO][i] * copies;

        for i in 2..corners.len() {
            let fan = [0, i - 1, i];
            let indices = fan.map(|i| self.index_of(corners[i]));
            self.model.push(indices, image.map(|_| fan.map(uv)), Skin::new(face, color, image));
        }
    }

    /// Faces that meet at a corner share its position.
    fn index_of(&mut self, corner: DVec3) -> u32 {
        let (position, all) = (self.place.transform_point3(corner), &mut self.model.mesh.positions);
        *self.known_positions.entry(position.to_array().map(f64::to_bits)).or_insert_with(|| {
            all.push(position);
            all.len() as u32 - 1
        })
    }

    /// A box between two opposite corners.
    pub(super) fn block(&mut self, low: [f64; 3], high: [f64; 3], paint: impl Into<Paint>) {
        self.painted_block(low, high, [paint.into(); 6]);
    }

    /// A box whose south, east, north, west, top and bottom faces each have their own paint.
    pub(super) fn painted_block(&mut self, low: [f64; 3], high: [f64; 3], paints: [Paint; 6]) {
        let ring = [(low[0], high[2]), (high[0], high[2]), (high[0], low[2]), (low[0], low[2])];
        let [floor, roof] = [low[1], high[1]].map(|y| ring.map(|(x, z)| dvec3(x, y, z)));
        for (i, j) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.face(&[floor[i], floor[j], roof[j], roof[i]], paints[i]);
        }
        self.face(&roof, paints[4]);
        self.face(&[floor[3], floor[2], floor[1], floor[0]], paints[5]);
    }

    /// Spins an outline round the y axis. Each point is a radius, a height, and the colour of the
    /// band that leads to the next point.
    pub(super) fn lathe(&mut self, sides: u32, outline: &[(f64, f64, Color)]) {
        for pair in outline.windows(2) {
            for side in 0..sides {
                let point = |(radius, y, _): (f64, f64, Color), side: u32| {
                    let round = DVec2::from_angle(f64::from(side % sides) / f64::from(sides) * TAU);
                    dvec3(round.y * radius, y, round.x * radius)
                };
                let (low, high) = (pair[0], pair[1]);
                let mut corners = vec![
                    point(low, side),
                    point(low, side + 1),
                    point(high, side + 1),
                    point(high, side),
                ];
                corners.dedup();
                self.face(&corners, low.2);
            }
        }
    }
}

/// A number from 0 up to 1 that looks random, and is always the same for the same arguments.
pub(super) fn noise(a: i32, b: i32) -> f64 {
    let mut bits =
        (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x7f4a_7c15) ^ 0x5bd1;
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    f64::from(bits >> 8) / f64::from(1 << 24)
}
