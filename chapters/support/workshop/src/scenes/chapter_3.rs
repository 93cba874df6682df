//! What is in front, and textures.

use super::chapter_2::fine;
use super::{Dice, add, add_seen, add_textured, seen_from, seen_from_anywhere, sides};
use crate::scene::Scene;
use ch00_canvas::Frame;
use ch00_canvas::color::rgb;
use glam::{DVec2, DVec3, dvec2, dvec3};

pub(crate) fn depth(dice: &mut Dice) -> Vec<Scene> {
    let mut pair = fine("a near triangle, and then a far one", 16, 12);
    add_seen(&mut pair, [[1.0, 11.0, 2.0], [12.0, 9.0, 2.0], [4.0, 1.0, 2.0]]);
    add_seen(&mut pair, [[3.0, 6.0, 3.0], [15.0, 11.0, 3.0], [13.0, 1.0, 3.0]]);
    let mut swapped = Scene { about: "a far triangle, and then a near one", ..pair.clone() };
    swapped.faces.reverse();

    let mut ring = fine("three sticks, each on top of the next", 24, 20);
    add_seen(&mut ring, [[1.0, 13.0, 2.0], [1.0, 19.0, 2.0], [23.0, 15.0, 4.0]]);
    add_seen(&mut ring, [[17.0, 19.0, 2.1], [23.0, 17.0, 2.1], [10.0, 1.0, 4.1]]);
    add_seen(&mut ring, [[17.0, 3.0, 2.2], [11.0, 1.0, 2.2], [3.0, 19.0, 4.2]]);

    let mut crossing = fine("two triangles that go through each other", 24, 16);
    add_seen(&mut crossing, [[1.0, 1.0, 2.0], [1.0, 15.0, 2.0], [23.0, 8.0, 8.0]]);
    add_seen(&mut crossing, [[23.0, 15.0, 3.0], [23.0, 1.0, 3.0], [1.0, 7.0, 4.0]]);

    let mut walls = seen_from_anywhere(fine("two walls that cross", 96, 64), 70.0, dice);
    for [left, right] in [[2.0, 9.0], [5.0, 3.0]] {
        let [top, bottom] = [dice.within(2.0..12.0), dice.within(52.0..62.0)];
        add_seen(&mut walls, [[3.0, top, left], [3.0, bottom, left + 1.0], [93.0, 30.0, right]]);
    }

    let poster = fine("two posters, just in front of a wall", 160, 120);
    let mut poster = seen_from(poster, [-9.0, 2.0, 14.0], [0.0; 3], 50.0);
    let sheet = |x: f64, z: f64, reach: f64| {
        sides(dvec3(x - reach, -reach, z), dvec3(x + reach, reach, z))[0]
    };
    for corners in [sheet(-2.7, 0.05, 2.0), sheet(0.0, 0.0, 5.5), sheet(2.7, 0.05, 2.0)] {
        add(&mut poster, &corners);
    }

    let mut pile = seen_from_anywhere(fine("a pile of triangles", 160, 120), 60.0, dice);
    for _ in 0..10 {
        let place = |_| (dvec3(80.0, 60.0, 5.0) + dice.step() * dvec3(78.0, 58.0, 2.0)).into();
        add_seen(&mut pile, [(); 3].map(place));
    }
    vec![pair, swapped, ring, crossing, walls, poster, pile]
}

/// With a texture in which no texel is like its neighbour.
pub(super) fn textured(scene: Scene, width: usize, height: usize, dice: &mut Dice) -> Scene {
    let mut texture = Frame::new(width, height);
    for y in 0..height {
        for (x, texel) in texture.row_mut(y).iter_mut().enumerate() {
            let ramp = |at: usize, count: usize| (40 + 210 * at / (count - 1)) as u8;
            let blue = if (x + y) % 2 == 0 { dice.0.u8(20..80) } else { dice.0.u8(170..250) };
            *texel = rgb(ramp(x, width), ramp(y, height), blue);
        }
    }
    Scene { is_shaded: true, texture, ..scene }
}

pub(crate) fn texture(dice: &mut Dice) -> Vec<Scene> {
    const ONCE: [DVec2; 2] = [DVec2::ZERO, DVec2::ONE];
    let wall = |near: f64, far: f64| {
        [[-2.0, 1.5, near], [-2.0, -1.5, near], [2.0, -1.5, far], [2.0, 1.5, far]].map(DVec3::from)
    };
    let mut flat = textured(fine("a texture of 2 by 2 that faces the eye", 16, 12), 2, 2, dice);
    add_textured(&mut flat, wall(-2.0, -2.0), ONCE);

    let mut leaning = textured(fine("a wall that leads away", 48, 36), 4, 4, dice);
    add_textured(&mut leaning, wall(-1.6, -5.0), ONCE);

    let mut tiled = textured(fine("a texture of 5 by 3 that repeats", 64, 48), 5, 3, dice);
    add_textured(&mut tiled, wall(-2.5, -1.7), [dvec2(-1.25, -0.5), dvec2(1.5, 1.75)]);

    let floor = fine("a floor that goes on behind the eye", 120, 90);
    let mut floor =
        textured(seen_from(floor, [0.5, 1.2, 1.0], [-1.0, 0.0, -2.0], 70.0), 8, 8, dice);
    let [.., top, _] = sides(dvec3(-6.0, -1.0, -6.0), dvec3(6.0, 0.0, 6.0));
    add_textured(&mut floor, top, [DVec2::ZERO, DVec2::splat(3.0)]);

    let boxes = seen_from_anywhere(fine("a textured box, and a plain one", 160, 120), 50.0, dice);
    let mut boxes = textured(boxes, 7, 6, dice);
    for side in sides(DVec3::NEG_ONE, DVec3::ONE) {
        add_textured(&mut boxes, side, ONCE);
        add(&mut boxes, &side.map(|corner| corner * dvec3(1.8, 0.3, 0.3)));
    }
    vec![flat, leaning, tiled, floor, boxes]
}
