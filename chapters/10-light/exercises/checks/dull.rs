use super::{any_direction, any_shares, digit, lit};
use crate::grid::EMPTY;
use crate::outcome::{list, point, short};
use crate::{Case, Check, Dice, Grid, Outcome};
use ch10_light::{LitModel, Nearest, blend};
use glam::{DVec3, dvec3};
use std::rc::Rc;

type Answer = fn([DVec3; 3], DVec3, DVec3, DVec3) -> f64;

/// More than the lesson's, so that the highlight is what one looks at.
const GLOSS: f64 = 0.7;

/// Against the angle between the normal and the halfway direction, which no length can change.
pub fn highlight() -> Check<Answer> {
    let reference: Answer = |normals, weights, to_sun, to_eye| {
        let (normal, halfway) = (blend(normals, weights), to_sun + to_eye);
        sharpened(normal.cross(halfway).length().atan2(normal.dot(halfway)).cos())
    };
    let pitfalls: Vec<(_, Answer)> = vec![
        ("Highlights are dull and square.", |normals, weights, to_sun, to_eye| {
            sharpened(blend(normals, weights).dot((to_sun + to_eye).normalize()))
        }),
        (
            slip!("The mean of two directions is too short as well. `halfway` needs length 1."),
            |normals, weights, to_sun, to_eye| {
                sharpened(blend(normals, weights).normalize().dot((to_sun + to_eye) / 2.0))
            },
        ),
        (
            slip!("That lights the corners and blends the light. It misses what lies between."),
            |normals, weights, to_sun, to_eye| {
                blend(normals.map(|it| sharpened(it.dot((to_sun + to_eye).normalize()))), weights)
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn sharpened(cosine: f64) -> f64 {
    cosine.max(0.0).powi(32)
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let side = if dice.size > 4 && dice.int(0..=7) == 0 { -1.0 } else { 1.0 };
    let normals = match dice.size {
        1 => [dvec3(-0.28, 0.0, 0.96), dvec3(0.28, 0.0, 0.96), DVec3::Z],
        _ => [(); 3].map(|()| any_direction(dice, 3) * side),
    };
    let [to_sun, to_eye] = [(); 2].map(|()| any_direction(dice, dice.size / 2));
    let weights = DVec3::from(any_shares(dice));
    let given = format!(
        "normals = {}\nweights = {}, to_sun = {} and to_eye = {}\n\
         The grids are the whole triangle, from 0 for no highlight to 9.",
        list(normals.map(point)),
        point(weights),
        point(to_sun),
        point(to_eye)
    );
    Case::new(given, move |answer: Answer| {
        let cell = |x: i32, y: i32| {
            let weights = dvec3((6 - x - y).into(), x.into(), y.into()) / 6.0;
            if x + y > 6 { EMPTY } else { digit(answer(normals, weights, to_sun, to_eye)) }
        };
        let here = answer(normals, weights, to_sun, to_eye);
        Outcome::numbers(short(here).to_string(), [here], Grid::from_fn(7, 7, cell))
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |model: &_| -> lit::Draw {
        let model = LitModel::new(model, Nearest::sampler);
        Box::new(move |job, shadows, frame| {
            lit::draw(&model, job, shadows, frame, &|shader, _, fragment| {
                let (light, normal) = (shader.light, shader.normal(&fragment));
                let to_eye = lit::to_eye(shader, &fragment);
                let sunlit = shader.shadows.sunlit(fragment.position());
                // What a black surface sends is the lesson's own highlight.
                let reflected = |albedo| light.reflected(albedo, normal, to_eye, sunlit);
                let matt = reflected(shader.albedo(&fragment)) - reflected(DVec3::ZERO);
                let normals = fragment.triangle.normals.map(|it| it * fragment.side);
                let highlight = GLOSS * answer(normals, fragment.weights, light.to_sun, to_eye);
                matt + highlight * light.sun * normal.dot(light.to_sun).max(0.0) * sunlit
            });
        })
    };
    lit::program("ball", &[], Rc::new(prepare))
}
