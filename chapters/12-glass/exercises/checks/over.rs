use super::{Pane, any_light, any_share, bars, drawing, plain_glass};
use crate::ch10::lit;
use crate::outcome::point;
use crate::{Case, Check, Dice, Outcome};
use ch11_filtering::Filter;
use ch12_glass::GlassModel;
use glam::DVec3;
use std::rc::Rc;

pub(super) type Answer = fn(&[Pane], DVec3) -> DVec3;

/// Against a sum with no sorting: each light is dimmed by all that is nearer.
pub fn over() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (slip!("The panes are blended as they come. Sort them first."), |panes, behind| {
            panes.iter().fold(behind, |behind, &(_, light, alpha)| behind.lerp(light, alpha))
        }),
        (
            slip!("The farthest pane ends up on top. The greatest z must go first."),
            |panes, behind| {
                reference(&Vec::from_iter(panes.iter().map(|it| (-it.0, it.1, it.2))), behind)
            },
        ),
        ("Glass hides other glass.", |panes, mut behind| {
            let mut nearest = f64::INFINITY;
            for &(z, light, alpha) in panes {
                if z < nearest {
                    (nearest, behind) = (z, behind.lerp(light, alpha));
                }
            }
            behind
        }),
        (slip!("A pane adds all of its light. Multiply that by its alpha."), |panes, behind| {
            let lights = panes.iter().enumerate().map(|(i, it)| it.1 * let_through(panes, it.0, i));
            lights.sum::<DVec3>() + behind * let_through(panes, f64::INFINITY, 0)
        }),
        (slip!("The panes hide nothing. Only 1 - alpha gets through each."), |panes, behind| {
            panes.iter().fold(behind, |behind, &(_, light, alpha)| behind + light * alpha)
        }),
    ];
    Check { reference, pitfalls, case, program }
}

pub(super) fn reference(panes: &[Pane], behind: DVec3) -> DVec3 {
    let mut sum = behind * let_through(panes, f64::INFINITY, 0);
    for (index, &(z, light, alpha)) in panes.iter().enumerate() {
        sum += light * alpha * let_through(panes, z, index);
    }
    sum
}

/// What gets from `z` to the eye. Panes tie where they cross, and then the later one is in front.
fn let_through(panes: &[Pane], z: f64, index: usize) -> f64 {
    let nearer = panes.iter().enumerate().filter(|(i, it)| it.0 < z || (it.0 == z && *i > index));
    nearer.map(|(_, it)| 1.0 - it.2).product()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let count = if dice.size == 1 { 2 } else { dice.int(0..=2 + dice.size / 2) };
    let mut panes: Vec<Pane> = Vec::new();
    for index in 0..count as usize {
        let z = dice
            .until(|dice| Some(dice.number(1..=9)).filter(|&z| panes.iter().all(|it| it.0 != z)));
        panes.push(match dice.size {
            1 => (z, DVec3::AXES[index], 0.5),
            _ => (z, any_light(dice), any_share(dice)),
        });
    }
    let behind = if dice.size == 1 { DVec3::ZERO } else { any_light(dice) };
    let line =
        |&(z, light, alpha): &Pane| format!("  z {z}, light {}, alpha {alpha}\n", point(light));
    let given = format!(
        "behind = {} and {}\n{}The grids are bars of red, green and blue.",
        point(behind),
        if panes.is_empty() { "no panes" } else { "the panes" },
        String::from_iter(panes.iter().map(line))
    );
    Case::new(given, move |answer: Answer| {
        let seen = answer(&panes, behind);
        Outcome::numbers(point(seen), seen.to_array(), bars(&seen.to_array()))
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare =
        move |model: &_| drawing(GlassModel::new(model, Filter::Trilinear), plain_glass(), answer);
    lit::program("panes", &[], Rc::new(prepare))
}
