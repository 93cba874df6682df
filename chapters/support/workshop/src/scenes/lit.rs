//! Light, filtering and glass. Every scene is within 6 of the origin.

use super::chapter_2::fine;
use super::chapter_3::textured;
use super::{Dice, add, add_textured, seen_from, sides, with_ball};
use crate::scene::{HOLE, Look, Paint, Scene, rounded};
use ch00_canvas::{Color, Frame};
use glam::{DVec2, DVec3, dvec2, dvec3};

const RED: Color = 0xff0000;
const GREEN: Color = 0x00ff00;
const BLUE: Color = 0x0000ff;
const YELLOW: Color = 0xffff00;
const CYAN: Color = 0x00ffff;
const WHITE: Color = 0xffffff;
const ONCE: [DVec2; 2] = [DVec2::ZERO, DVec2::ONE];

/// What faces the eye gets 0.6 of this sun.
fn lit(look: Look, about: &'static str, width: usize, height: usize) -> Scene {
    Scene { look, is_shaded: true, sun: dvec3(0.0, 4.0, 3.0), ..fine(about, width, height) }
}

fn add_pane(scene: &mut Scene, corners: &[DVec3], color: Color, opacity: f64) {
    let first = scene.faces.len();
    add(scene, corners);
    for face in &mut scene.faces[first..] {
        (face.paint, face.opacity) = (Paint::Plain(color), opacity);
    }
}

fn add_solid(scene: &mut Scene, corners: &[DVec3], color: Color) {
    add_pane(scene, corners, color, 1.0);
}

/// An upright rectangle, from its left side's (x, z) to its right side's.
fn upright([x, z]: [f64; 2], [to_x, to_z]: [f64; 2], [low, high]: [f64; 2]) -> [DVec3; 4] {
    [dvec3(x, high, z), dvec3(x, low, z), dvec3(to_x, low, to_z), dvec3(to_x, high, to_z)]
}

/// One that faces the first milestone's eye from 3 away, and fills a frame of 4 by 3.
fn wall() -> [DVec3; 4] {
    upright([-4.1, -3.0], [4.1, -3.0], [-3.1, 3.1])
}

fn floor(y: f64) -> [DVec3; 4] {
    sides(dvec3(-4.0, y, -4.0), dvec3(4.0, y, 4.0))[4]
}

fn image(side: usize, texel: impl Fn(usize, usize) -> Color) -> Frame {
    let mut image = Frame::new(side, side);
    image.pixels_mut().iter_mut().zip(0..).for_each(|(it, i)| *it = texel(i % side, i / side));
    image
}

pub(crate) fn sun(dice: &mut Dice) -> Vec<Scene> {
    let mut flat = lit(Look::Sun, "a red wall that faces the eye", 16, 12);
    add_solid(&mut flat, &wall(), RED);

    let about = "two squares whose normals lean outwards; the right one is seen from behind";
    let mut bent = Scene { sun: dvec3(1.0, 2.0, 4.0), ..lit(Look::Sun, about, 64, 36) };
    for (x, side, color) in [(-1.6, 1.0, RED), (1.6, -1.0, BLUE)] {
        let square = upright([x - 1.5 * side, -2.0], [x + 1.5 * side, -2.0], [-1.5, 1.5]);
        add_solid(&mut bent, &square, color);
        for face in bent.faces.iter_mut().rev().take(2) {
            let outwards = |corner: DVec3| (corner - dvec3(x, 0.0, -4.0)).normalize() * side;
            face.normals = Some(face.corners.map(outwards).map(rounded));
        }
    }

    let yard = lit(Look::Sun, "a fence on a floor, and a roof that is out of view", 96, 72);
    let mut yard = seen_from(yard, [1.0, 2.5, 3.0], [0.1, -1.0, 0.0], 45.0);
    yard.sun = dvec3(-1.0, 1.0, -1.0);
    add_solid(&mut yard, &floor(-1.0), WHITE);
    add_solid(&mut yard, &upright([-2.0, 0.0], [0.0, -0.5], [-1.0, 0.5]), CYAN);
    add_solid(
        &mut yard,
        &floor(2.5).map(|it| it * dvec3(0.15, 1.0, 0.2) - dvec3(1.9, 0.0, 3.7)),
        RED,
    );

    let ball = lit(Look::Sun, "a ball and a box on a textured floor", 96, 72);
    let ball = seen_from(ball, [-2.5, 2.0, 4.0], [0.4, -0.5, 0.0], 45.0);
    let mut ball =
        with_ball(textured(Scene { sun: dvec3(3.0, 3.0, 2.0), ..ball }, 5, 4, dice), 1.0, 6);
    for face in &mut ball.faces {
        (face.paint, face.normals) = (Paint::Plain(RED), Some(face.corners));
    }
    add_textured(&mut ball, floor(-1.0), [DVec2::ZERO, DVec2::splat(2.0)]);
    for side in sides(dvec3(1.3, -1.0, 0.6), dvec3(2.1, 0.3, 1.4)) {
        add_solid(&mut ball, &side, YELLOW);
    }
    vec![flat, bent, yard, ball]
}

