//! A ship with two masts and a great many ropes.

use crate::builder::{Builder, Paint};
use crate::patterns::courses;
use glam::{DVec3, dvec3};
use std::f64::consts::PI;

const LENGTH: f64 = 9.0;

/// A point of the hull: `along` runs from stern to bow, and `up` from the keel to the rail.
fn hull(along: f64, up: f64, side: f64) -> DVec3 {
    let beam = 1.15 * libm::pow(libm::sin(PI * (0.2 + 0.8 * along)).max(0.0), 0.6);
    let rail = 0.85 + 1.7 * (along - 0.4) * (along - 0.4);
    let rake = 0.82 + 0.18 * up;
    dvec3(
        (along - 0.5) * LENGTH * rake,
        -0.3 + (rail + 0.3) * up,
        side * beam * (0.55 + 0.45 * up.sqrt()),
    )
}

/// It floats at y = 0, with its bow to the east.
pub(crate) fn schooner(b: &mut Builder) {
    let planks = b.textured("the hull", courses([1, 8], [0x70301c, 0x94482a], 0x301408), 1.0);
    let deck = b.textured("the deck", courses([1, 8], [0xc09860, 0xd8b880], 0x705030), 1.6);
    let trim = b.plain("the rail", 0xf0e4c8);
    for side in [1.0, -1.0] {
        let along = |u: f64| if side > 0.0 { u } else { 1.0 - u };
        b.sheet([24, 5], [4.0, 1.0], planks, &|u, v| hull(along(u), 0.86 * v, side));
        b.sheet([24, 1], [1.0; 2], trim, &|u, v| hull(along(u), 0.86 + 0.14 * v, side));
    }
    b.sheet([1, 5], [1.0; 2], planks, &|u, v| hull(0.0, v, 2.0 * u - 1.0));
    b.sheet([24, 1], [5.0, 1.5], deck, &|u, v| hull(u, 0.84, 1.0 - 2.0 * v));
    b.block([-3.3, 0.6, -0.5], [-2.0, 1.35, 0.5], trim);
    b.block([-3.4, 1.35, -0.6], [-1.9, 1.42, 0.6], planks);

    let mast = b.plain("the mast", 0xb07840);
    let rope = b.plain("a rope", 0x30241c);
    let cloth = b.plain("a sail", 0xdcd4c8);
    let pennant = b.plain("a pennant", 0xe02828);
    let (main, fore) = (dvec3(-1.1, 8.6, 0.0), dvec3(1.9, 7.6, 0.0));
    for (top, boom) in [(main, 3.7), (fore, 2.6)] {
        let at = |share: f64| top.with_y(top.y * share);
        b.rod(at(0.05), top, 0.075, mast);
        let (clew, peak) =
            (at(0.24) + dvec3(-boom, 0.15, -0.7), at(0.86) + dvec3(-0.7 * boom, 0.0, -0.9));
        b.rod(at(0.23), clew, 0.05, mast);
        b.rod(at(0.68), peak, 0.045, mast);
        sail(b, [clew, at(0.24), at(0.68), peak], cloth);
        b.rod(peak, at(0.95), 0.018, rope);
        b.rod(clew, clew.with_y(0.9).with_z(0.0) + DVec3::X * 0.7, 0.018, rope);
        shrouds(b, at(0.76), rope);
        b.sheet([6, 1], [1.0; 2], pennant, &|u, v| {
            top + dvec3(-1.2 * u, (v - 0.5) * 0.3 * (1.0 - u) - 0.15, 0.12 * libm::sin(8.0 * u))
        });
    }

    let (bow, sprit) = (hull(1.0, 1.0, 0.0), dvec3(6.8, 2.1, 0.0));
    b.rod(bow - dvec3(1.0, 0.3, 0.0), sprit, 0.055, mast);
    for (foot, height, clew) in
        [(sprit, 7.2, dvec3(4.4, 2.4, -0.5)), (bow, 5.6, dvec3(2.3, 1.7, -0.6))]
    {
        let head = fore.with_y(height);
        b.rod(foot, head, 0.018, rope);
        sail(b, [clew, foot.lerp(head, 0.08), foot.lerp(head, 0.85), foot.lerp(head, 0.85)], cloth);
    }
    b.rod(sprit, hull(1.0, 0.3, 0.0), 0.018, rope);
    b.rope(main, fore, 0.15, rope);
    b.rope(main.with_y(6.5), fore.with_y(5.8), 0.1, rope);
    b.rope(main, hull(0.0, 1.0, 0.0), 0.1, rope);
}

/// The corners go counter-clockwise from the bottom left. The wind fills it.
fn sail(b: &mut Builder, corners: [DVec3; 4], cloth: Paint) {
    b.sheet([8, 8], [1.0; 2], cloth, &|u, v| {
        let [foot, head] = [corners[0].lerp(corners[1], u), corners[3].lerp(corners[2], u)];
        let belly = libm::sin(PI * (0.2 + 0.8 * u)) * libm::sin(PI * v);
        foot.lerp(head, v) - DVec3::Z * 0.17 * foot.distance(corners[1]).max(2.5) * belly
    });
}

/// The ropes that hold a mast up, with rungs between them.
fn shrouds(b: &mut Builder, top: DVec3, rope: Paint) {
    for side in [1.0, -1.0] {
        let feet = [-0.9, -0.45, 0.0].map(|aft| hull(0.5 + (top.x + aft) / LENGTH, 1.0, side));
        feet.iter().for_each(|&foot| b.rod(foot, top, 0.018, rope));
        for rise in (1..13).map(|rung| f64::from(rung) / 15.0) {
            b.rod(feet[0].lerp(top, rise), feet[2].lerp(top, rise), 0.012, rope);
        }
    }
}
