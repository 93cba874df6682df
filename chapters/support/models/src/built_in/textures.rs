//! The built-in models' textures.

use super::builder::noise;
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame, Image};

fn image(width: usize, height: usize, color: impl Fn(i32, i32) -> Color) -> Image {
    let pixel = |i| 0xff00_0000 | color((i % width) as i32, (i / width) as i32);
    Image { width, height, pixels: (0..width * height).map(pixel).collect() }
}

/// The floor of the yard.
pub fn tiles() -> Image {
    image(64, 64, |x, y| {
        let (across, down) = (x % 32, y % 32);
        let from_middle = (across - 16).abs() + (down - 16).abs();
        let (tile, inlay) =
            if (x / 32 + y / 32) % 2 == 0 { (0xfff0d8, 0xf0a860) } else { (0x48a0b0, 0xd8f0e8) };
        match from_middle {
            _ if across == 0 || down == 0 => 0x8c8478,
            0..3 | 8..10 => inlay,
            _ => mix(tile, 0x807060, 0.08 * noise(x, y)),
        }
    })
}

pub(super) fn bricks() -> Image {
    image(64, 64, |x, y| {
        let (course, along) = (y / 8, (x + y / 8 % 2 * 8) % 64);
        let brick = mix(0xd86848, 0xf8a070, noise(along / 16, course));
        match (along % 16, y % 8) {
            (0, _) | (_, 0) => 0xe8d8c4,
            (_, 7) => mix(brick, 0x502820, 0.3),
            _ => mix(brick, 0x803828, 0.18 * noise(x, y)),
        }
    })
}

pub(super) fn crate_side() -> Image {
    image(48, 48, |x, y| {
        let (from_side, from_end) = (x.min(47 - x), y.min(47 - y));
        let (from_edge, from_brace) = (from_side.min(from_end), (x + y - 47).abs());
        let grain =
            |light, along: i32, across| mix(light, 0x906030, 0.3 * noise(along / 9, across));
        match from_edge {
            _ if from_side == 3 && from_end == 3 => 0x484050,
            0 | 6 => 0x845428,
            1..6 if from_end < 6 => grain(0xffd088, x, y),
            1..6 => grain(0xffd088, y, x),
            _ if from_brace < 4 => grain(0xf8c880, x - y, x + y),
            _ if from_brace == 4 || x % 7 == 6 => 0x845428,
            _ => grain(0xe0a460, y, x),
        }
    })
}

pub(super) fn poster() -> Image {
    let mut picture = Frame::new(112, 64);
    ch00_canvas::sunset(&mut picture, 0.0);
    image(120, 72, |x, y| {
        let inside = (4..116).contains(&x) && (4..68).contains(&y);
        if inside { picture.row(y as usize - 4)[x as usize - 4] } else { 0xfffaf0 }
    })
}

pub(super) fn windows(wall: Color) -> Image {
    image(64, 64, |x, y| {
        let lamp = noise(x / 8 + wall as i32, y / 8);
        match (x % 8, y % 8) {
            (2..=5, 2..=5) if lamp > 0.6 => mix(0xffc860, 0xfff8d0, noise(y / 8, x / 8)),
            (2..=5, 2..=5) => mix(0x283058, 0x485888, lamp),
            (_, 7) => mix(wall, 0x302848, 0.2),
            _ => wall,
        }
    })
}

/// One block of the city from above: the streets run along the edges.
pub(super) fn street() -> Image {
    image(128, 128, |x, y| {
        let (across, down) = (x.min(127 - x), y.min(127 - y));
        let (from_middle, along) = (across.min(down), across.max(down));
        match from_middle {
            0 if along > 24 && along / 8 % 2 == 1 => 0xffe8a0,
            0..22 => mix(0x585470, 0x686480, noise(x, y)),
            22..24 => 0xe0d8e0,
            _ => 0xb0a4b8,
        }
    })
}

pub(super) fn spots(color: Color) -> Image {
    image(32, 32, |x, y| {
        let from_spot = |cx: i32, cy: i32| (x - cx).pow(2) + (y - cy).pow(2);
        if from_spot(8, 8).min(from_spot(24, 24)) < 20 { mix(color, 0xffffff, 0.55) } else { color }
    })
}
