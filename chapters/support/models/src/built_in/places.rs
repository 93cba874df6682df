//! Models to stand inside.

use super::builder::{Builder, noise};
use super::textures;
use crate::Model;
use ch00_canvas::color::mix;
use glam::{DVec2, dvec2, dvec3};
use std::f64::consts::PI;

pub(super) fn hall() -> Model {
    let mut b = Builder::new([0x10101c; 2]);
    // The cross-section, counter-clockwise: floor, right wall, vault, left wall.
    let floor =
        [(-2.0, 0x9a8cb0), (-0.9, 0xffc850), (-0.75, 0xd03848), (0.75, 0xffc850), (0.9, 0x9a8cb0)];
    let mut section: Vec<_> = floor.iter().map(|&(x, color)| (dvec2(x, 0.0), color)).collect();
    section.extend([(dvec2(2.0, 0.0), 0x3c8c94), (dvec2(2.0, 0.7), 0xffe4b8)]);
    let vault = |i| dvec2(0.0, 2.0) + DVec2::from_angle(f64::from(i) * PI / 8.0) * 2.0;
    section.extend((0..8).map(|i| (vault(i), if i % 2 == 0 { 0x78a8f0 } else { 0x6890e0 })));
    section.extend([(dvec2(-2.0, 2.0), 0xffe4b8), (dvec2(-2.0, 0.7), 0x3c8c94)]);

    let bays =
        [6.0, 0.6, 0.0, -5.0, -5.6, -8.0, -8.6, -11.0, -11.6, -14.0, -14.6, -17.0, -17.6, -20.0];
    for (bay, z) in bays.windows(2).enumerate() {
        for (i, &(from, color)) in section.iter().enumerate() {
            let to = section[(i + 1) % section.len()].0;
            let is_rib = bay % 2 == 1;
            let color = if is_rib {
                mix(color, 0xfff8e8, if i < floor.len() { 0.25 } else { 0.85 })
            } else {
                color
            };
            b.face(
                &[from.extend(z[0]), to.extend(z[0]), to.extend(z[1]), from.extend(z[1])],
                color,
            );
        }
    }
    for (z, facing) in [(-20.0, 1.0), (6.0, -1.0)] {
        for (i, &(from, _)) in section.iter().enumerate() {
            let ray = [dvec2(0.0, 1.6), from, section[(i + 1) % section.len()].0];
            let color = if i % 2 == 0 { 0xffe070 } else { 0xffa848 };
            b.face(&ray.map(|point| dvec3(point.x * facing, point.y, z)), color);
        }
    }
    b.finish()
}

/// Crates, tiles, and a poster on a wall, all with textures.
pub fn yard() -> Model {
    let mut b = Builder::new([0x6aa8e0, 0xffe6c8]);
    let tiles = b.texture(textures::tiles(), Some(2.0));
    let bricks = b.texture(textures::bricks(), Some(1.6));
    let planks = b.texture(textures::crate_side(), None);
    let poster = b.texture(textures::poster(), None);

    b.face(
        &[(-4.0, 7.0), (9.0, 7.0), (9.0, -3.0), (-4.0, -3.0)].map(|(x, z)| dvec3(x, 0.0, z)),
        tiles,
    );
    b.block([-4.4, 0.0, -3.4], [9.0, 3.2, -3.0], bricks);
    b.block([-4.4, 0.0, -3.0], [-4.0, 3.2, 7.0], bricks);
    b.block([-4.5, 3.2, -3.5], [9.0, 3.4, -2.9], 0xf0e4d0);
    b.block([-4.5, 3.2, -2.9], [-3.9, 3.4, 7.0], 0xf0e4d0);
    b.face(
        &[(0.0, 1.0), (3.0, 1.0), (3.0, 2.8), (0.0, 2.8)].map(|(x, y)| dvec3(x, y, -2.99)),
        poster,
    );
    let crates = [
        (-2.6, 0.0, -1.6, 0.1, 1.4),
        (-2.5, 1.4, -1.6, 0.6, 1.0),
        (-1.1, 0.0, -1.9, -0.2, 1.0),
        (-0.9, 0.0, 1.3, 0.25, 1.3),
        (1.9, 0.0, 0.2, 0.9, 0.8),
    ];
    for (x, y, z, turn, size) in crates {
        let half = size / 2.0;
        b.at(dvec3(x, y, z), turn, |b| b.block([-half, 0.0, -half], [half, size, half], planks));
    }
    b.finish()
}

pub(super) fn city() -> Model {
    const BLOCKS: i32 = 24;
    let mut b = Builder::new([0x30307c, 0xffb080]);
    let walls = [0xf0b090, 0x90b8e0, 0xe0d0b8, 0xb098d0, 0x80c0b8];
    let walls = walls.map(|color| b.texture(textures::windows(color), Some(8.0)));
    let street = b.texture(textures::street(), Some(8.0));
    let edge = f64::from(BLOCKS) * 4.0;
    let ground = [(-edge, 8.0), (edge, 8.0), (edge, -2.0 * edge), (-edge, -2.0 * edge)];
    b.face(&ground.map(|(x, z)| dvec3(x, 0.0, z)), street);

    let mut lots: Vec<_> = (0..BLOCKS * BLOCKS).collect();
    lots.sort_by(|&a, &b| noise(a, 0).total_cmp(&noise(b, 0)));
    for lot in lots {
        let (column, row) = (f64::from(lot % BLOCKS), f64::from(lot / BLOCKS));
        let (x, z) = (column * 8.0 - edge + 2.0, -row * 8.0 - 14.0);
        let floors = (4.0 + noise(lot, 1) * (8.0 + 3.0 * row.min(10.0))).floor();
        let wall = walls[(noise(lot, 2) * 5.0) as usize];
        let roof = 0x605870.into();
        b.painted_block(
            [x, 0.0, z],
            [x + 4.0, floors, z + 4.0],
            [wall, wall, wall, wall, roof, roof],
        );
    }
    b.finish()
}
