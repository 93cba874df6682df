//! The scenes of each milestone, made from fixed seeds.

pub(crate) mod chapter_1;
pub(crate) mod chapter_2;
pub(crate) mod chapter_3;
pub(crate) mod large;
pub(crate) mod lit;

use crate::scene::{Face, Paint, Scene, rounded};
use ch00_canvas::Color;
use glam::{DVec2, DVec3, dvec2, dvec3};
use std::f64::consts::{PI, TAU};
use std::ops::Range;

const COLORS: [Color; 6] = [0xffff00, 0xff0000, 0x00ffff, 0xffffff, 0x00ff00, 0x0000ff];

pub(crate) struct Dice(fastrand::Rng);

impl Dice {
    pub(crate) fn seeded(name: &str) -> Self {
        Self(fastrand::Rng::with_seed(name.bytes().map(u64::from).sum()))
    }

    fn within(&mut self, range: Range<f64>) -> f64 {
        range.start + self.0.f64() * (range.end - range.start)
    }

    /// Each coordinate is from -1 to 1.
    fn step(&mut self) -> DVec3 {
        dvec3(self.within(-1.0..1.0), self.within(-1.0..1.0), self.within(-1.0..1.0))
    }
}

/// Adds a convex face as a fan of triangles, in the next of the colours.
fn add(scene: &mut Scene, corners: &[DVec3]) {
    let paint = Paint::Plain(COLORS[scene.faces.len() / (corners.len() - 2) % COLORS.len()]);
    for i in 2..corners.len() {
        scene.faces.push(Face::new([0, i - 1, i].map(|i| rounded(corners[i])), paint));
    }
}

/// Adds four corners, the top left of the texture's first, with the part of it from `low` to `high`.
fn add_textured(scene: &mut Scene, corners: [DVec3; 4], [low, high]: [DVec2; 2]) {
    let uvs = [low, dvec2(low.x, high.y), high, dvec2(high.x, low.y)];
    for half in [[0, 1, 2], [0, 2, 3]] {
        let paint = Paint::Textured(half.map(|i| uvs[i]));
        scene.faces.push(Face::new(half.map(|i| rounded(corners[i])), paint));
    }
}

/// Adds a face by where its corners appear, and how far ahead they are.
fn add_seen<const N: usize>(scene: &mut Scene, places: [[f64; 3]; N]) {
    add(scene, &places.map(|place| scene.behind(place.into())));
}

fn seen_from(scene: Scene, eye: [f64; 3], look_at: [f64; 3], fov: f64) -> Scene {
    Scene { eye: eye.into(), look_at: look_at.into(), fov, ..scene }
}

/// With an eye that is some 5 away from a point near the origin, and neither level nor steep.
fn seen_from_anywhere(scene: Scene, fov: f64, dice: &mut Dice) -> Scene {
    let round = DVec2::from_angle(dice.within(0.0..TAU)) * 4.0;
    let rise = dice.within(1.5..3.5) * if dice.0.bool() { 1.0 } else { -1.0 };
    let [eye, look_at] = [dvec3(round.x, rise, round.y), dice.step() * 0.3];
    seen_from(
        scene,
        ((eye * 10.0).round() / 10.0).into(),
        ((look_at * 10.0).round() / 10.0).into(),
        fov,
    )
}

/// One triangle in each cell of a grid on the screen, so that none hides another. Every other one
/// has its back to the eye.
fn scatter(mut scene: Scene, [columns, rows]: [usize; 2], z: Range<f64>, dice: &mut Dice) -> Scene {
    let cell = scene.centre() * 2.0 / dvec2(columns as f64, rows as f64);
    for index in 0..columns * rows {
        let middle = (dvec2((index % columns) as f64, (index / columns) as f64) + 0.5) * cell;
        let start = dice.within(0.0..TAU);
        let third = if index % 2 == 0 { -TAU / 3.0 } else { TAU / 3.0 };
        let places = [0.0, 1.0, 2.0].map(|i| {
            let way = DVec2::from_angle(start + i * third + dice.within(-0.5..0.5));
            (middle + way * (cell / 2.0 - 1.0)).extend(dice.within(z.clone())).into()
        });
        add_seen(&mut scene, places);
    }
    scene
}

/// The six sides of a box, with their fronts outwards. Each starts at its top left corner.
fn sides(low: DVec3, high: DVec3) -> [[DVec3; 4]; 6] {
    let corner = |i: usize| DVec3::select([i & 1 != 0, i & 2 != 0, i & 4 != 0].into(), high, low);
    [[6, 4, 5, 7], [7, 5, 1, 3], [3, 1, 0, 2], [2, 0, 4, 6], [2, 6, 7, 3], [4, 0, 1, 5]]
        .map(|side| side.map(corner))
}

fn with_box(mut scene: Scene, reach: DVec3) -> Scene {
    sides(-reach, reach).iter().for_each(|side| add(&mut scene, side));
    scene
}

/// A ball round the origin, with its fronts outwards.
fn with_ball(mut scene: Scene, radius: f64, rings: u32) -> Scene {
    let point = |ring: u32, side: u32| {
        let down = DVec2::from_angle(f64::from(ring) / f64::from(rings) * PI);
        let round = DVec2::from_angle(f64::from(side % (2 * rings)) / f64::from(rings) * PI);
        rounded(dvec3(round.y * down.y, down.x, round.x * down.y) * radius)
    };
    for ring in 0..rings {
        for side in 0..2 * rings {
            let around = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| point(ring + i, side + j));
            let mut corners = around.to_vec();
            corners.dedup();
            corners.truncate(if ring == 0 { 3 } else { 4 });
            add(&mut scene, &corners);
        }
    }
    scene
}
