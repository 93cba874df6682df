use super::any_point;
use crate::outcome::point;
use crate::scenes::Sitting;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use ch01_projection::{Lens, Vertex, clip_triangle, fill_polygon};
use glam::{DMat3, DVec3, Vec3Swizzles, dvec3};

type Answer = fn(DVec3, DVec3, f64) -> DVec3;

const TO_LAMP: DVec3 = dvec3(-0.7, 1.0, 0.4);
const FLOOR: f64 = -1.5;

/// Against a change of basis: east, towards the lamp, and south.
pub fn shadow() -> Check<Answer> {
    let reference: Answer = |at, to_lamp, floor| {
        let basis = DMat3::from_cols(DVec3::X, to_lamp, DVec3::Z);
        (basis.inverse() * (at - DVec3::Y * floor)).with_y(floor)
    };
    Check { reference, pitfalls: Vec::new(), case, program }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let floor = dice.number(1 - dice.size..=0);
    let at = any_point(dice, 3).with_y(floor + dice.number(1..=4));
    let to_lamp = any_point(dice, 2).with_y(dice.number(1..=1 + dice.size));
    let given = format!(
        "the point {}, to_lamp = {} and floor = {floor}\n\
         The grids are seen from above: + is the point, and o its shadow.",
        point(at),
        point(to_lamp)
    );
    Case::new(given, move |answer: Answer| {
        let (shadow, mut grid) = (answer(at, to_lamp, floor), Grid::new(15, 15));
        grid.plot(at.xz() + 7.5, '+');
        grid.plot(shadow.xz() + 7.5, 'o');
        Outcome::numbers(point(shadow), shadow.to_array(), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes = scenes::painted(&["cube"], move |list, sitting, frame| {
        let counters = super::paint(list, sitting, frame, clip_triangle, Lens::project);
        let ground = ground(answer, sitting);
        for line in 0..frame.height() {
            let sky = sitting.model.sky(line, frame.height());
            let pairs = frame.row_mut(line).iter_mut().zip(ground.row(line));
            pairs.filter(|(pixel, _)| **pixel == sky).for_each(|(pixel, under)| *pixel = *under);
        }
        counters
    });
    scenes::program(scenes.into_iter().take(1).map(|scene| scene.preset("eye", "4.5,3.5,4")))
}

/// The sky and the floor, with the shadow on it.
fn ground(answer: Answer, Sitting { model, shot, .. }: &Sitting) -> Frame {
    let mut ground = Frame::new(shot.lens.size().0, shot.lens.size().1);
    model.draw_sky(&mut ground);
    let mut lay = |corners: &[DVec3], color| {
        let corners = corners.iter().map(|&position| Vertex { position, ..Vertex::default() });
        shot.polygon(&Vec::from_iter(corners), DVec3::Y, 0, |part| {
            fill_polygon(&mut ground, &part.outline(), color);
        });
    };
    let square = [(-4.0, -4.0), (-4.0, 4.0), (4.0, 4.0), (4.0, -4.0)];
    lay(&square.map(|(x, z)| dvec3(x, FLOOR, z)), 0xd8cdb4);
    for triangle in 0..model.mesh.triangles.len() {
        lay(&model.mesh.corners(triangle).map(|at| answer(at, TO_LAMP, FLOOR)), 0x6e6a70);
    }
    ground
}
