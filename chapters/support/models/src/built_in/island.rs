//! A lighthouse on an island, in a six-sided slab of sea.

use super::builder::{Builder, noise};
use crate::Model;
use ch00_canvas::Color;
use ch00_canvas::color::mix;
use glam::{DAffine3, DVec2, DVec3, dvec2, dvec3};

/// The slab is a grid of triangles, this many from the middle to the rim.
const RINGS: i32 = 17;
const SPACING: f64 = 0.62;
const WHITE: Color = 0xfffaf0;
const RED: Color = 0xf0503c;
const WOOD: Color = 0xa8744a;
const SLATE: Color = 0x3c4660;

/// A lighthouse on an island. It has colours, and no textures.
pub fn island() -> Model {
    let mut b = Builder::new([0x5b9bd8, 0xffe6c8]);
    land_and_sea(&mut b);
    let ground = |x, z| dvec3(x, height(dvec2(x, z)) - 0.08, z);
    b.at(ground(2.3, -0.6), 0.3, lighthouse);
    b.at(ground(-1.2, 1.3), 0.5, cottage);
    b.at(dvec3(-0.2, 0.0, 4.6), 0.1, jetty);
    b.at(dvec3(5.0, 0.0, 4.2), 0.5, boat);
    let pines = [
        (-3.9, -0.4),
        (-3.0, -1.7),
        (-4.6, 0.8),
        (-2.0, -2.5),
        (-3.3, 0.9),
        (-0.8, -1.6),
        (-4.5, -1.6),
        (0.9, 1.9),
    ];
    for (i, (x, z)) in (0..).zip(pines) {
        let size = DAffine3::from_scale(DVec3::splat(0.7 + 0.5 * noise(i, 1)));
        let green = mix(0x2f9060, 0x66b050, noise(i, 2));
        b.at(ground(x, z), f64::from(i), |b| b.placed(size, |b| pine(b, green)));
    }
    for (x, z, size) in [(6.6, 1.6, 0.6), (7.4, 0.6, 0.35), (-5.4, 4.6, 0.45), (-4.6, 5.2, 0.25)] {
        let rock = [(size, 0.0, 0xa8a4a8), (size * 0.65, size, 0xc4c0bc), (0.0, size * 1.3, 0)];
        b.at(dvec3(x, 0.0, z), x, |b| b.lathe(5, &rock));
    }
    b.finish()
}

/// Above the sea where positive.
fn height(at: DVec2) -> f64 {
    let hill =
        |centre: DVec2, spread: f64| libm::exp(-at.distance_squared(centre) / (spread * spread));
    let headland = (3.6 * hill(dvec2(2.4, -0.6), 2.1)).min(2.1);
    headland + 1.5 * hill(dvec2(-2.6, -0.6), 3.0) + 1.1 * hill(dvec2(-0.2, 1.2), 4.6) - 0.72
}

fn land_and_sea(b: &mut Builder) {
    let ring = |(q, r): (i32, i32)| q.abs().max(r.abs()).max((q + r).abs());
    let point = |(q, r): (i32, i32)| {
        let jitter = if ring((q, r)) < RINGS {
            dvec2(noise(q, r), noise(r, q + 99)) - 0.5
        } else {
            DVec2::ZERO
        };
        let at = (dvec2(f64::from(q) + f64::from(r) / 2.0, f64::from(r) * 0.866) + jitter * 0.4)
            * SPACING;
        let height = height(at);
        (dvec3(at.x, height.max(0.0) + 0.1 * noise(q + 50, r) - 0.05, at.y), height)
    };
    for (q, r) in (-RINGS..RINGS).flat_map(|q| (-RINGS..RINGS).map(move |r| (q, r))) {
        for cell in [[(q, r), (q, r + 1), (q + 1, r)], [(q + 1, r), (q, r + 1), (q + 1, r + 1)]] {
            if cell.iter().any(|&corner| ring(corner) > RINGS) {
                continue;
            }
            let points = cell.map(point);
            let corners = points.map(|(corner, _)| corner);
            let level = points.iter().map(|(_, height)| height).sum::<f64>() / 3.0;
            let upright = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize().y;
            b.face(&corners, ground_color(level, upright, noise(q, r + 7)));

            for (i, j) in [(0, 1), (1, 2), (2, 0)] {
                if ring(cell[i]) == RINGS && ring(cell[j]) == RINGS && is_rim(cell[i], cell[j]) {
                    let (from, to) = (corners[i], corners[j]);
                    b.face(&[from.with_y(-0.9), to.with_y(-0.9), to, from], 0x2878b8);
                    b.face(
                        &[from.with_y(-1.3), to.with_y(-1.3), to.with_y(-0.9), from.with_y(-0.9)],
                        0xe0c088,
                    );
                }
            }
        }
    }
}

