//! The cloister's pictures: chapter 5's, cut to size and brought down to 256 colours, and a few more.

use super::palette::Palette;
use ch00_canvas::color::mix;
use ch03_zbuffer::{Texel, Texture};
use ch05_walls::art::texture;
use span_wad::{Picture, Writer};

const SOLID: Texel = 0xff00_0000;

fn redrawn(
    name: &str,
    (width, height): (usize, usize),
    texel: impl Fn(&dyn Fn(usize, usize) -> Texel, usize, usize) -> Texel,
) -> Texture {
    let old = same(name);
    Texture::from_fn(width, height, |x, y| {
        texel(&|x, y| old.row(y % old.height())[x % old.width()], x, y)
    })
}

fn same(name: &str) -> Texture {
    texture(name).expect("chapter 5 has it")
}

/// Half as wide and half as tall, as a flat must be.
fn halved(name: &str) -> Texture {
    redrawn(name, (64, 64), |old, x, y| {
        SOLID | mix(old(2 * x, 2 * y), old(2 * x + 1, 2 * y + 1), 0.5)
    })
}

/// Planks, with studded iron bands and a ring.
fn door() -> Texture {
    redrawn("beams", (64, 112), |old, x, y| {
        let (band, ring) = (y % 44, (x.abs_diff(50).pow(2) + y.abs_diff(76).pow(2)));
        SOLID
            | match (band, ring) {
                (_, 12..30) => 0xf0c050,
                (11..13, _) if matches!(x % 8, 3 | 4) => 0xc8b8a0,
                (9..15, _) => 0x383040,
                _ => mix(old(x, 16 + y % 44), 0xd08848, 0.3),
            }
    })
}

/// Chapter 5's glass, as the last of the sun shines through.
fn window() -> Texture {
    redrawn("glass", (64, 112), |old, x, y| SOLID | mix(old(x, y), 0xfff0d0, 0.1))
}

fn carpet() -> Texture {
    Texture::from_fn(64, 64, |x, y| {
        let (aside, along) = ((2 * x).abs_diff(63) / 2, (2 * (y % 32)).abs_diff(31) / 2);
        let is_gold = matches!(aside, 26 | 27 | 30) || matches!(aside + along, 0..3 | 11 | 12);
        SOLID | mix(if is_gold { 0xf0c050 } else { 0xb02840 }, 0, ((x + y) % 2) as f64 * 0.1)
    })
}

/// Chapter 5's horizon is its last row. A WAD's is row 100, and its sky is seen mirrored.
fn sky() -> Texture {
    redrawn("sky", (1024, 128), |old, x, y| old((1024 + 300 - x) * 3 / 2, (40 + y * 2).min(191)))
}

pub(super) fn write(writer: &mut Writer) {
    let walls = [
        ("STONE", same("stone")),
        ("FACADE", same("facade")),
        (
            "TOWER",
            redrawn("tower", (64, 240), |old, x, y| old(x, if y < 210 { y } else { y + 48 })),
        ),
        ("BRICKS", same("bricks")),
        ("HEDGE", same("hedge")),
        ("ARCH", same("arch")),
        ("GATE", same("gate")),
        ("DOOR", door()),
        ("WINDOW", window()),
        ("SKY1", sky()),
    ];
    let flats = [
        ("GRASS", halved("grass")),
        ("PAVING", redrawn("paving", (64, 64), |old, x, y| old(2 * x, 2 * y))),
        ("WATER", halved("water")),
        ("LEAVES", redrawn("hedge", (64, 64), |old, x, y| old(x, y / 2))),
        ("SLABS", redrawn("stone", (64, 64), |old, x, y| old(x, y))),
        ("TILES", same("tiles")),
        ("BEAMS", same("beams")),
        ("CARPET", carpet()),
    ];
    let sprites =
        [("TRE2A0", same("tree"), 0), ("TLMPA0", same("lamp"), 0), ("SOULA0", same("sun"), 14)];

    let all = walls.iter().chain(&flats).map(|it| &it.1).chain(sprites.iter().map(|it| &it.1));
    let samples = all
        .flat_map(|it| (0..3001).map(|n| it.sample(f64::from(n) * 0.618, f64::from(n) / 3001.0)));
    let mut palette = Palette::new(samples.filter(|&texel| is_there(texel)));
    writer.colors(&palette.colors());

    let mut picture = |texture: &Texture, sunk: i16| {
        let (width, height) = (texture.width(), texture.height());
        let texels = (0..height).flat_map(|y| texture.row(y));
        let texels = texels.map(|&texel| is_there(texel).then(|| palette.index(texel))).collect();
        Picture { width, height, origin: [width as i16 / 2, height as i16 - sunk], texels }
    };
    walls.iter().for_each(|(name, texture)| writer.texture(name, &picture(texture, 0)));
    sprites.iter().for_each(|(name, texture, sunk)| writer.sprite(name, &picture(texture, *sunk)));
    for (name, texture) in &flats {
        let Picture { texels, .. } = picture(texture, 0);
        writer.flat(name, &std::array::from_fn(|n| texels[n].unwrap_or(0)));
    }
}

/// A WAD knows nothing between solid and a hole.
fn is_there(texel: Texel) -> bool {
    texel >> 24 > 200
}
