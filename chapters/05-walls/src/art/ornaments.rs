//! Iron, glass and gold, and a grid to count texels on.

use super::brush::{HOLE, distance, pebbles, ramp, scale, solid, tint};
use ch03_zbuffer::Texel;

const IRON: u32 = 0x1c1826;
const GOLD: u32 = 0xf4c050;

pub(super) fn grid(x: i32, y: i32) -> Texel {
    let color = [0xf0605c, 0xf8a840, 0x68c870, 0x58a8f8, 0xb884f0][x as usize];
    solid(scale(color, if (x + y) % 2 == 0 { 1.0 } else { 0.68 }))
}

pub(super) fn gate(x: i32, y: i32) -> Texel {
    let ring = distance(x, y, (32.0, 56.0));
    let loops = distance(x % 16, y, (8.0, 17.0)).min(distance(x % 16, y, (8.0, 95.0)));
    let frame = !(3..61).contains(&x) || matches!(y, 0..3 | 8..10 | 24..26 | 86..88 | 102..104);
    let bar = matches!(x % 8, 7 | 0) && ring > 15.0 && !matches!(y, 10..24 | 88..102);
    let star = ((2 * x - 63) * (2 * y - 111)).abs() < 40 && ring < 13.0;
    if star || (13.0..15.5).contains(&ring) || (5.5..7.2).contains(&loops) {
        solid(scale(GOLD, 0.9 - 0.15 * f64::from((x + y) % 2)))
    } else if frame || bar {
        solid(scale(IRON, if x % 8 == 7 { 2.4 } else { 1.0 }))
    } else {
        HOLE
    }
}

pub(super) fn glass(x: i32, y: i32) -> Texel {
    let from_edge = x.min(63 - x).min(y).min(111 - y);
    let radius = distance(x, y, (32.0, 48.0));
    let petal = libm::atan2(f64::from(y) - 47.5, f64::from(x) - 31.5) * 1.9099 + 12.0;
    let (nearest, second, which) = pebbles(x, y, 16, 256, 50);
    let pane = |color| tint(color, 0.6);
    match (from_edge, radius) {
        (0..2 | 7, _) | (_, 6.0..7.2 | 21.0..22.5) => solid(IRON),
        (..7, _) if y % 14 == 0 => solid(IRON),
        (..7, _) => pane([0xff4858, 0xffc848][(y / 14 % 2) as usize]),
        (_, ..6.0) => pane(0xfff4b0),
        (_, ..21.0) if petal.fract() * radius < 1.9 => solid(IRON),
        (_, ..21.0) => pane([0xff4858, 0xffb040][petal as usize % 2]),
        _ if second - nearest < 1.2 => solid(IRON),
        _ => tint(ramp(&[0x7848f0, 0x2878ff, 0x30e0c8], which), 0.45),
    }
}

pub(super) fn lamp(x: i32, y: i32) -> Texel {
    let aside = (2 * x - 47).abs() / 2;
    let glow = (1.0 - distance(x, y, (24.0, 24.0)) / 24.0).max(0.0);
    let iron = match y {
        10..17 => aside <= y - 10,
        17..31 => aside == 5 - (y - 17) / 6,
        31..34 => aside <= 34 - y,
        34..86 => aside < 1 || (y % 26 < 2 && aside < 2),
        86.. => aside <= (y - 84) / 3,
        _ => false,
    };
    match y {
        _ if iron => solid(ramp(&[IRON, 0x70482c], glow)),
        17..31 if aside < 5 - (y - 17) / 6 => solid(ramp(&[0xff9020, 0xfffce0], 3.0 * glow - 1.8)),
        _ => tint(0xffc060, 0.6 * glow * glow),
    }
}

/// It fills only the middle 64 texels, so that no neighbouring copy shows when it is rotated.
pub(super) fn sun(x: i32, y: i32) -> Texel {
    let radius = distance(x, y, (48.0, 48.0));
    let turn = libm::atan2(f64::from(y) - 47.5, f64::from(x) - 47.5);
    let ray = ((turn * 1.9099 + 12.0 + radius / 40.0).fract() - 0.5).abs() * 2.0;
    match radius {
        ..12.0 => solid(ramp(&[0xffffe8, 0xffd860], radius / 12.0)),
        ..13.5 => solid(0xd87820),
        _ if radius < 16.0 + 14.0 * ray => solid(ramp(&[0xffe070, 0xf08020], radius / 16.0 - 0.9)),
        _ => tint(0xffc060, (1.0 - radius / 32.0).max(0.0)),
    }
}
