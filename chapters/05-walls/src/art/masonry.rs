//! Stone, brick and timber.

use super::brush::{HOLE, clouds, distance, pebbles, ramp, scale, solid, speckle};
use ch00_canvas::Color;
use ch00_canvas::color::mix;
use ch03_zbuffer::Texel;

const SANDSTONE: [Color; 3] = [0xb48c6c, 0xd2ab82, 0xe4c498];
const TRIM: Color = 0xecd6ae;

/// Courses of blocks, each shifted by half a block, with edges that catch the light.
fn blocks(x: i32, y: i32, (width, height): (i32, i32), colors: &[Color], mortar: Color) -> Color {
    let course = y / height;
    let shifted = (x + course % 2 * width / 2) % 128;
    let (across, down) = (shifted % width, y % height);
    if across == 0 || down == height - 1 {
        return mortar;
    }
    let bevel = match (across, down) {
        (1, _) | (_, 0) => 1.1,
        _ if across == width - 1 || down == height - 2 => 0.88,
        _ => 1.0,
    };
    let grain = 0.88 + 0.14 * clouds(x, y, (8, 4), 128, 1) + 0.07 * speckle(x, y, 2);
    scale(ramp(colors, speckle(shifted / width, course, 3)), bevel * grain)
}

fn ashlar(x: i32, y: i32) -> Color {
    blocks(x, y, (32, 16), &SANDSTONE, 0x7c6058)
}

/// Moss and shadow, on the texels that are only a little `above_ground`.
fn weathered(color: Color, x: i32, above_ground: i32) -> Color {
    let damp = (1.0 - f64::from(above_ground) / 56.0).max(0.0);
    let moss = (damp + clouds(x, above_ground, (8, 8), 128, 4) - 1.0).clamp(0.0, 0.6);
    scale(mix(color, 0x56703c, moss), 1.0 - 0.3 * damp)
}

/// A ledge along the top of a wall, and its shadow.
fn cornice(color: Color, below_ledge: i32) -> Color {
    match below_ledge {
        0..4 => scale(TRIM, 1.0 - 0.05 * f64::from(below_ledge)),
        4..10 => scale(color, 0.6 + 0.065 * f64::from(below_ledge - 4)),
        _ => color,
    }
}

/// A round-headed window with a lamp behind it. (x, y) is measured from the centre of its head.
fn window(wall: Color, x: i32, y: i32) -> Color {
    let outside = (distance(x, y.min(0), (0.0, 0.0)) - 8.0).max(f64::from(y - 19));
    match outside {
        ..0.0 if x == 0 || x == -1 || y == 4 => 0x5a3428,
        ..0.0 => ramp(&[0xffa83c, 0xfff0a8], f64::from(y + 8) / 26.0),
        ..1.0 => 0x4a2c28,
        ..3.5 => TRIM,
        _ => mix(wall, 0xffd070, (0.4 - outside / 30.0).max(0.0)),
    }
}

pub(super) fn stone(x: i32, y: i32) -> Texel {
    solid(weathered(ashlar(x, y), x, 127 - y))
}

pub(super) fn facade(x: i32, y: i32) -> Texel {
    let wall = cornice(cornice(weathered(ashlar(x, y), x, 191 - y), y), y - 54);
    solid(window(wall, x - 32, y - 25))
}

pub(super) fn tower(x: i32, y: i32) -> Texel {
    let wall = window(cornice(weathered(ashlar(x, y), x, 287 - y), y), x - 32, y - 36);
    let aside = (2 * x - 63).abs() / 2;
    let inside_banner = (15 - aside).min(y - 96).min(196 - aside - y);
    let emblem = aside * 3 / 2 + (y - 136).abs();
    let fold = 0.85 + 0.2 * clouds(x, y, (4, 64), 64, 5);
    solid(match inside_banner {
        _ if (93..96).contains(&y) && aside < 20 => 0x3a2830,
        ..0 => wall,
        2..4 => scale(0xf4c050, fold),
        _ if emblem < 5 || (10..14).contains(&emblem) => scale(0xf4c050, fold),
        _ => scale(0xb82844, fold),
    })
}

pub(super) fn merlons(x: i32, y: i32) -> Texel {
    match (x, y) {
        (7..25, 0..2) => solid(TRIM),
        (7..25, _) | (_, 12..) => solid(ashlar(x + 33, y)),
        _ => HOLE,
    }
}

pub(super) fn arch(x: i32, y: i32) -> Texel {
    let radius = distance(x, y.min(38), (32.0, 38.0));
    let turn = libm::atan2(f64::from(38 - y), f64::from(x) - 31.5);
    let joint = if y < 38 { (turn * 2.865 + 0.06).fract() < 0.12 } else { (y - 38) % 14 == 0 };
    match radius {
        ..26.0 => HOLE,
        ..27.0 => solid(0x7c6058),
        ..35.0 => solid(scale(TRIM, if joint { 0.6 } else { 0.9 + 0.1 * speckle(x, y, 6) })),
        _ => solid(ashlar(x, y)),
    }
}

pub(super) fn bricks(x: i32, y: i32) -> Texel {
    let wall = blocks(x, y, (16, 8), &[0x94443a, 0xbc6044, 0xd4845a], 0x54383c);
    let frieze = ((x % 16 - 8).abs() + (y - 32).abs() < 5, (y - 32).abs());
    let color = match frieze {
        (true, _) | (_, 6) => 0xf0c878,
        (_, ..6) => scale(0x1f7480, 0.9 + 0.2 * speckle(x / 2, y / 2, 7)),
        _ if y >= 96 => ashlar(x, y),
        _ => wall,
    };
    let corner_shadow = (f64::from(y.min((112 - y).abs())) / 24.0).min(1.0);
    solid(scale(color, 0.65 + 0.35 * corner_shadow))
}

pub(super) fn paving(x: i32, y: i32) -> Texel {
    let (nearest, second, which) = pebbles(x, y, 16, 128, 8);
    let stone = ramp(&[0x8c7c8c, 0xa8928e, 0xbca698], which);
    let joint = mix(0x5c5260, 0x566848, clouds(x, y, (32, 32), 128, 11));
    let worn = scale(stone, 0.94 + 0.1 * speckle(x, y, 12));
    solid(mix(joint, worn, ((second - nearest) / 2.5).min(1.0)))
}

pub(super) fn tiles(x: i32, y: i32) -> Texel {
    let color = [0xe0cca8, 0x2c5c6c][((x / 32 + y / 32) % 2) as usize];
    let vein = (clouds(x, y, (16, 16), 64, 13) - 0.5).abs().min(0.1);
    solid(scale(color, if x % 32 == 0 || y % 32 == 0 { 0.7 } else { 0.9 + vein }))
}

pub(super) fn beams(x: i32, y: i32) -> Texel {
    let (color, grain) = match y {
        0..12 => (0x946038, clouds(x, y, (32, 2), 64, 14)),
        12..15 | 61.. => (0x342028, 0.5),
        _ if x % 16 == 0 => (0x40282c, 0.5),
        _ => (0x684430, clouds(x, y, (2, 32), 64, 15)),
    };
    solid(scale(color, 0.85 + 0.3 * grain))
}
