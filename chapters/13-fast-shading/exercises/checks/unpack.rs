use crate::outcome::point;
use crate::{Case, Check, Dice, Grid, Outcome};
use glam::{DVec3, dvec3};

type Answer = fn(i32) -> DVec3;

const FULL: DVec3 = dvec3(2047.0, 2047.0, 1023.0);

/// Against dividing, with no shifts.
pub fn unpack() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![(
        slip!("Red's top bit is the sign of an `i32`, and shifting that down copies it."),
        |texel| reference(texel) - DVec3::X * f64::from(texel < 0) * 2048.0 / 2047.0,
    )];
    Check { reference, pitfalls, case, program }
}

fn reference(texel: i32) -> DVec3 {
    let whole = texel.cast_unsigned();
    DVec3::from([whole / 1024 / 2048, whole / 1024 % 2048, whole % 1024].map(f64::from)) / FULL
}

fn pack(light: DVec3) -> i32 {
    let [red, green, blue] = (light * FULL).round().to_array().map(|it| it as u32);
    ((red * 2048 + green) * 1024 + blue).cast_signed()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let steps = if dice.size == 1 { 1 } else { 1000 };
    let texel =
        pack(DVec3::from([(); 3].map(|()| f64::from(dice.int(0..=steps)) / f64::from(steps))));
    let given = format!("texel = {texel:#010x}\nThe grids are bars of red, green and blue.");
    Case::new(given, move |answer: Answer| {
        let light = answer(texel);
        let bar = |x, y: usize| if light[y] * 16.0 > f64::from(x) { b"rgb"[y] } else { b'.' };
        let bars = Grid::from_fn(16, 3, |x, y| bar(x, y as usize).into());
        Outcome::numbers(point(light), light.to_array(), bars)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    super::scene("harbour", move |shader, fragment| {
        [answer(pack(shader.albedo(fragment))), shader.normal(fragment)]
    })
}
