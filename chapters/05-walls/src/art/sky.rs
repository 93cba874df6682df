//! The whole way round the horizon, just after sunset.

use super::brush::{clouds, distance, ramp, solid, speckle};
use ch00_canvas::color::mix;
use ch03_zbuffer::Texel;

const AROUND: i32 = 1536;
const MOON: (f64, f64) = (72.0, 84.0);

pub(super) fn dusk(x: i32, y: i32) -> Texel {
    let up = 1.0 - f64::from(y) / 192.0;
    // The afterglow is highest a little west of north.
    let away = f64::from(((x + 100 + AROUND / 2) % AROUND - AROUND / 2).abs()) / 768.0;
    let night = 0.9 * up + 0.25 * away;
    let mut color = ramp(&[0xffe8a0, 0xffb070, 0xe8708c, 0x84489c, 0x343078, 0x181c4c], night);

    if speckle(x, y, 60) < 0.012 * (night - 0.6) {
        color = mix(color, 0xffffff, 0.3 + 0.7 * speckle(x, y, 61));
    }
    let moon = distance(x, y, MOON);
    let halo = (1.0 - moon / 36.0).max(0.0);
    color = mix(color, 0xffe8e0, 0.3 * halo * halo);
    if moon < 12.0 && distance(x, y, (MOON.0 + 5.0, MOON.1 - 3.0)) > 10.5 {
        color = 0xfff4d8;
    }

    let cloud = 0.6 * clouds(x, y, (96, 12), AROUND, 62)
        + 0.28 * clouds(x, y, (32, 6), AROUND, 63)
        + 0.12 * clouds(x, y, (8, 3), AROUND, 64);
    let cover = ((cloud - 0.44 - 0.3 * up) * 7.0).clamp(0.0, 0.8);
    color = mix(color, ramp(&[0xfff0c0, 0xffc098, 0xf890a0, 0x9060a8], night), cover);

    let ridge = |blob, seed| clouds(x, 0, (blob, 1), AROUND, seed);
    if up < 0.3 && up < 0.06 + 0.17 * ridge(96, 65) + 0.05 * ridge(24, 66) + 0.015 * ridge(6, 67) {
        color = mix(0xb06c98, 0x5c4080, 3.0 * up + 0.3 * away);
    }
    solid(color)
}
