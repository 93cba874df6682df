//! Projection, the camera, clipping, culling and light. No triangle hides another.

use super::{Dice, add, add_seen, scatter, seen_from, seen_from_anywhere, with_ball, with_box};
use crate::scene::Scene;
use glam::{DVec3, dvec3};

const CORNERS: [[f64; 3]; 3] = [[-2.0, -1.0, -2.0], [2.0, -1.5, -2.0], [-1.0, 1.5, -2.0]];

fn with(mut scene: Scene, triangles: &[[[f64; 3]; 3]]) -> Scene {
    triangles.iter().for_each(|corners| add(&mut scene, &corners.map(DVec3::from)));
    scene
}

pub(crate) fn triangle(dice: &mut Dice) -> Vec<Scene> {
    let leaning = [[-2.0, 1.0, -2.0], [4.0, 3.0, -4.0], [1.0, -0.75, -1.0]];
    let mut scenes = vec![
        with(Scene::new("a triangle that faces the eye", 16, 12), &[CORNERS]),
        with(Scene::new("a clockwise triangle that leans", 24, 16), &[leaning]),
    ];
    for (width, height) in [(48, 32), (64, 48), (90, 120), (160, 120)] {
        let mut scene = scatter(Scene::new("a triangle", width, height), [1, 1], 1.5..5.0, dice);
        if scenes.len() % 2 == 1 {
            scene.faces[0].corners.reverse();
        }
        scenes.push(scene);
    }
    scenes
}

pub(crate) fn camera(dice: &mut Dice) -> Vec<Scene> {
    let moved = Scene::new("the first triangle, from one step to the right and back", 16, 12);
    let turned = Scene::new("a triangle to the east of the eye", 16, 12);
    let narrow = Scene { fov: 60.0, ..Scene::new("a narrower view", 24, 16) };
    let far = Scene::new("a very narrow view, from far away", 160, 120);
    let mut scenes = vec![
        with(seen_from(moved, [1.0, 0.0, 1.0], [1.0, 0.0, 0.0], 90.0), &[CORNERS]),
        with(
            seen_from(turned, [0.0; 3], [1.0, 0.0, 0.0], 90.0),
            &[CORNERS.map(|[x, y, z]| [-z, y, x])],
        ),
        with(narrow, &[CORNERS.map(|[x, y, _]| [x, y, -3.0])]),
    ];
    for (width, height, fov) in [(48, 32, 50.0), (45, 75, 120.0), (121, 91, 25.0)] {
        let scene = seen_from_anywhere(Scene::new("any camera", width, height), fov, dice);
        scenes.push(scatter(scene, [2, 2], 3.0..8.0, dice));
    }
    let far = seen_from(far, [200.0, 300.0, 600.0], [0.0; 3], 2.0);
    scenes.push(scatter(far, [4, 3], 690.0..710.0, dice));
    scenes
}

pub(crate) fn near(dice: &mut Dice) -> Vec<Scene> {
    let large = [[-5.0, -1.0, -2.0], [2.0, -3.0, -2.0], [1.0, 4.0, -2.0]];
    let close = [[-5.0, 3.0, -4.0], [0.0, -1.0, -1.0], [5.0, 2.0, -4.0]];
    let floor = [[-3.0, -1.0, -4.0], [0.0, -1.0, 2.0], [4.0, -1.0, -4.0]];
    let ceiling = [[-3.0, 1.0, 2.0], [4.0, 1.0, 1.0], [1.0, 1.0, -5.0]];
    let behind = [[-1.0, 0.5, 2.0], [2.0, 0.5, 2.0], [0.0, 1.5, 2.0]];
    let cut =
        Scene { near: 2.0, ..Scene::new("a corner that is nearer than the near plane", 24, 16) };
    let mut scenes = vec![
        with(Scene::new("a triangle that is larger than the frame", 16, 12), &[large]),
        with(cut, &[close]),
        with(Scene::new("a floor, with one corner behind the eye", 24, 16), &[floor]),
        with(
            Scene::new(
                "a ceiling with two corners behind the eye, and a triangle with three",
                24,
                16,
            ),
            &[ceiling, behind],
        ),
    ];
    for (width, height, near) in [(64, 48, 0.1), (120, 90, 0.5), (160, 120, 4.0)] {
        let room = seen_from_anywhere(Scene::new("inside a room", width, height), 100.0, dice);
        scenes.push(with_box(Scene { near, ..room }, dvec3(5.0, 4.0, 6.0)));
    }
    scenes
}

pub(crate) fn back_faces(dice: &mut Dice) -> Vec<Scene> {
    let culled =
        |about, width, height| Scene { culls_back: true, ..Scene::new(about, width, height) };
    let mut pair = culled("the front of one triangle, and the back of another", 24, 12);
    add_seen(&mut pair, [[1.0, 10.0, 3.0], [11.0, 11.0, 3.0], [4.0, 1.0, 3.0]]);
    add_seen(&mut pair, [[13.0, 10.0, 3.0], [16.0, 1.0, 3.0], [23.0, 11.0, 3.0]]);
    let cube = seen_from_anywhere(culled("a box", 48, 36), 50.0, dice);
    let wide = seen_from_anywhere(culled("fronts and backs in a wide view", 120, 90), 120.0, dice);
    let ball = seen_from_anywhere(culled("a ball", 160, 120), 60.0, dice);
    vec![
        pair.clone(),
        Scene { culls_back: false, about: "the same two, with nothing culled", ..pair },
        with_box(cube, DVec3::ONE),
        scatter(wide, [5, 4], 2.0..6.0, dice),
        with_ball(ball, 2.0, 6),
    ]
}

pub(crate) fn light(dice: &mut Dice) -> Vec<Scene> {
    let shaded =
        |about, width, height| Scene { is_shaded: true, ..Scene::new(about, width, height) };
    let cube = seen_from_anywhere(shaded("a box", 48, 36), 50.0, dice);
    let both = seen_from_anywhere(shaded("fronts and backs", 120, 90), 60.0, dice);
    let ball = seen_from_anywhere(shaded("a ball", 160, 120), 60.0, dice);
    vec![
        with(
            shaded("a yellow triangle that faces the eye, so that n . l is 0.6", 16, 12),
            &[CORNERS],
        ),
        with_box(Scene { culls_back: true, ..cube }, DVec3::ONE),
        scatter(both, [4, 3], 4.0..6.0, dice),
        with_ball(Scene { culls_back: true, ..ball }, 2.0, 6),
    ]
}
