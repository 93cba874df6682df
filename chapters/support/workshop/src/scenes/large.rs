//! Scenes of a real size, which are also those of the race.

use super::chapter_2::fine;
use super::{Dice, add, add_textured, seen_from, sides};
use crate::scene::Scene;
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use glam::{DVec2, DVec3, dvec2, dvec3};
use std::f64::consts::TAU;

pub(crate) fn all(dice: &mut Dice) -> Vec<Scene> {
    vec![town(dice), hills(dice), knot()]
}

fn large(about: &'static str, eye: [f64; 3], look_at: [f64; 3]) -> Scene {
    Scene { culls_back: true, ..seen_from(fine(about, 1280, 720), eye, look_at, 60.0) }
}

fn texture(mut texel: impl FnMut(usize, usize) -> Color) -> Frame {
    let mut frame = Frame::new(16, 16);
    frame.pixels_mut().iter_mut().enumerate().for_each(|(i, it)| *it = texel(i % 16, i / 16));
    frame
}

/// Calls `cell` with the corners of each cell of a grid, counter-clockwise.
fn each_cell(columns: u32, rows: u32, mut cell: impl FnMut([DVec2; 4])) {
    for index in 0..columns * rows {
        let first = dvec2(f64::from(index % columns), f64::from(index / columns));
        cell([DVec2::ZERO, DVec2::Y, DVec2::ONE, DVec2::X].map(|step| first + step));
    }
}

fn town(dice: &mut Dice) -> Scene {
    let mut scene = large("a town, most of it hidden", [0.3, 1.7, 1.0], [3.0, 3.5, -20.0]);
    scene.is_shaded = true;
    scene.texture = texture(|x, y| {
        let is_window = (4..12).contains(&x) && (3..11).contains(&y);
        mix(if is_window { 0x30507a } else { 0xd8a878 }, 0xffffff, dice.within(0.0..0.2))
    });
    each_cell(20, 20, |corners| {
        let ground = corners.map(|it| dvec3(it.x * 4.0 - 40.0, 0.0, it.y * 4.0 - 70.0));
        add(&mut scene, &ground);
        let storeys = f64::from(dice.0.u8(2..9));
        let low = ground[0] + dvec3(1.0, -0.5, 1.0);
        for side in sides(low, low + dvec3(2.0, storeys, 2.0)) {
            add_textured(&mut scene, side, [DVec2::ZERO, dvec2(2.0, storeys)]);
        }
    });
    scene
}

fn hills(dice: &mut Dice) -> Scene {
    let mut scene = large("hills, with a texture", [2.0, 7.0, 20.0], [0.0, 0.0, 0.0]);
    scene.is_shaded = true;
    scene.texture = texture(|_, _| mix(0x3c7a34, 0xc8d878, dice.within(0.0..1.0)));
    let point = |cell: DVec2| {
        let at = cell / 2.0 - 25.0;
        let height = 2.0 * (at.x / 3.0).sin() * (at.y / 4.0).cos() + (at.x + at.y).sin() / 3.0;
        dvec3(at.x, height, at.y)
    };
    each_cell(100, 100, |corners| {
        add_textured(&mut scene, corners.map(point), [corners[0] / 4.0, corners[2] / 4.0]);
    });
    scene
}

fn knot() -> Scene {
    let mut scene = large("a knot, of 80,000 triangles", [0.0, 1.5, 7.5], [0.0; 3]);
    let path =
        |t: f64| (DVec2::from_angle(2.0 * t) * (2.0 + (3.0 * t).cos())).extend((3.0 * t).sin());
    let point = |cell: DVec2| {
        let turns = (cell / dvec2(1000.0, 40.0)).fract() * TAU;
        let along = (path(turns.x + 1e-3) - path(turns.x)).normalize();
        let out = along.cross(DVec3::Z).normalize();
        path(turns.x) + (out * turns.y.cos() + along.cross(out) * turns.y.sin()) * 0.4
    };
    each_cell(1000, 40, |corners| add(&mut scene, &corners.map(point)));
    scene
}