/// Whether two grid points lie on the same side of the slab.
fn is_rim((q, r): (i32, i32), (s, t): (i32, i32)) -> bool {
    [(q, s), (r, t), (q + r, s + t)].iter().any(|&(a, b)| a == b && a.abs() == RINGS)
}

fn ground_color(level: f64, upright: f64, variety: f64) -> Color {
    match level {
        ..-0.06 => mix(0x6ee6dc, 0x2a8cd8, (-level / 0.68).min(1.0)),
        ..0.02 => 0xe4fcf4,
        ..0.3 => 0xffe6a8,
        _ if upright < 0.7 => mix(0xb8aca4, 0xd4c8b8, variety),
        _ => mix(0x84c858, 0xa8d864, variety),
    }
}

fn lighthouse(b: &mut Builder) {
    #[rustfmt::skip]
    b.lathe(10, &[
        (0.80, 0.0, WHITE), (0.74, 0.7, RED), (0.68, 1.35, WHITE), (0.62, 2.0, RED),
        (0.56, 2.65, WHITE), (0.51, 3.2, SLATE), (0.78, 3.35, SLATE), (0.78, 3.47, SLATE),
        (0.42, 3.47, 0xffe86a), (0.42, 4.05, RED), (0.62, 4.05, RED), (0.08, 4.6, SLATE),
        (0.0, 5.0, 0),
    ]);
}

fn cottage(b: &mut Builder) {
    // The front is a patchwork, not a wall with things stuck on, so that a painter gets it right.
    let columns = [-0.85, -0.6, -0.25, 0.15, 0.5, 0.85];
    for (i, x) in columns.windows(2).enumerate() {
        for (j, y) in [-0.4, 0.35, 0.7, 0.9].windows(2).enumerate() {
            let color = match (i, j) {
                (1, 1) => 0x58a8e0,
                (3, 0 | 1) => 0x2c6c8c,
                _ => WHITE,
            };
            let corners = [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])];
            b.face(&corners.map(|(x, y)| dvec3(x, y, 0.6)), color);
        }
    }
    let back = [(0.85, -0.4), (-0.85, -0.4), (-0.85, 0.9), (0.85, 0.9)];
    b.face(&back.map(|(x, y)| dvec3(x, y, -0.6)), WHITE);
    for side in [1.0, -1.0] {
        let gable = [(0.6, -0.4), (-0.6, -0.4), (-0.6, 0.9), (0.0, 1.5), (0.6, 0.9)];
        b.face(&gable.map(|(z, y)| dvec3(0.85 * side, y, z * side)), WHITE);
        for (x, color) in
            [-0.95, -0.57, -0.19, 0.19, 0.57].into_iter().zip([RED, 0xe04838].into_iter().cycle())
        {
            let strip =
                [(x, 0.82, 0.7), (x + 0.38, 0.82, 0.7), (x + 0.38, 1.52, 0.0), (x, 1.52, 0.0)];
            b.face(&strip.map(|(x, y, z)| dvec3(x * side, y, z * side)), color);
        }
    }
}

fn pine(b: &mut Builder, green: Color) {
    #[rustfmt::skip]
    b.lathe(6, &[
        (0.1, 0.0, WOOD), (0.1, 0.4, green), (0.62, 0.4, green), (0.24, 1.0, green),
        (0.48, 1.0, green), (0.14, 1.55, green), (0.32, 1.55, green), (0.0, 2.2, 0),
    ]);
}

fn jetty(b: &mut Builder) {
    for plank in 0..9 {
        let z = f64::from(plank) * 0.28 - 0.6;
        b.block([-0.4, 0.26, z], [0.4, 0.32, z + 0.24], mix(WOOD, 0xe0b078, noise(plank, 3)));
        for x in [-0.5, 0.4].into_iter().filter(|_| plank % 4 == 0) {
            b.block([x, 0.0, z + 0.07], [x + 0.1, 0.5, z + 0.17], 0x84583c);
        }
    }
}

fn boat(b: &mut Builder) {
    let deck = [(-0.8, 0.26), (0.3, 0.34), (1.0, 0.0), (0.3, -0.34), (-0.8, -0.26)];
    let deck = deck.map(|(x, z)| dvec3(x, 0.32, z));
    b.face(&deck, 0xf0c890);
    for (i, &from) in deck.iter().enumerate() {
        let to = deck[(i + 1) % deck.len()];
        let keel = dvec3(0.8, 0.0, 0.7);
        b.face(&[from * keel, to * keel, to, from], RED);
    }
    b.block([0.08, 0.32, -0.03], [0.14, 2.1, 0.03], WOOD);
    for (sail, color) in [
        ([(-0.85, 0.55), (0.05, 0.55), (0.05, 2.05)], WHITE),
        ([(0.17, 0.5), (0.95, 0.5), (0.17, 1.8)], 0xffd060),
    ] {
        b.face(&sail.map(|(x, y)| dvec3(x, y, 0.0)), color);
    }
}
