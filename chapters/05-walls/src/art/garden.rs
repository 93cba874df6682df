//! Things that grow, and water.

use super::brush::{HOLE, clouds, distance, pebbles, ramp, scale, solid, speckle, tint};
use ch00_canvas::Color;
use ch00_canvas::color::mix;
use ch03_zbuffer::Texel;

const LEAVES: [Color; 4] = [0x12302c, 0x23563a, 0x468444, 0x9cba58];
const BLOSSOM: [Color; 4] = [0x7c3868, 0xcc6490, 0xf8a0b4, 0xffe0d8];

/// `light` is from 0, deep in the shade, to 1.
fn leaves(x: i32, y: i32, light: f64) -> Color {
    let (from_middle, _, which) = pebbles(x, y, 4, 128, 20);
    let clump = clouds(x, y, (16, 8), 128, 23);
    ramp(&LEAVES, 0.45 * light + 0.3 * which + 0.3 * clump - 0.08 * from_middle)
}

pub(super) fn hedge(x: i32, y: i32) -> Texel {
    let (from_rose, _, which) = pebbles(x, y, 16, 128, 24);
    if from_rose < 2.2 && which > 0.55 && y < 64 {
        return solid(ramp(&BLOSSOM, which - 0.2 * from_rose));
    }
    solid(leaves(x, y, 1.0 - f64::from(y) / 80.0))
}

pub(super) fn twigs(x: i32, y: i32) -> Texel {
    let height = 7.0 * clouds(x, 0, (16, 1), 128, 27) + 4.0 * clouds(x, y, (2, 2), 128, 28);
    if f64::from(15 - y) < height { solid(leaves(x, y - 16, 1.1)) } else { HOLE }
}

pub(super) fn grass(x: i32, y: i32) -> Texel {
    let (from_daisy, _, which) = pebbles(x, y, 32, 128, 29);
    if from_daisy < 1.3 && which > 0.3 {
        return solid(0xe0dca8);
    }
    let lush = 0.25 * clouds(x, y, (32, 32), 128, 32) + 0.15 * clouds(x, y, (4, 4), 128, 33);
    solid(ramp(&LEAVES, 0.36 + lush + 0.08 * speckle(x, y, 34)))
}

pub(super) fn water(x: i32, y: i32) -> Texel {
    let wobble = |seed| (12.0 * clouds(x, y, (16, 16), 128, seed)) as i32;
    let (nearest, second, _) = pebbles(x + wobble(35), y + wobble(36), 32, 128, 37);
    let ripple = (1.0 - (second - nearest) / 6.0).max(0.0);
    let depths = mix(0x1c6490, 0x38a4b4, clouds(x, y, (64, 32), 128, 40));
    solid(mix(depths, 0xffd8c8, 0.6 * ripple * ripple))
}

pub(super) fn curtain(x: i32, y: i32) -> Texel {
    let streak = 0.6 * clouds(x, y, (2, 28), 112, 41) + 0.4 * clouds(x, y, (1, 8), 112, 42);
    tint(ramp(&[0x2070b0, 0x60c0e0, 0xffffff], streak), 0.15 + 0.7 * streak * streak)
}

pub(super) fn tree(x: i32, y: i32) -> Texel {
    const BOUGHS: [(f64, f64, f64); 6] = [
        (56.0, 56.0, 24.0),
        (26.0, 66.0, 20.0),
        (86.0, 64.0, 20.0),
        (36.0, 38.0, 22.0),
        (78.0, 36.0, 22.0),
        (56.0, 24.0, 20.0),
    ];
    let (from_middle, _, which) = pebbles(x, y, 4, 256, 43);
    let ragged = 7.0 * clouds(x, y, (4, 4), 256, 46) - 3.0;
    let bough = BOUGHS.iter().find(|&&(cx, cy, r)| distance(x, y, (cx, cy)) < r + ragged);
    if let Some(&(_, cy, radius)) = bough {
        let light = 0.5 + 0.3 * (cy - f64::from(y)) / radius;
        return solid(ramp(&BLOSSOM, light + 0.35 * which - 0.08 * from_middle));
    }
    let aside = (f64::from(x) - 55.5).abs();
    let fork = f64::from((108 - y).max(0)) * 0.7;
    let girth = 3.0 + f64::from((y - 132).max(0)) * 0.3;
    if y > 70 && (aside < girth || (aside - fork).abs() < 2.2) {
        return solid(scale(0x58383c, 0.7 + 0.6 * clouds(x, y, (2, 8), 256, 47)));
    }
    HOLE
}
