use crate::ch10::digit;
use crate::outcome::point;
use crate::search::survive;
use crate::{Case, Check, Dice, Grid, Outcome};
use ch00_canvas::Image;
use ch00_canvas::color::rgb;
use ch10_light::{Encoding, Wrap};
use ch11_filtering::Level;
use glam::{DVec2, DVec3, dvec2};

type Answer = fn(&Level, DVec2) -> DVec3;

/// Against a tent on each texel's centre, which falls to nothing one texel away.
pub fn bilinear() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        ("A filtered texture slips up and to the left.", |level, uv| {
            reference(level, uv + 0.5 / level.size())
        }),
        (slip!("The image must repeat: after its last texel comes its first."), |level, uv| {
            level.bilinear(uv, [Wrap::Clamp; 2])
        }),
        (
            slip!("The shares are swapped. The nearer a texel's centre, the more it counts."),
            |it, uv| {
                let first = (uv * it.size() - 0.5).floor();
                reference(it, (2.0 * first + 2.0) / it.size() - uv)
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(level: &Level, uv: DVec2) -> DVec3 {
    let tents = |at: f64, count: f64| {
        [-1.0, 0.0, 1.0].map(|step| {
            let texel = (at * count).floor() + step;
            (texel.rem_euclid(count) as usize, 1.0 - (texel + 0.5 - at * count).abs())
        })
    };
    let (columns, mut sum) = (tents(uv.x, level.size().x), DVec3::ZERO);
    for (row, down) in tents(uv.y, level.size().y) {
        for (column, across) in columns {
            if across > 0.0 && down > 0.0 {
                sum += level.texel(column, row) * (across * down);
            }
        }
    }
    sum
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let is_small = dice.size <= 2;
    let [width, height] = if is_small { [2, 2] } else { [dice.int(1..=4), dice.int(1..=3)] };
    let any_texel = |_| match is_small {
        true => 0xffffff * dice.int(0..=1) as u32,
        false => rgb(fifths(dice), fifths(dice), fifths(dice)),
    };
    let pixels = (0..width * height).map(any_texel).collect();
    let image = Image { width: width as usize, height: height as usize, pixels };
    let level = Level::new(&image, Encoding::Linear);
    // At first it stays between the texels' centres, and then within the image.
    let eighths = match dice.size {
        1 => 2..=5,
        2..=4 => 0..=8,
        _ => -16..=24,
    };
    let uv = DVec2::from([(); 2].map(|()| f64::from(dice.int(eighths.clone())) / 8.0));
    let texel = |x, y| format!("  {:15}", point(level.texel(x, y)));
    let row = |y| String::from_iter((0..image.width).map(|x| texel(x, y))).trim_end().to_owned();
    let given = format!(
        "uv = {} and these {width} by {height} texels:\n{}\n\
         The grids are the red, from 0 to 9, as u goes from 0 to 1.",
        point(uv),
        Vec::from_iter((0..image.height).map(row)).join("\n")
    );
    Case::new(given, move |answer: Answer| {
        let here = answer(&level, uv);
        // A panic at the image's rim is left for a case whose own uv lies there.
        let red = |x| survive(|| answer(&level, dvec2(f64::from(x) / 16.0, uv.y)).x);
        let line = Grid::from_fn(17, 1, |x, _| red(x).map_or('?', digit));
        Outcome::numbers(point(here), here.to_array(), line)
    })
}

fn fifths(dice: &mut Dice) -> u8 {
    51 * dice.int(0..=5) as u8
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |image: &Image, encoding| -> super::Read {
        let level = Level::new(image, encoding);
        Box::new(move |fragment| answer(&level, fragment.uv()))
    };
    super::floor("mosaic", Box::new(prepare))
}
