use crate::outcome::list;
use crate::{Case, Check, Dice, Grid, Outcome};
use ch00_canvas::color::{channels, rgb};
use ch00_canvas::{Color, Image};
use ch10_light::{linear_to_srgb, srgb_to_linear};
use ch11_filtering::{Level, Mipmap, footprint};

type Answer = fn([Color; 4]) -> Color;

/// Against sRGB's curve itself, with no tables, give or take a level.
pub fn mean() -> Check<Answer> {
    let reference: Answer = |texels| through(texels, srgb_to_linear, linear_to_srgb);
    let pitfalls: Vec<(_, Answer)> = vec![
        ("Fine patterns darken with distance.", |texels| through(texels, |it| it, |it| it)),
        (slip!("The mean is an amount of light. It has to be encoded as sRGB again."), |texels| {
            through(texels, srgb_to_linear, |it| it)
        }),
        (
            slip!("The mean is encoded as sRGB, but the texels were not decoded from it."),
            |texels| through(texels, |it| it, linear_to_srgb),
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn through(texels: [Color; 4], decode: fn(f64) -> f64, encode: fn(f64) -> f64) -> Color {
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let amounts = texels.map(|texel| decode(f64::from(channels(texel)[channel]) / 255.0));
        (encode(amounts.iter().sum::<f64>() / 4.0) * 255.0).round() as u8
    });
    rgb(red, green, blue)
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let texels = match dice.size {
        1 => {
            let grey = 0x333333 * dice.int(1..=5) as Color;
            [[0xffffff, 0, 0, 0xffffff], [grey, 0, 0, grey], [grey; 4]][dice.int(0..=2) as usize]
        }
        _ => [(); 4].map(|()| dice.int(0..=0xff_ffff) as Color),
    };
    let given = format!(
        "the texels {}\nThe grids are bars of red, green and blue.",
        list(texels.map(|texel| format!("{texel:#08x}")))
    );
    Case::new(given, move |answer: Answer| {
        let mean = answer(texels);
        let bar =
            |x, y: usize| if i32::from(channels(mean)[y]) > x * 16 { b"rgb"[y] } else { b'.' };
        let bars = Grid::from_fn(16, 3, |x, y| bar(x, y as usize).into());
        Outcome::numbers(format!("{mean:#08x}"), channels(mean), bars).give_or_take(1.0)
    })
}

/// The lesson picks the level, and the answer makes them all.
fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |image: &Image, encoding| -> super::Read {
        let images = std::iter::successors(Some(image.clone()), |it| halved(answer, it));
        let levels = Vec::from_iter(images.map(|it| Level::new(&it, encoding)));
        let lessons = Mipmap::new(image, encoding);
        Box::new(move |fragment| {
            let (level, wrap) =
                (lessons.level_for(footprint(fragment)), fragment.triangle.material.wrap);
            let read = |index: f64| levels[index as usize].bilinear(fragment.uv(), wrap);
            read(level.floor()).lerp(read(level.ceil()), level.fract())
        })
    };
    super::floor("chequers", Box::new(prepare))
}

fn halved(answer: Answer, large: &Image) -> Option<Image> {
    let [width, height] = [large.width, large.height].map(|side| (side / 2).max(1));
    let texel = |x: usize, y: usize| {
        large.pixels[y.min(large.height - 1) * large.width + x.min(large.width - 1)] & 0xff_ffff
    };
    let mean = |index| {
        let (x, y) = (index % width * 2, index / width * 2);
        answer([texel(x, y), texel(x + 1, y), texel(x, y + 1), texel(x + 1, y + 1)])
    };
    let pixels = || (0..width * height).map(mean).collect();
    (large.pixels.len() > 1).then(|| Image { width, height, pixels: pixels() })
}
