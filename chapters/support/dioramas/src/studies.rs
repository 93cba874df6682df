//! Small models that each show one thing.

use crate::builder::{Builder, round};
use crate::patterns::{Pattern, courses};
use ch00_canvas::Color;
use glam::{DAffine3, DVec2, DVec3, dvec3};
use span_mesh::{Model, Wrap};

const STUDIO: [Color; 2] = [0x1b2238, 0x4a5878];
const DAY: [Color; 2] = [0x4f92dc, 0xfbe8d0];

/// A ball of so few faces that each can be seen.
pub fn ball() -> Model {
    let mut b = Builder::new(STUDIO);
    let paint = b.plain("the ball", 0xb02820);
    b.ball(DVec3::ZERO, 1.0, 14, paint);
    b.finish()
}

/// A ball, a ring and a vase, in front of a brick wall.
pub fn still_life() -> Model {
    let mut b = Builder::new(STUDIO);
    let floor = b.textured("the floor", courses([2, 2], [0xb8b0a4, 0xd8d0c0], 0x80786c), 3.0);
    let wall = b.textured("the wall", courses([3, 8], [0x9c4c34, 0xc88058], 0xa8a090), 2.0);
    let ball = b.plain("the ball", 0xc03028);
    let ring = b.plain("the ring", 0xe0a820);
    let vase = b.plain("the vase", 0x2860b8);
    let post = b.plain("the post", 0xe8e4dc);

    b.block([-4.0, -0.2, -2.6], [4.0, 0.0, 3.0], floor);
    b.block([-4.0, 0.0, -2.6], [4.0, 3.0, -2.3], wall);
    b.ball(dvec3(-1.5, 0.8, 0.5), 0.8, 32, ball);
    b.at([0.2, 1.0, -0.6], -0.5, &|b| {
        b.sheet([36, 14], [1.0; 2], ring, &|u, v| {
            let (hoop, tube) = (round(u), round(v) * 0.22);
            dvec3(hoop.z, hoop.x, 0.0) * (0.78 + tube.z) + DVec3::Z * tube.x
        });
    });
    b.at([1.9, 0.0, 0.7], 0.0, &|b| {
        let girth = |t: f64| 0.38 + 0.24 * libm::sin(6.6 * t - 0.4) * (1.0 - 0.3 * t);
        let outline = (0..=20).map(|i| f64::from(i) / 20.0).map(|t| (girth(t), 1.9 * t));
        b.lathe(28, &Vec::from_iter(outline), vase);
    });
    b.rod(dvec3(0.2, 0.0, 1.9), dvec3(0.2, 1.1, 1.9), 0.07, post);
    b.finish()
}

/// A black and white floor that goes on for a long way.
pub fn chequers() -> Model {
    let mut b = Builder::new(DAY);
    let square = |at: DVec2| if (at.x < 0.5) == (at.y < 0.5) { 0xfff4_f4f4 } else { 0xff08_0808 };
    let floor = b.textured("the floor", Pattern::flat(64, &square), 1.0);
    let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
    b.face(&corners.map(|(x, z)| dvec3(x, 0.0, z) * 100.0), floor);
    b.finish()
}

/// A floor of tiles, each of which shows one of three small images once.
pub fn mosaic() -> Model {
    let mut b = Builder::new(DAY);
    let mut tile = |name, rim: Color, middle: Color| {
        let texel = |at: DVec2| match (at - 0.5).abs().element_sum() {
            0.0..0.2 => middle,
            0.2..0.3 => 0xfff8e8,
            0.3..0.4 => middle,
            _ => rim,
        };
        let paint = b.textured(name, Pattern::flat(8, &|at| 0xff00_0000 | texel(at)), 1.0);
        b.material(paint).wrap = [Wrap::Clamp; 2];
        paint
    };
    let sand = tile("a sandy tile", 0xe8cc98, 0xd8b478);
    let blue = tile("a blue tile", 0x1848b8, 0xf0b020);
    let red = tile("a red tile", 0xc02820, 0x203050);
    for (x, z) in (-20..4).flat_map(|z| (-12..12).map(move |x| (x, z))) {
        let paint = match (x % 4, z % 4) {
            (0, 0) if (x + z) % 8 == 0 => blue,
            (0, 0) => red,
            _ => sand,
        };
        b.card(dvec3(f64::from(x) - 0.5, 0.0, f64::from(z) + 0.5), DVec3::X, DVec3::NEG_Z, paint);
    }
    b.finish()
}

/// Three panes of glass at half opacity, which go through each other and through a post.
pub fn panes() -> Model {
    let mut b = Builder::new([0x0c0e16, 0x20283c]);
    let floor = b.textured("the floor", courses([2, 2], [0x485068, 0x586078], 0x303848), 2.0);
    let post = b.plain("the post", 0xe8e4dc);
    b.disc(3.0, 0.0, floor);
    b.rod(dvec3(0.9, 0.0, -0.2), dvec3(0.9, 2.5, -0.2), 0.16, post);
    let panes = [
        ("the red pane", 0xff2818, [-0.1, 1.1, 0.3], 0.65, 0.0),
        ("the green pane", 0x20e048, [0.1, 1.1, 0.0], -0.6, 0.0),
        ("the blue pane", 0x2870ff, [0.0, 1.2, -0.1], 0.0, -0.8),
    ];
    for (name, color, centre, turn, lean) in panes {
        let paint = b.glass(name, color, 0.5);
        b.at(centre, turn, &|b| {
            b.placed(DAffine3::from_rotation_x(lean), &|b| {
                b.card(dvec3(-1.4, -1.0, 0.0), DVec3::X * 2.8, DVec3::Y * 2.0, paint);
            });
        });
    }
    b.finish()
}
