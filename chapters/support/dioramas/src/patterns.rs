//! Textures, each with a normal map if it has any relief.

use ch00_canvas::color::{channels, mix, rgb};
use ch00_canvas::{Color, Image};
use glam::{DVec2, dvec2, dvec3};
use std::f64::consts::TAU;

const OPAQUE: u32 = 0xff00_0000;

pub(crate) struct Pattern {
    pub(crate) colors: Image,
    pub(crate) normals: Option<Image>,
}

impl Pattern {
    /// Asks for the `0xAARRGGBB` of every texel, by its centre. Both coordinates run from 0 to 1.
    pub(crate) fn flat(side: usize, texel: &dyn Fn(DVec2) -> u32) -> Self {
        let pixels = centres(side).map(texel).collect();
        Self { colors: Image { width: side, height: side, pixels }, normals: None }
    }

    /// Asks for a colour and a height, in which the pattern's width is 1.
    fn relief(side: usize, texel: &dyn Fn(DVec2) -> (Color, f64)) -> Self {
        let (pixels, heights): (Vec<_>, Vec<_>) =
            centres(side).map(texel).map(|(color, height)| (OPAQUE | color, height)).unzip();
        let height = |x: usize, y: usize| heights[y % side * side + x % side] * side as f64 / 2.0;
        let normal = |i: usize| {
            let (x, y) = (i % side + side, i / side + side);
            let tilt = [height(x - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y - 1)];
            let bytes = dvec3(tilt[0], tilt[1], 1.0).normalize() * 127.5 + 128.0;
            OPAQUE | rgb(bytes.x as u8, bytes.y as u8, bytes.z as u8)
        };
        let image = |pixels| Image { width: side, height: side, pixels };
        Self { colors: image(pixels), normals: Some(image((0..side * side).map(normal).collect())) }
    }

    /// Of the texels that are there.
    pub(crate) fn mean(&self) -> Color {
        let there = || self.colors.pixels.iter().filter(|&&texel| texel >= OPAQUE);
        let mean =
            |i| there().map(|&it| usize::from(channels(it)[i])).sum::<usize>() / there().count();
        rgb(mean(0) as u8, mean(1) as u8, mean(2) as u8)
    }
}

fn centres(side: usize) -> impl Iterator<Item = DVec2> {
    (0..side * side).map(move |i| (dvec2((i % side) as f64, (i / side) as f64) + 0.5) / side as f64)
}

