use super::{Curve, curve_case};
use crate::{Case, Check, Dice};
use ch00_canvas::Image;
use ch11_filtering::{Mipmap, footprint};

/// Against the true logarithm, rounded down, and a straight line from there.
pub fn logarithm() -> Check<Curve> {
    let pitfalls: Vec<(_, Curve)> = vec![
        (slip!("The exponent is stored with 127 added to it."), |number| reference(number) + 127.0),
        (
            slip!("That is the exponent alone. The 23 bits below it are the way to the next."),
            |number| number.log2().floor(),
        ),
        (slip!("That is the true logarithm, which is the slow one."), f32::log2),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(number: f32) -> f32 {
    let power = number.log2().floor();
    power + number / power.exp2() - 1.0
}

fn case(dice: &mut Dice) -> Case<Curve> {
    let most = 4 << dice.size;
    curve_case(dice.int(1..=most) as f32 / if dice.size > 2 { 16.0 } else { 1.0 }, 3.0)
}

fn program(answer: Curve) -> span_stage::Program {
    let prepare = move |image: &Image, encoding| -> crate::ch11::Read {
        let mipmap = Mipmap::new(image, encoding);
        Box::new(move |fragment| {
            let steps = footprint(fragment).map(|step| (step * mipmap.levels()[0].size()).length());
            let level = f64::from(answer(steps[0].max(steps[1]).max(1.0) as f32));
            let level = level.min(mipmap.levels().len() as f64 - 1.0).max(0.0);
            mipmap.trilinear(fragment.uv(), level, fragment.triangle.material.wrap)
        })
    };
    crate::ch11::floor("chequers", Box::new(prepare))
}
