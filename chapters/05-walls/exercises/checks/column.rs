use super::{WIDTH, any_wall, describe, stripes};
use crate::outcome::short;
use crate::{Case, Check, Dice, Outcome, scenes};
use ch05_walls::{Column, Trapezoid};

type Answer = fn(&Trapezoid, i32) -> Column;

/// Against the lesson's column.
pub fn column() -> Check<Answer> {
    let program = |answer| scenes::program([ch05_walls::demo::maze_with(answer)]);
    Check { reference: Trapezoid::column, pitfalls: pitfalls(), case, program }
}

fn pitfalls() -> Vec<(&'static str, Answer)> {
    let affine = "A wall's texels do not shrink with distance.";
    let even_z =
        slip!("z does not blend evenly across the screen. Blend 1/z by s, and turn that over.");
    vec![
        (affine, |wall, x| Column { u: s(wall, x), ..wall.column(x) }),
        // Whoever blends u evenly may well do the same to z.
        (affine, |wall, x| Column { u: s(wall, x), z: blended_z(wall, x), ..wall.column(x) }),
        (even_z, |wall, x| Column { z: blended_z(wall, x), ..wall.column(x) }),
        (even_z, |wall, x| {
            let z = blended_z(wall, x);
            Column { u: s(wall, x) / wall.rz * z, z, ..wall.column(x) }
        }),
        (slip!("s is taken at the pixel's left edge. Its centre is at x + 0.5."), |wall, x| {
            moved(wall, 0.5).column(x)
        }),
        (
            slip!("s is measured from the edge of the screen. Take `left` from x first."),
            |wall, x| moved(wall, -wall.left).column(x),
        ),
        (slip!("Your z is still 1/z. Turn it over once it is blended."), |wall, x| {
            let column = wall.column(x);
            Column { z: 1.0 / column.z, ..column }
        }),
        (slip!("Your u is still u/z. Multiply it by z once it is blended."), |wall, x| Column {
            u: s(wall, x) / wall.rz,
            ..wall.column(x)
        }),
        (slip!("u/z ends at 1/rz, not 1/lz: u is 1 at the right side."), |wall, x| {
            let column = wall.column(x);
            Column { u: s(wall, x) / wall.lz * column.z, ..column }
        }),
        (slip!("lz and rz have changed places. At s = 0, 1/z must be 1/lz."), |wall, x| {
            Trapezoid { lz: wall.rz, rz: wall.lz, ..*wall }.column(x)
        }),
        (
            slip!("The top and bottom are straight on the screen, so they blend by s, not u."),
            |wall, x| {
                let column = wall.column(x);
                let by_u = |left: f64, right: f64| left + column.u * (right - left);
                Column { top: by_u(wall.lt, wall.rt), bottom: by_u(wall.lb, wall.rb), ..column }
            },
        ),
    ]
}

fn s(wall: &Trapezoid, x: i32) -> f64 {
    (f64::from(x) + 0.5 - wall.left) / (wall.right - wall.left)
}

fn blended_z(wall: &Trapezoid, x: i32) -> f64 {
    wall.lz + s(wall, x) * (wall.rz - wall.lz)
}

fn moved(wall: &Trapezoid, by: f64) -> Trapezoid {
    Trapezoid { left: wall.left + by, right: wall.right + by, ..*wall }
}

/// A quarter of the way from the far end, where every number comes out short.
fn by_hand(dice: &mut Dice) -> (Trapezoid, i32) {
    let (x, far, near) = (dice.int(1..=4), (4.0, 8.0, 4.0), (2.0, 10.0, 2.0));
    let (along, (lt, lb, lz), (rt, rb, rz)) =
        if dice.int(0..=1) == 0 { (2, far, near) } else { (7, near, far) };
    let left = f64::from(x);
    (Trapezoid { left, right: left + 10.0, lt, lb, rt, rb, lz, rz }, x + along)
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (wall, x) = if dice.size == 1 {
        by_hand(dice)
    } else {
        let wall = any_wall(dice);
        (wall, dice.int(wall.pixels(WIDTH).start..=wall.pixels(WIDTH).end - 1))
    };
    let [s, from, to] = [s(&wall, x), 1.0 / wall.lz, 1.0 / wall.rz].map(short);
    let given = format!(
        "x = {x} of the wall {}\n\
         There s is {s}. From left to right, 1/z goes from {from} to {to}, and u/z from 0 to {to}.\n\
         The grids are the whole wall, in five stripes.",
        describe(wall)
    );
    Case::new(given, move |answer: Answer| {
        let Column { x, top, bottom, u, z } = answer(&wall, x);
        let numbers = [x.into(), top, bottom, u, z];
        let blends = format!("so 1/z is {} and u/z is {}", short(1.0 / z), short(u / z));
        let [x, top, bottom, u, z] = numbers.map(short);
        let words = format!("x {x}, top {top}, bottom {bottom}, u {u}, z {z}; {blends}");
        Outcome::numbers(words, numbers, stripes(wall.pixels(WIDTH).map(|x| answer(&wall, x))))
    })
}