/// A number from 0 up to 1 that looks random, and is always the same for the same arguments.
pub(crate) fn chance(a: i32, b: i32) -> f64 {
    let seed = u64::from(a as u32) << 32 | u64::from(b as u32);
    let stir = |bits: u64, _| (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((0..3).fold(seed ^ 0x2545_f491_4f6c_dd1d, stir) >> 11) as f64 / (1u64 << 53) as f64
}

/// Blotches from 0 to 1, so many across and down, that join up at the pattern's edges.
fn clouds(at: DVec2, [across, down]: [i32; 2]) -> f64 {
    let at = at * dvec2(across.into(), down.into());
    let (cell, t) = (at.floor().as_ivec2(), at.fract_gl().map(ease));
    let [left, right] = [cell.x, cell.x + 1].map(|x| x.rem_euclid(across));
    let [upper, lower] = [cell.y, cell.y + 1].map(|y| {
        let row = y.rem_euclid(down) + across;
        chance(left, row) + (chance(right, row) - chance(left, row)) * t.x
    });
    upper + (lower - upper) * t.y
}

fn ease(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Bricks, flagstones or planks: so many across and down, each of a shade between two colours.
pub(crate) fn courses([across, down]: [i32; 2], shades: [Color; 2], joint: Color) -> Pattern {
    let count = dvec2(across.into(), down.into());
    Pattern::relief(128, &|at| {
        let row = (at.y * count.y) as i32;
        let place = at * count + DVec2::X * 0.5 * f64::from(row % 2);
        let to_joint = ((0.5 - (place.fract() - 0.5).abs()) / count).min_element();
        let (raised, grain) = (ease(to_joint / 0.022), clouds(at, [24, 24]));
        let own =
            mix(shades[0], shades[1], 0.75 * chance(place.x as i32 % across, row) + 0.25 * grain);
        (mix(joint, own, ease(to_joint / 0.012)), 0.014 * raised + 0.005 * grain)
    })
}

/// The light streaks stand in for the sky's reflection.
pub(crate) fn sea() -> Pattern {
    Pattern::relief(256, &|at| {
        let drift = clouds(at, [4, 4]) + 0.4 * clouds(at, [9, 9]);
        let wave = |x: f64, y: f64| libm::sin(TAU * (at.dot(dvec2(x, y)) + drift));
        let swell = 0.5 * wave(2.0, 7.0) + 0.3 * wave(-5.0, 11.0) + 0.2 * wave(9.0, 17.0);
        let water = mix(0x1f7f9c, 0x35a2b4, clouds(at, [3, 5]));
        (mix(water, 0xa8d8e0, 0.55 * ease(2.0 * swell - 0.7)), 0.0032 * swell)
    })
}

pub(crate) fn speckles(shades: [Color; 2]) -> Pattern {
    Pattern::flat(128, &|at| {
        let shade =
            0.55 * clouds(at, [4, 4]) + 0.2 * clouds(at, [16, 16]) + 0.25 * clouds(at, [64, 64]);
        OPAQUE | mix(shades[0], shades[1], shade)
    })
}

/// Where a place is in a leaf with its stalk at `from`: 0 on its rib, and 1 at its edge.
fn in_leaf(at: DVec2, from: DVec2, to: DVec2, width: f64) -> f64 {
    let along = (at - from).dot(to - from) / from.distance_squared(to);
    let aside = (at - from).perp_dot(to - from).abs() / from.distance_squared(to);
    if (0.0..1.0).contains(&along) { aside / (width * 4.0 * along * (1.0 - along)) } else { 2.0 }
}

/// As in most files, what is not there is black.
fn leaves(stalks: &[[DVec2; 2]], width: f64, shades: [Color; 2]) -> Pattern {
    Pattern::flat(128, &|at| {
        let mut places = stalks.iter().map(|&[from, to]| in_leaf(at, from, to, width)).zip(0..);
        places.find(|(place, _)| *place < 1.0).map_or(0, |(place, leaf)| {
            OPAQUE | mix(shades[0], shades[1], 0.7 * chance(leaf, 3) + 0.3 * (1.0 - place))
        })
    })
}

/// A spray of leaves, which covers a third of its square.
pub(crate) fn foliage(shades: [Color; 2]) -> Pattern {
    let stalk = |i: i32| {
        let out = DVec2::from_angle(f64::from(i) * 2.4);
        let from = 0.5 + out * 0.3 * (f64::from(i + 2) / 28.0).sqrt();
        [from, from + out.rotate(DVec2::from_angle(1.4 * chance(i, 1) - 0.7)) * 0.19]
    };
    leaves(&Vec::from_iter((0..26).map(stalk)), 0.22, shades)
}

/// A palm's leaf, growing upwards.
pub(crate) fn frond() -> Pattern {
    let leaflet = |i: i32| {
        let (rise, side) = (f64::from(i / 2) / 14.0, f64::from(i % 2 * 2 - 1));
        let from = dvec2(0.5, 0.9 - 0.8 * rise);
        [from, from + dvec2(side * 0.48 * libm::sin(0.9 + 2.0 * rise), -0.12)]
    };
    let rib = [dvec2(0.5, 1.1), dvec2(0.5, 0.0)];
    let narrow = [rib[0], rib[0].lerp(rib[1], 0.25)];
    leaves(&Vec::from_iter((0..28).map(leaflet).chain([narrow])), 0.055, [0x2f8a3c, 0x8cd05a])
}

pub(crate) fn lattice() -> Pattern {
    Pattern::flat(32, &|at| {
        let is_slat = |t: f64| (t.rem_euclid(1.0) - 0.5).abs() < 0.11;
        match (is_slat(at.x + at.y), is_slat(at.x - at.y)) {
            (true, _) => OPAQUE | 0xf8f4e8,
            (_, true) => OPAQUE | 0xe0dac8,
            _ => 0,
        }
    })
}
