use crate::outcome::point;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::{Lens, clip_triangle};
use glam::{DVec2, DVec3, dvec2, dvec3};

type Answer = fn(DVec3, DVec2, f64) -> DVec2;

/// Against the lens's matrix.
pub fn project() -> Check<Answer> {
    let upside_down: Answer = |at, centre, d| centre + dvec2(at.x, -at.y) * at.z / d;
    Check { reference, pitfalls: vec![("Far things are larger.", upside_down)], case, program }
}

fn reference(at: DVec3, centre: DVec2, d: f64) -> DVec2 {
    let (size, fov) = ((centre * 2.0).as_ivec2(), 2.0 * (centre.y / d).atan().to_degrees());
    Lens::new(size.x as usize, size.y as usize, fov, 1.0).matrix().project_point3(at).truncate()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (width, height) = (2 * dice.int(6..=5 + dice.size.min(7)), 2 * dice.int(4..=5));
    let centre = dvec2(width.into(), height.into()) / 2.0;
    let (at, d) = dice.until(|dice| {
        let z = dice.number(1..=1 + dice.size);
        let (at, d) = (dvec3(dice.number(-3..=3), dice.number(-3..=3), z), dice.number(2..=6));
        (at.truncate().abs() * d / z).cmplt(centre).all().then_some((at, d))
    });
    let given = format!("the point {}, the centre {} and d = {d}", point(at), point(centre));
    Case::new(given, move |answer: Answer| {
        let (place, mut grid) = (answer(at, centre, d), Grid::new(width as usize, height as usize));
        grid.plot(centre, '+');
        grid.plot(place, 'o');
        Outcome::numbers(point(place), place.to_array(), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    scenes::program(scenes::painted(&["island", "cube", "hall"], move |list, sitting, frame| {
        let project = |lens: &Lens, at: DVec3| answer(at, lens.centre(), lens.d()).extend(at.z);
        super::paint(list, sitting, frame, clip_triangle, project)
    }))
}
