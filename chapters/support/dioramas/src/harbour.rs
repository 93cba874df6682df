//! A quay, a row of houses and a lighthouse.

use crate::builder::{Builder, Paint, round};
use crate::patterns::{chance, courses, sea, speckles};
use crate::schooner::schooner;
use glam::{DVec3, dvec3};
use span_mesh::Model;

/// The height of the quay.
const QUAY: f64 = 0.9;

/// A schooner in port, under an evening sky.
pub fn harbour() -> Model {
    let mut b = Builder::new([0x6a68cc, 0xffc468]);
    let water = b.textured("the sea", sea(), 9.0);
    let stone = b.textured("the quay", courses([3, 6], [0x9c9488, 0xc8bca8], 0x5c544c), 2.4);
    b.disc(34.0, 0.0, water);
    b.block([-24.0, -0.5, -14.0], [-1.0, QUAY, -3.4], stone);
    b.block([-24.0, -0.5, -3.4], [-6.5, QUAY, 7.0], stone);
    b.block([-1.0, -0.5, -11.0], [12.0, QUAY - 0.2, -9.0], stone);

    hills(&mut b);
    houses(&mut b);
    b.at([12.5, 0.0, -10.0], 0.0, &|b| lighthouse(b, stone));
    b.at([1.2, 0.0, -0.6], -0.12, &schooner);
    cargo(&mut b);
    b.finish()
}

fn hills(b: &mut Builder) {
    let turf = b.textured("a hill", speckles([0x486c48, 0x88a058]), 1.0);
    for (x, z, radius, height) in
        [(-14.0, -20.0, 9.0, 7.0), (-3.0, -24.0, 8.5, 4.2), (6.0, -27.0, 5.5, 1.8)]
    {
        b.sheet([24, 8], [6.0, 2.0], turf, &|u, v| {
            let folds = 1.0 + 0.09 * round(5.0 * u + x).x + 0.06 * round(3.0 * u).z;
            let rise = 0.5 - 0.5 * round(0.5 * v).z;
            dvec3(x, height * rise - 0.05, z) + round(u) * radius * (1.0 - v) * folds
        });
    }
}

fn houses(b: &mut Builder) {
    let tiles = b.textured("a roof", courses([8, 8], [0xa83c24, 0xd06038], 0x602010), 2.2);
    let trim = b.plain("a window's frame", 0xfaf4e8);
    let pane = b.plain("a window", 0x283c60);
    let colors = [0xf0c048, 0xd85848, 0xf0e4d0, 0x58a0c0, 0xe89058, 0x78b088, 0xe8a8a0];
    for (i, color) in (0..).zip(colors) {
        let wall = b.plain("a house", color);
        let floors = 2 + i32::from(chance(i, 2) > 0.45);
        let (half, eaves) = (1.25, 0.5 + 1.35 * f64::from(floors));
        b.at([-3.0 - 2.6 * f64::from(i), QUAY, -6.6 - 0.5 * chance(i, 5)], 0.0, &|b| {
            b.block([-half, 0.0, -4.0], [half, eaves, 0.0], wall);
            let gable =
                [dvec3(-half, eaves, 0.0), dvec3(half, eaves, 0.0), dvec3(0.0, eaves + 1.4, 0.0)];
            b.face(&gable, wall);
            b.face(&[1, 0, 2].map(|corner| gable[corner].with_z(-4.0)), wall);
            for side in [1.0, -1.0] {
                let [low, high] =
                    [dvec3(side * 1.42, eaves - 0.15, -2.0), dvec3(0.0, eaves + 1.45, -2.0)];
                let along = DVec3::Z * side * 2.2;
                b.face(&[low + along, low - along, high - along, high + along], tiles);
            }
            b.block([0.4, eaves, -2.4], [0.8, eaves + 1.7, -2.0], wall);
            for (floor, x) in (0..floors).flat_map(|floor| [(floor, -0.55), (floor, 0.55)]) {
                let top = 1.3 + 1.35 * f64::from(floor);
                let sill = if floor == 0 && x > 0.0 { 0.05 } else { top - 0.7 };
                b.block([x - 0.31, sill - 0.07, 0.0], [x + 0.31, top + 0.07, 0.05], trim);
                b.card(dvec3(x - 0.23, sill, 0.07), DVec3::X * 0.46, DVec3::Y * (top - sill), pane);
            }
        });
    }
}

fn lighthouse(b: &mut Builder, stone: Paint) {
    let stripes = [0xf8f0e4, 0xd03028].map(|color| b.plain("the lighthouse", color));
    let iron = b.plain("the gallery", 0x282c38);
    let lamp = b.plain("the lamp", 0xffe890);
    b.lathe(24, &[(2.2, -0.5), (2.0, QUAY), (0.0, QUAY)], stone);
    let level = |band: usize| (1.1 - 0.08 * band as f64, QUAY + 1.2 * band as f64);
    (0..5).for_each(|band| b.lathe(24, &[level(band), level(band + 1)], stripes[band % 2]));
    let top = level(5).1;
    b.lathe(24, &[(0.7, top - 0.3), (1.1, top), (1.1, top + 0.1), (0.0, top + 0.1)], iron);
    b.lathe(12, &[(0.5, top), (0.5, top + 1.1)], lamp);
    b.lathe(
        24,
        &[(0.0, top + 1.1), (0.75, top + 1.1), (0.08, top + 1.8), (0.0, top + 2.3)],
        stripes[1],
    );
    let post = |i: i32, y: f64| round(f64::from(i) / 14.0) * 1.05 + DVec3::Y * (top + y);
    for i in 0..14 {
        b.rod(post(i, 0.1), post(i, 0.6), 0.02, iron);
        b.rod(post(i, 0.6), post(i + 1, 0.6), 0.02, iron);
    }
}

fn cargo(b: &mut Builder) {
    let oak = b.textured("a barrel", courses([8, 1], [0x8c5c30, 0xb07c44], 0x402810), 1.0);
    let pine = b.textured("a crate", courses([1, 4], [0xc09858, 0xd8b474], 0x604020), 1.0);
    let iron = b.plain("a bollard", 0x303440);
    let rope = b.plain("a rope", 0xd8c090);
    for (x, z) in [(-7.5, 2.9), (-8.3, 3.3), (-7.7, 3.8), (-2.4, -4.8), (-3.2, -5.1)] {
        let staves = [(0.3, 0.0), (0.37, 0.22), (0.39, 0.45), (0.37, 0.68), (0.3, 0.9), (0.0, 0.9)];
        b.at([x, QUAY, z], x, &|b| b.lathe(14, &staves, oak));
    }
    for (x, y, z) in [(-9.0, 0.0, -0.6), (-9.3, 0.0, -1.9), (-9.1, 1.0, -1.2), (-5.6, 0.0, -5.0)] {
        b.at([x, QUAY + y, z], 0.4 * z, &|b| b.block([-0.5, 0.0, -0.5], [0.5, 1.0, 0.5], pine));
    }
    let bollards = [dvec3(-7.0, QUAY, 1.2), dvec3(-7.0, QUAY, -2.4), dvec3(-1.6, QUAY, -3.9)];
    for foot in bollards {
        b.rod(foot, foot + DVec3::Y * 0.45, 0.13, iron);
        b.ball(foot + DVec3::Y * 0.5, 0.19, 12, iron);
        b.rope(foot + DVec3::Y * 0.3, dvec3(-3.2, 1.1, -1.1), 0.5, rope);
    }
}
