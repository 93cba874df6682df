use crate::{Case, Check, Dice, Grid, Outcome};

type Answer = fn(i32, f64) -> usize;

/// Against counting the steps, with no division.
pub fn light() -> Check<Answer> {
    let reference: Answer = |light, z| {
        let darker = 4 * (1..16).filter(|step| light < 16 * step).count();
        let nearer = (1..=23).filter(|&maps| f64::from(maps) * z <= 1280.0).count();
        darker.saturating_sub(nearer).min(31)
    };
    Check { reference, pitfalls: Vec::new(), case, program: ch08_doom::demo::program_with }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (light, z) = match dice.size {
        ..3 => (16 * dice.int(8..=13), f64::from(10 << dice.int(2..=8))),
        size => (dice.int(0..=255), dice.number(1..=size * size * 30)),
    };
    let given = format!(
        "light = {light} and z = {z}\nThe grids have the map, in base 32, for z = 32, 64, 96 and so on."
    );
    Case::new(given, move |answer: Answer| {
        let digit = |x| char::from_digit(answer(light, f64::from(x + 1) * 32.0) as u32, 32);
        let (map, grid) = (answer(light, z), Grid::from_fn(24, 1, |x, _| digit(x).unwrap_or('?')));
        Outcome::numbers(format!("map {map}"), [map as f64], grid)
    })
}
