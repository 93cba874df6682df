use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::Lens;
use ch02_fixed_math::spans;
use fixed::types::I16F16;
use glam::DVec3;

type Answer = fn(i32, i32) -> i32;

/// Against the `fixed` crate.
pub fn multiply() -> Check<Answer> {
    let reference = |a, b| (I16F16::from_bits(a) * I16F16::from_bits(b)).to_bits();
    let overflow = "The model folds up when I zoom in.";
    let pitfalls: Vec<(_, Answer)> =
        vec![(overflow, |a, b| a.wrapping_mul(b) >> 16), (overflow, |a, b| (a * b) >> 16)];
    Check { reference, pitfalls, case, program }
}

fn value(bits: i32) -> String {
    format!("{bits} ({})", I16F16::from_bits(bits))
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let [a, b] = match dice.size {
        1 => [(); 2].map(|()| dice.int(1..=12) << 14),
        2 => [(); 2].map(|()| dice.int(-12..=12) << 14),
        3 | 4 => [dice.int(-9..=9), dice.int(-12..=12) << 14],
        5 | 6 => [(); 2].map(|()| dice.int(-(180 << 16)..=180 << 16)),
        _ => [dice.int(-(30_000 << 16)..=30_000 << 16), dice.int(-65_536..=65_536)],
    };
    Case::new(format!("a = {} and b = {}", value(a), value(b)), move |answer: Answer| {
        let product = answer(a, b);
        let bit = |place: i32| if (product >> place) & 1 == 1 { '1' } else { '0' };
        let bits = Grid::from_fn(33, 1, |x, _| match x {
            16 => '.',
            _ => bit(31 - x + i32::from(x > 16)),
        });
        Outcome::pixels(value(product), bits)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let project = move |lens: &Lens, at: DVec3| {
        let bits = |value: f64| (value * 65_536.0) as i32;
        let scaled = |across| f64::from(answer(bits(across), bits(lens.d() / at.z))) / 65_536.0;
        DVec3::new(lens.centre().x + scaled(at.x), lens.centre().y - scaled(at.y), at.z)
    };
    let scan = |corners, size| spans(corners, size).collect();
    scenes::program(super::scanned(&["island", "cube"], project, scan))
}
