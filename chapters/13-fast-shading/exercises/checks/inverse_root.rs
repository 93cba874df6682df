use super::{Curve, curve_case};
use crate::{Case, Check, Dice};
use ch10_light::blend;

/// Against Newton's step as the books have it: the value over the slope, for 1 / g² - number.
pub fn inverse_root() -> Check<Curve> {
    let reference: Curve = |number| improved(number, 1.0);
    let pitfalls: Vec<(_, Curve)> = vec![
        (slip!("That is the first guess, with no step taken."), |number| improved(number, 0.0)),
        (slip!("A square doubles the error. Take off half as much."), |number| {
            improved(number, 2.0)
        }),
        (slip!("That is the exact answer. Take just one step from the guess."), |it| {
            it.sqrt().recip()
        }),
    ];
    Check { reference, pitfalls, case, program }
}

fn improved(number: f32, steps: f32) -> f32 {
    let guess = f32::from_bits(0x5f38_0000 - number.to_bits() / 2);
    guess - steps * (guess.powi(-2) - number) / (-2.0 * guess.powi(-3))
}

fn case(dice: &mut Dice) -> Case<Curve> {
    let most = 4 << dice.size;
    curve_case(dice.int(1..=most) as f32 / if dice.size > 2 { 16.0 } else { 1.0 }, 1.0)
}

fn program(answer: Curve) -> span_stage::Program {
    super::scene("ball", move |shader, fragment| {
        let normal = blend(fragment.triangle.normals, fragment.weights);
        [shader.albedo(fragment), normal * f64::from(answer(normal.length_squared() as f32))]
    })
}