pub(crate) fn smooth(dice: &mut Dice) -> Vec<Scene> {
    let new = |about, width, height| lit(Look::Smooth, about, width, height);
    let mut near = textured(new("a texture of 4 by 2, from close by", 48, 36), 4, 2, dice);
    add_textured(&mut near, wall(), ONCE);

    let tints = [WHITE, YELLOW, CYAN, RED];
    let texture = image(256, |x, y| tints[x / 128 + y / 128 * 2] * ((x + y) % 2) as u32);
    let about = "a chequerboard in four colours, with 9 texels to a pixel";
    let mut far = Scene { texture: texture.clone(), ..new(about, 32, 24) };
    add_textured(&mut far, wall(), [DVec2::ZERO, dvec2(1.15, 0.87)]);

    let away = Scene { texture, sun: dvec3(3.0, 2.0, 1.0), ..new("the same on a floor", 48, 36) };
    let mut away = seen_from(away, [0.5, 1.0, 3.0], [-0.5, 0.0, 1.0], 60.0);
    add_textured(&mut away, floor(0.0), [DVec2::ZERO, DVec2::splat(8.0)]);

    let mut edges = new("one triangle before another, before a wall", 32, 24);
    add_solid(&mut edges, &wall(), BLUE);
    let left = [dvec3(-2.3, 1.5, -2.0), dvec3(-2.0, -1.6, -2.0), dvec3(1.1, 0.3, -2.1)];
    add_solid(&mut edges, &left, YELLOW);
    let right = [dvec3(2.7, -1.9, -2.4), dvec3(2.2, 2.0, -2.5), dvec3(-2.9, -0.4, -2.7)];
    add_solid(&mut edges, &right, RED);

    let mut fan = new("a disc of 12 triangles, before a wall", 48, 36);
    add_solid(&mut fan, &wall(), BLUE);
    let rim =
        |i: i32| (DVec2::from_angle(f64::from(i % 12 * 30 + 7).to_radians()) * 1.8).extend(-2.0);
    (0..12).for_each(|i| add_solid(&mut fan, &[dvec3(0.1, 0.2, -2.0), rim(i), rim(i + 1)], YELLOW));
    vec![near, far, away, edges, fan]
}

pub(crate) fn glass(_: &mut Dice) -> Vec<Scene> {
    let new = |about, width, height| lit(Look::Glass, about, width, height);
    let mut pair = new("a red pane, and then a green one behind it, before a black wall", 16, 12);
    add_pane(&mut pair, &upright([-1.25, -1.0], [0.5, -1.0], [-0.5, 0.75]), RED, 0.5);
    add_pane(&mut pair, &upright([-1.0, -2.0], [2.25, -2.0], [-1.5, 1.0]), GREEN, 0.5);
    add_solid(&mut pair, &wall(), 0);

    let crossing = new("three panes that go through each other, and through a post", 64, 48);
    let mut crossing = seen_from(crossing, [0.5, 3.5, 3.0], [0.0, -0.3, 0.0], 42.0);
    crossing.sun = dvec3(3.0, 3.0, 2.5);
    add_pane(&mut crossing, &upright([-1.8, 1.0], [1.6, -0.8], [-0.9, 0.9]), RED, 0.5);
    add_solid(&mut crossing, &floor(-1.0), WHITE);
    add_pane(&mut crossing, &upright([-1.7, -0.9], [1.8, 1.1], [-0.8, 1.0]), BLUE, 0.6);
    add_pane(&mut crossing, &upright([-1.9, 0.4], [2.0, 0.3], [-0.7, 0.7]), GREEN, 0.3);
    for side in sides(dvec3(0.9, -1.0, 0.1), dvec3(1.3, 0.9, 0.9)) {
        add_solid(&mut crossing, &side, YELLOW);
    }

    let is_hole = |x: usize, y: usize| (2..7).contains(&x) && (1..6).contains(&y) && x + y < 10;
    let texture = image(8, |x, y| if is_hole(x, y) { HOLE } else { YELLOW });
    let about = "a cut-out and its shadow, behind a pane";
    let mut leaf = Scene { texture, sun: dvec3(-5.0, 2.0, 3.5), ..new(about, 80, 60) };
    add_textured(&mut leaf, upright([-2.4, -2.0], [0.4, -2.0], [-1.2, 1.6]), ONCE);
    add_pane(&mut leaf, &upright([-1.6, -1.5], [1.5, -1.5], [-1.3, -0.5]), BLUE, 0.4);
    add_solid(&mut leaf, &wall(), WHITE);

    // Each pixel has one bar and one gap, and its centre is in the gap.
    let texture = image(8, |x, _| if (2..7).contains(&x) { HOLE } else { YELLOW });
    let about = "a fence with a bar to each pixel, in the shade of a wall";
    let mut fence = Scene { texture, sun: dvec3(0.0, 1.0, -4.0), ..new(about, 32, 24) };
    let bars = [DVec2::ZERO, dvec2(24.0, 12.0)];
    add_textured(&mut fence, upright([-2.0, -2.0], [2.0, -2.0], [-1.0, 1.0]), bars);
    add_solid(&mut fence, &wall(), BLUE);
    vec![pair, crossing, leaf, fence]
}
