//! Leaves and panes.

use crate::builder::{Builder, Paint, round};
use crate::patterns::{chance, courses, foliage, frond, lattice, speckles};
use glam::{DQuat, DVec3, dvec3};
use span_mesh::Model;
use std::f64::consts::FRAC_PI_2;

struct Garden {
    b: Builder,
    bark: Paint,
    leaves: Paint,
}

impl Garden {
    fn new(radius: f64) -> Self {
        let mut b = Builder::new([0x3c84e4, 0xf4f4f0]);
        let lawn = b.textured("the lawn", speckles([0x4c8c38, 0x94bc50]), 5.0);
        b.disc(radius, 0.0, lawn);
        let bark = b.plain("a trunk", 0x70503c);
        let leaves = b.textured("a leaf", foliage([0x3c8c30, 0xb0dc58]), 1.0);
        Self { b, bark, leaves }
    }

    /// Its crown is `cards` squares, turned every way.
    fn tree(&mut self, [x, z]: [f64; 2], height: f64, cards: i32, leaves: Paint) {
        let (crown, size) = (dvec3(x, 0.68 * height, z), 0.42 * height);
        let fork = crown.with_y(0.4 * height);
        self.b.rod(crown.with_y(0.0), crown, 0.03 * height, self.bark);
        for card in 0..cards {
            let dice = |roll: i32| chance(card * 8 + roll, (x * 7.0 + z) as i32) - 0.5;
            let out = dvec3(dice(0), 0.8 * dice(1), dice(2)).normalize() * dvec3(1.0, 0.8, 1.0);
            let centre = crown + out * height * (0.2 + 0.16 * dice(3));
            let turn =
                DQuat::from_rotation_y(7.0 * dice(4)) * DQuat::from_rotation_x(2.4 * dice(5));
            let (right, up) = (turn * DVec3::X * size, turn * DVec3::Y * size);
            self.b.card(centre - (right + up) / 2.0, right, up, leaves);
            if card < 5 {
                self.b.rod(fork, centre, 0.011 * height, self.bark);
            }
        }
    }

    /// It runs east from `start`, unless it is turned.
    fn fence(&mut self, [x, z]: [f64; 2], turn: f64, length: f64) {
        let slats = self.b.textured("the trellis", lattice(), 0.4);
        let post = self.b.plain("a post", 0xf8f4e8);
        self.b.at([x, 0.0, z], turn, &|b| {
            let corners = [(0.0, 0.0), (length, 0.0), (length, 1.2), (0.0, 1.2)];
            b.face(&corners.map(|(x, y)| dvec3(x, y, 0.0)), slats);
            b.block([0.0, 1.2, -0.04], [length, 1.27, 0.04], post);
            for x in [0.0, length] {
                b.block([x - 0.06, 0.0, -0.06], [x + 0.06, 1.4, 0.06], post);
            }
        });
    }
}

/// A tree of a few dozen squares, and a trellis of one.
pub fn tree() -> Model {
    let mut garden = Garden::new(5.0);
    garden.tree([-1.0, -0.5], 4.0, 26, garden.leaves);
    garden.fence([0.3, 1.0], 0.0, 2.8);
    garden.b.finish()
}

/// Two rows of trees and a trellis that go a long way off.
pub fn orchard() -> Model {
    let mut garden = Garden::new(60.0);
    for (x, row) in (0..9).flat_map(|row| [(-4.0, row), (4.0, row)]) {
        garden.tree([x, 6.0 - 7.0 * f64::from(row)], 4.0, 10, garden.leaves);
    }
    garden.fence([-1.6, 14.0], FRAC_PI_2, 60.0);
    garden.b.finish()
}

/// Palms under glass, in a garden.
pub fn glasshouse() -> Model {
    let mut garden = Garden::new(17.0);
    let blossom = garden.b.textured("a blossom", foliage([0xe86890, 0xffd0dc]), 1.0);
    let trees =
        [([-7.5, -3.5], 6.0), ([-3.0, -8.0], 6.5), ([6.0, -8.0], 6.0), ([-10.5, -8.0], 5.0)];
    trees.into_iter().for_each(|(at, height)| garden.tree(at, height, 30, garden.leaves));
    garden.tree([7.6, -1.8], 4.6, 30, blossom);
    garden.fence([-8.5, 2.2], 0.0, 3.9);

    let b = &mut garden.b;
    let paving = b.textured("the path", courses([2, 4], [0xc8b498, 0xe4d4b8], 0x887860), 1.8);
    b.block([-0.9, 0.0, 2.0], [0.9, 0.04, 13.0], paving);
    b.block([-4.9, 0.0, -2.9], [4.9, 0.05, 2.9], paving);
    palms(b, garden.bark);
    hall(b);
    garden.b.finish()
}

