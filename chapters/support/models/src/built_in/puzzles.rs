//! Small models that each pose one question about what is in front.

use super::builder::{Builder, Paint, noise};
use super::textures;
use crate::{Model, STUDIO};
use ch00_canvas::Color;
use ch00_canvas::color::mix;
use glam::{DAffine3, DVec2, DVec3, dvec3};
use std::f64::consts::TAU;

const BRIGHT: [Color; 6] = [0xff6b57, 0x4fb8ff, 0x6fdc8c, 0xc792ff, 0xffd45e, 0x5ee0d8];

pub(super) fn cube() -> Model {
    let mut b = Builder::new(STUDIO);
    b.painted_block([-1.0; 3], [1.0; 3], BRIGHT.map(Paint::from));
    b.finish()
}

pub(super) fn pencil() -> Model {
    let mut b = Builder::new([0x4a3428, 0x8a6444]);
    let sheet = [(-2.6, 1.7), (2.6, 1.7), (2.6, -1.9), (-2.6, -1.9)];
    b.face(&sheet.map(|(x, z)| dvec3(x, 0.0, z)), 0xfffdf4);
    let lying = DAffine3::from_rotation_z(TAU / 4.0);
    #[rustfmt::skip]
    let outline = [
        (0.0, -2.0, 0xff8fa0), (0.16, -2.0, 0xff8fa0), (0.16, -1.72, 0xb8c0cc),
        (0.16, -1.45, 0xffc020), (0.16, -0.75, 0xffc020), (0.16, -0.05, 0xffc020),
        (0.16, 0.65, 0xffc020), (0.16, 1.35, 0xf0cc98), (0.05, 1.82, 0x383844), (0.0, 2.03, 0),
    ];
    b.at(dvec3(0.2, 0.17, -0.3), -0.55, |b| b.placed(lying, |b| b.lathe(6, &outline)));
    b.finish()
}

pub(super) fn sticks() -> Model {
    let mut b = Builder::new(STUDIO);
    for (turn, color) in [0.0, 1.0, 2.0].into_iter().zip(BRIGHT) {
        let place = DAffine3::from_rotation_z(turn * TAU / 3.0)
            * DAffine3::from_translation(dvec3(0.0, -0.8, 0.0))
            * DAffine3::from_rotation_y(0.16);
        // One triangle each, so that no order of triangles can be right.
        let outline = [dvec3(-2.1, 0.55, 0.0), dvec3(-2.1, -0.55, 0.0), dvec3(3.0, 0.0, 0.0)];
        b.placed(place, |b| b.face(&outline, color));
    }
    b.finish()
}

pub(super) fn crossing() -> Model {
    let mut b = Builder::new(STUDIO);
    b.face(&[dvec3(-2.3, -1.5, 0.3), dvec3(2.3, -1.5, -0.3), dvec3(0.0, 2.0, 0.0)], BRIGHT[0]);
    b.face(&[dvec3(-4.6, 2.2, -2.6), dvec3(-4.6, -1.0, -2.0), dvec3(1.6, 0.0, 1.4)], BRIGHT[1]);
    b.finish()
}

pub(super) fn layers() -> Model {
    let mut b = Builder::new(STUDIO);
    for layer in 0..16 {
        let color = mix(BRIGHT[layer as usize % 6], 0xffffff, 0.2 * f64::from(layer / 6));
        let paint = b.texture(textures::spots(color), Some(2.0));
        // Each sheet touches a bowl that opens towards the eye, so each is in front somewhere.
        let touch =
            DVec2::from_angle(2.4 * f64::from(layer)) * (f64::from(layer) + noise(layer, 0)).sqrt();
        let (x0, y0) = (touch.x * 2.8, touch.y * 1.6);
        let corner =
            |(x, y): (f64, f64)| dvec3(x, y, 0.006 * (2.0 * (x0 * x + y0 * y) - x0 * x0 - y0 * y0));
        b.face(&[(-24.0, -14.0), (24.0, -14.0), (24.0, 14.0), (-24.0, 14.0)].map(corner), paint);
    }
    b.finish()
}

pub(super) fn knot() -> Model {
    const ALONG: u32 = 720;
    const AROUND: u32 = 40;
    let spine = |t: f64| {
        let (lobe, lap) = (DVec2::from_angle(3.0 * t), DVec2::from_angle(2.0 * t));
        (lap * (2.0 + 0.9 * lobe.x)).extend(lobe.y)
    };
    let point = |(i, j): (u32, u32)| {
        let t = f64::from(i) / f64::from(ALONG) * TAU;
        let ahead = (spine(t + 1e-3) - spine(t)).normalize();
        let side = ahead.cross(DVec3::Z).normalize();
        let round = DVec2::from_angle(f64::from(j) / f64::from(AROUND) * TAU);
        spine(t) + (side * round.x + side.cross(ahead) * round.y) * 0.55
    };
    let grid = || (0..ALONG).flat_map(|i| (0..AROUND).map(move |j| (i, j)));
    let points = Vec::from_iter(grid().map(point));
    let point = |(i, j): (u32, u32)| points[(i % ALONG * AROUND + j % AROUND) as usize];
    let mut b = Builder::new(STUDIO);
    for (i, j) in grid() {
        let hues = [BRIGHT[0], BRIGHT[4], BRIGHT[2], BRIGHT[5], BRIGHT[1], BRIGHT[3]];
        let (hue, part) = ((i / 120) as usize, f64::from(i % 120) / 120.0);
        let color = mix(hues[hue], hues[(hue + 1) % 6], part);
        b.face(&[(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)].map(point), color);
    }
    b.finish()
}
