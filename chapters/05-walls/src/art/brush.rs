//! What the textures are painted with: noise that tiles, and a few things to do to a colour.

use ch00_canvas::Color;
use ch00_canvas::color::{channels, mix, rgb};
use ch03_zbuffer::Texel;

pub(super) const HOLE: Texel = 0;

/// A number in 0..1 that looks random, and is always the same for the same arguments.
#[inline]
pub(super) fn speckle(x: i32, y: i32, seed: u32) -> f64 {
    let mut bits = seed.wrapping_mul(0x632b_e5ab);
    for part in [x, y] {
        bits = (bits ^ part as u32).wrapping_mul(0x9e37_79b1);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
        bits ^= bits >> 13;
    }
    f64::from(bits >> 8) / f64::from(1 << 24)
}

/// Smooth noise in 0..1, with blobs of about `blob` texels, that repeats every `period` texels.
#[inline(always)]
pub(super) fn clouds(x: i32, y: i32, blob: (i32, i32), period: i32, seed: u32) -> f64 {
    let (left, right, across) = between_blobs(x, blob.0, period);
    let (top, bottom, down) = between_blobs(y, blob.1, period);
    let along = |y| speckle(left, y, seed) * (1.0 - across) + speckle(right, y, seed) * across;
    along(top) * (1.0 - down) + along(bottom) * down
}

/// The blobs on either side of `at`, and the weight of the second. Inlining turns the divisions
/// into multiplications by constants.
#[inline(always)]
fn between_blobs(at: i32, size: i32, period: i32) -> (i32, i32, f64) {
    let (blob, count) = (at.div_euclid(size), period / size);
    let t = f64::from(at.rem_euclid(size)) / f64::from(size);
    (blob.rem_euclid(count), (blob + 1).rem_euclid(count), t * t * (3.0 - 2.0 * t))
}

/// Scatters a point into each square of `size` texels. Returns the distances to the nearest two,
/// and a random number that belongs to the nearest.
pub(super) fn pebbles(x: i32, y: i32, size: i32, period: i32, seed: u32) -> (f64, f64, f64) {
    let mut found = (f64::MAX, f64::MAX, 0.0);
    for i in 0..9 {
        let (column, row) = (x.div_euclid(size) + i % 3 - 1, y.div_euclid(size) + i / 3 - 1);
        let cells = period / size;
        let random = |n| speckle(column.rem_euclid(cells), row.rem_euclid(cells), seed + n);
        let from = |cell: i32, n, at: i32| {
            (f64::from(cell) + 0.15 + 0.7 * random(n)) * f64::from(size) - f64::from(at)
        };
        let (across, down) = (from(column, 0, x), from(row, 1, y));
        let distance = (across * across + down * down).sqrt();
        if distance < found.0 {
            found = (distance, found.0, random(2));
        } else {
            found.1 = found.1.min(distance);
        }
    }
    found
}

/// The distance from the centre of a texel to a point.
pub(super) fn distance(x: i32, y: i32, to: (f64, f64)) -> f64 {
    let (across, down) = (f64::from(x) + 0.5 - to.0, f64::from(y) + 0.5 - to.1);
    (across * across + down * down).sqrt()
}

/// The colour at `t`, from 0 to 1, along evenly spaced `stops`.
pub(super) fn ramp(stops: &[Color], t: f64) -> Color {
    let place = t.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
    let index = (place as usize).min(stops.len() - 2);
    mix(stops[index], stops[index + 1], place - index as f64)
}

pub(super) fn scale(color: Color, factor: f64) -> Color {
    let [red, green, blue] = channels(color).map(|channel| (f64::from(channel) * factor) as u8);
    rgb(red, green, blue)
}

/// A texel of this colour, with an opacity from 0 to 1.
pub(super) fn tint(color: Color, opacity: f64) -> Texel {
    u32::from((opacity * 255.0) as u8) << 24 | color & 0xff_ffff
}

pub(super) fn solid(color: Color) -> Texel {
    tint(color, 1.0)
}