fn palms(b: &mut Builder, bark: Paint) {
    let leaf = b.textured("a palm leaf", frond(), 1.0);
    let clay = b.plain("a pot", 0xd06838);
    let inside =
        [(0.0, -0.2, 3.0), (-2.4, 0.3, 1.7), (2.4, 0.0, 2.0), (-1.2, -1.0, 0.7), (1.3, 0.9, 0.7)];
    for (x, z, height) in inside.into_iter().chain([(-1.6, 3.6, 0.6), (1.6, 3.6, 0.6)]) {
        b.at([x, 0.0, z], x, &|b| {
            b.lathe(
                14,
                &[(0.24, 0.0), (0.36, 0.45), (0.41, 0.45), (0.41, 0.55), (0.0, 0.55)],
                clay,
            );
            b.rod(DVec3::ZERO, DVec3::Y * height, 0.07, bark);
            let length = 0.8 + 0.25 * height;
            for i in 0..9 {
                let (out, lift) = (round(f64::from(i) * 0.382), 0.7 + 1.1 * chance(i, 9));
                b.sheet([1, 4], [1.0; 2], leaf, &|u, v| {
                    let spine = out * v + DVec3::Y * v * (lift - 1.1 * v);
                    DVec3::Y * height + (spine + out.cross(DVec3::Y) * (u - 0.5) * 0.6) * length
                });
            }
        });
    }
}

/// A vault of iron ribs, with a pane between each four.
fn hall(b: &mut Builder) {
    let iron = b.plain("the frame", 0xfcfaf4);
    let bricks = b.textured("the wall", courses([3, 8], [0x9c4c34, 0xc88058], 0xb8b0a0), 1.2);
    let clear = b.glass("a clear pane", 0x88c8e8, 0.16);
    let stained =
        [("a red pane", 0xff2840), ("an amber pane", 0xffb010), ("a blue pane", 0x2878ff)];
    let stained = stained.map(|(name, color)| b.glass(name, color, 0.55));
    b.block([-4.1, 0.0, -2.1], [4.1, 0.5, -1.9], bricks);
    for side in [-1.0f64, 1.0] {
        b.block([side * 4.0 - 0.1, 0.0, -1.9], [side * 4.0 + 0.1, 0.5, 1.9], bricks);
        b.block([side * 2.3 - 1.8, 0.0, 1.9], [side * 2.3 + 1.8, 0.5, 2.1], bricks);
    }

    // Heights and distances from the middle, from the foot of one wall up to the ridge.
    let rib =
        [(0.5, 2.0), (2.1, 2.0), (2.6, 2.0), (3.4, 1.75), (4.05, 1.2), (4.5, 0.5), (4.7, 0.0)];
    let paint = |level: usize, bay: i32| {
        if level == 1 { stained[bay.rem_euclid(3) as usize] } else { clear }
    };
    for (level, pair) in rib.windows(2).enumerate() {
        for side in [1.0, -1.0] {
            let [low, high] = [pair[0], pair[1]].map(|(y, z)| dvec3(0.0, y, z * side));
            for bay in 0..=8 {
                let x = DVec3::X * (f64::from(bay) - 4.0);
                b.rod(low + x, high + x, 0.035, iron);
                if bay < 8 {
                    b.card(low + x, DVec3::X, high - low, paint(level, bay));
                }
            }
            b.rod(high - DVec3::X * 4.0, high + DVec3::X * 4.0, 0.03, iron);

            // The end wall on this side, in four columns.
            let end = |at: DVec3, across: f64| dvec3(4.0 * side, at.y, at.z.abs() * across);
            for column in 0..4 {
                let [left, right] = [column, column + 1].map(|it| f64::from(it) / 2.0 - 1.0);
                let pane = [end(low, left), end(low, right), end(high, right), end(high, left)];
                b.face(&pane, paint(level, column));
                b.rod(pane[0], pane[3], 0.03, iron);
            }
            b.rod(end(low, -1.0), end(low, 1.0), 0.03, iron);
        }
    }
    (0..=8).for_each(|bay| b.ball(dvec3(f64::from(bay) - 4.0, 4.8, 0.0), 0.09, 8, iron));
}
