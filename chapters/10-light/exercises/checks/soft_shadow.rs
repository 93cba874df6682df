use super::{digit, lit};
use crate::outcome::{point, short};
use crate::{Case, Check, Dice, Grid, Outcome};
use ch10_light::{LitModel, Nearest};
use glam::{DVec3, dvec3};
use std::rc::Rc;

type Depths<'a> = &'a dyn Fn(i32, i32) -> f64;
type Answer = fn(Depths, DVec3, i32) -> f64;

/// Of the square in the scene, in texels.
const WIDTH: i32 = 6;

/// Against the mean of the lesson's filter, at the middle of each texel-sized part of the square.
pub fn soft_shadow() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!(
                "That blends the depths, and compares once. Compare each, and blend the results."
            ),
            |depth, place, width| f64::from(mean(depth, place, width) <= place.z),
        ),
        (
            slip!("That is the share in shadow. A greater depth is nearer to the sun."),
            |depth, place, width| 1.0 - reference(depth, place, width),
        ),
        (
            slip!("A texel that is exactly as near as the point casts no shadow."),
            |depth, at, width| mean(&|x, y| f64::from(depth(x, y) < at.z), at, width),
        ),
        (
            slip!("The square moves in jumps. A texel at its rim counts only for the part inside."),
            |depth, place, width| {
                let half = f64::from(width) / 2.0;
                reference(depth, ((place - half + 0.5).floor() + half).with_z(place.z), width)
            },
        ),
        (slip!("That is an area. Divide it by the area of the square."), |depth, place, width| {
            reference(depth, place, width) * f64::from(width * width)
        }),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(depth: Depths, place: DVec3, width: i32) -> f64 {
    mean(&|x, y| f64::from(depth(x, y) <= place.z), place, width)
}

fn mean(value: Depths, place: DVec3, width: i32) -> f64 {
    let corner = place.truncate() - f64::from(width) / 2.0;
    let (first, share) = (corner.floor().as_ivec2(), corner - corner.floor());
    let across = |x, y| value(x, y) * (1.0 - share.x) + value(x + 1, y) * share.x;
    let mut sum = 0.0;
    for y in first.y..first.y + width {
        for x in first.x..first.x + width {
            sum += across(x, y) * (1.0 - share.y) + across(x, y + 1) * share.y;
        }
    }
    sum / f64::from(width * width)
}

fn case(dice: &mut Dice) -> Case<Answer> {
    const SIDE: i32 = 4;
    let is_small = dice.size == 1;
    let mut any_depth = |x| match is_small {
        true => [0.25, 0.75][usize::from(x >= 2)],
        false => f64::from(dice.int(1..=3)) / 4.0,
    };
    let map = [(); SIDE as usize].map(|()| [0, 1, 2, 3].map(&mut any_depth));
    let width = if is_small { 2 } else { dice.int(1..=4) };
    // The square hangs over the map's rim only in the larger cases.
    let reach = if dice.size > 2 { 0..=4 * SIDE } else { 2 * width..=4 * SIDE - 2 * width };
    let [x, y] = [(); 2].map(|()| f64::from(dice.int(reach.clone())) / 4.0);
    let place = dvec3(x, if is_small { 2.0 } else { y }, 0.5);
    let rows = map.map(|row| format!("  {}\n", row.map(|it| format!("{it:.2}")).join("  ")));
    let given = format!(
        "place = {}, width = {width}, and this map, whose rim goes on for ever:\n{}\
         The grids are the sun, from 0 to 9, as place.x goes from 0 to {SIDE}.",
        point(place),
        rows.concat()
    );
    Case::new(given, move |answer: Answer| {
        let within = |at: i32| at.clamp(0, SIDE - 1) as usize;
        let at = |x| answer(&|x, y| map[within(y)][within(x)], place.with_x(x), width);
        let here = at(place.x);
        let line = Grid::from_fn(17, 1, |x, _| digit(at(f64::from(x) / 4.0)));
        Outcome::numbers(short(here).to_string(), [here], line)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |model: &_| -> lit::Draw {
        let model = LitModel::new(model, Nearest::sampler);
        Box::new(move |job, shadows, frame| {
            // A sloping surface must not shadow itself, as far out as the square's corners.
            shadows.bias.texels = f64::from(WIDTH + 1);
            lit::draw(&model, job, shadows, frame, &|shader, _, fragment| {
                let place = shader.shadows.view().project(fragment.position());
                let sunlit = answer(&|x, y| shader.shadows.depth(x.into(), y.into()), place, WIDTH);
                let (albedo, normal) = (shader.albedo(&fragment), shader.normal(&fragment));
                shader.light.reflected(albedo, normal, lit::to_eye(shader, &fragment), sunlit)
            });
        })
    };
    lit::program("still-life", &[], Rc::new(prepare))
}
