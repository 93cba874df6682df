//! Whose pixel it is. No triangle hides another.

use super::{Dice, add_seen, scatter, seen_from_anywhere, with_ball};
use crate::scene::{Edges, Scene};
use glam::{DVec2, DVec3, dvec2};

pub(super) fn fine(about: &'static str, width: usize, height: usize) -> Scene {
    Scene { edges: Edges::Fine, ..Scene::new(about, width, height) }
}

/// What is as far ahead as the screen, a power of two, lands on it with no rounding.
fn exact(about: &'static str, side: usize) -> (Scene, f64) {
    (Scene { edges: Edges::Exact, ..Scene::new(about, side, side) }, side as f64 / 2.0)
}

/// In `f64` the tangent of 45 degrees is a hair under 1, and so d a hair too long. With the same
/// hair in every z, the two cancel. An `f32` sees neither.
fn on_the_screen(mut scene: Scene) -> Scene {
    let d = scene.d();
    scene.faces.iter_mut().flat_map(|face| &mut face.corners).for_each(|corner| corner.z = -d);
    scene
}

pub(crate) fn centres(dice: &mut Dice) -> Vec<Scene> {
    let mut first = fine("a triangle with its corners between pixels", 16, 12);
    add_seen(&mut first, [[1.25, 10.25, 6.0], [14.75, 8.75, 6.0], [4.75, 1.25, 6.0]]);
    let mut thin = fine("three splinters", 24, 16);
    for top in [1.0, 6.0, 11.0] {
        let [a, b] = [0, 1].map(|_| top + dice.within(0.0..3.0));
        add_seen(&mut thin, [[1.3, a, 4.0], [1.7, a + 0.9, 4.0], [22.6, b, 4.0]]);
    }
    let small = seen_from_anywhere(fine("small triangles", 64, 48), 60.0, dice);
    let odd =
        seen_from_anywhere(fine("a frame whose middle is a pixel's centre", 121, 91), 80.0, dice);
    vec![first, thin, scatter(small, [10, 8], 3.0..8.0, dice), scatter(odd, [3, 2], 3.0..8.0, dice)]
}

pub(crate) fn mesh(dice: &mut Dice) -> Vec<Scene> {
    let (mut square, z) = exact("a square of two triangles, with every edge on centres", 8);
    add_seen(&mut square, [[1.5, 1.5, z], [1.5, 6.5, z], [6.5, 6.5, z], [6.5, 1.5, z]]);

    let (mut fan, z) = exact("eight triangles that meet on a centre", 16);
    let ways = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
    let rim = ways.map(|[x, y]| [7.5 + 6.0 * f64::from(x), 8.5 + 6.0 * f64::from(y), z]);
    (0..8).for_each(|i| add_seen(&mut fan, [[7.5, 8.5, z], rim[(i + 1) % 8], rim[i]]));

    let (round, z) = exact("a shaken grid, with every corner on a centre", 32);
    let mut round =
        grid(round, 4, |place| ((place + dice.step().truncate() * 1.4).floor() + 0.5).extend(z));
    round.faces.iter_mut().step_by(3).for_each(|face| face.corners.reverse());

    let bumpy = seen_from_anywhere(fine("a bumpy sheet", 120, 90), 60.0, dice);
    let ball = seen_from_anywhere(fine("a ball", 160, 120), 60.0, dice);
    let dome = seen_from_anywhere(fine("inside a ball", 160, 120), 110.0, dice);
    vec![
        on_the_screen(square),
        on_the_screen(fan),
        on_the_screen(round),
        grid(bumpy, 12, |place| place.extend(5.0) + dice.step() * 1.2),
        with_ball(Scene { culls_back: true, ..ball }, 2.0, 12),
        with_ball(dome, 6.0, 8),
    ]
}

/// A grid that all but fills the frame. `shake` moves each corner, and says how far ahead it is.
fn grid(mut scene: Scene, cells: usize, mut shake: impl FnMut(DVec2) -> DVec3) -> Scene {
    let cell = (scene.centre() * 2.0 - 5.0) / cells as f64;
    let mut corner = |x: usize, y: usize| shake(dvec2(x as f64, y as f64) * cell + 2.5).to_array();
    let rows =
        Vec::from_iter((0..=cells).map(|y| Vec::from_iter((0..=cells).map(|x| corner(x, y)))));
    for pair in rows.windows(2) {
        for x in 0..cells {
            add_seen(&mut scene, [pair[0][x], pair[1][x], pair[1][x + 1], pair[0][x + 1]]);
        }
    }
    scene
}
