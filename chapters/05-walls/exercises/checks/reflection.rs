use super::{WIDTH, any_wall, describe, swinging};
use crate::grid::letter;
use crate::outcome::{list, short};
use crate::{Case, Check, Dice, Grid, Outcome};
use ch00_canvas::Frame;
use ch00_canvas::color::mix;
use ch03_zbuffer::Texture;
use ch05_walls::{Mapping, Trapezoid, draw_wall};
use glam::dvec2;

type Answer = fn(Trapezoid, f64, f64) -> (Trapezoid, Mapping);

/// By the pixels, since many pairs draw the same ones.
pub fn reflection() -> Check<Answer> {
    let reference: Answer =
        |wall, tw, th| (image(wall), Mapping::new(-tw, th).rotated(180.0).shifted(0.0, th));
    Check { reference, pitfalls: slips(), case, program }
}

fn image(wall: Trapezoid) -> Trapezoid {
    Trapezoid { lt: 2.0 * wall.lb - wall.lt, rt: 2.0 * wall.rb - wall.rt, ..wall }
}

fn slips() -> Vec<(&'static str, Answer)> {
    let upright = slip!(
        "The shape is right, but the picture is not upside down. `draw_wall` puts any trapezoid\n\
         the right way up, so it is the mapping that must run backwards, from top to bottom."
    );
    let on_the_wall = slip!("The image lies on the wall itself. Its top is the wall's bottom.");
    vec![
        (upright, |wall, tw, th| (image(wall), Mapping::new(tw, th))),
        (
            slip!("The picture is flipped from left to right. A floor flips only its rows."),
            |wall, tw, th| (image(wall), Mapping::new(-tw, th)),
        ),
        (
            slip!(
                "Half a turn flips the columns as well as the rows. A floor flips only the rows."
            ),
            |wall, tw, th| (image(wall), Mapping::new(-tw, -th)),
        ),
        (
            slip!(
                "The image starts a row late. Its top edge is at `th` in the texture, not `th - 1`."
            ),
            |wall, tw, th| (image(wall), Mapping::new(tw, -th).shifted(0.0, th - 1.0)),
        ),
        (on_the_wall, |wall, tw, th| (wall, Mapping::new(tw, -th))),
        (on_the_wall, |wall, tw, th| (wall, Mapping::new(tw, th))),
        (
            slip!("The left side's height is used at both ends. Each end has its own."),
            |wall, tw, th| {
                (
                    Trapezoid { rt: wall.rb + wall.lb - wall.lt, ..image(wall) },
                    Mapping::new(tw, -th),
                )
            },
        ),
        (
            slip!("A side's height is its bottom less its top: the top is not at y = 0."),
            |wall, tw, th| {
                (Trapezoid { lt: 2.0 * wall.lb, rt: 2.0 * wall.rb, ..wall }, Mapping::new(tw, -th))
            },
        ),
    ]
}

/// Two texels by three. They are two pixels tall at the near end, and one at the far end.
fn by_hand(dice: &mut Dice) -> Trapezoid {
    let (near, far) = ((1.0, 7.0, 1.0), (2.0, 5.0, 2.0));
    let ((lt, lb, lz), (rt, rb, rz)) = if dice.int(0..=1) == 0 { (near, far) } else { (far, near) };
    Trapezoid { left: 0.0, right: 8.0, lt, lb, rt, rb, lz, rz }
}

/// The texture's columns along the middle of a wall, and its rows down the middle.
fn texels(mapping: &Mapping, tw: i32, th: i32) -> String {
    let along = |count: i32, texel: &dyn Fn(f64) -> f64| {
        let places = (0..count).map(|n| (f64::from(n) + 0.5) / f64::from(count));
        list(places.map(|place| (texel(place).floor() as i32).rem_euclid(count)))
    };
    let columns = along(tw, &|u| mapping.at(dvec2(u, 0.5)).x);
    let rows = along(th, &|v| mapping.at(dvec2(0.5, v)).y);
    format!("the texture's columns {columns} from the left, and its rows {rows} from the top")
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (wall, tw, th, (width, height)) = match dice.size {
        1 => (by_hand(dice), 2, 3, (8, 14)),
        size => (any_wall(dice), dice.int(1..=size.min(3)), dice.int(2..=4), (WIDTH, 24)),
    };
    let given = format!(
        "tw = {tw}, th = {th} and the wall {}\n\
         It is {} pixels tall on the left, and {} on the right.\n\
         The texels are lettered row by row: in capitals on the wall, and small in its image.",
        describe(wall),
        short(wall.lb - wall.lt),
        short(wall.rb - wall.rt),
    );
    let [large, small] = [char::to_ascii_uppercase, char::to_ascii_lowercase].map(|lettering| {
        let texel = |x, y| 0xff00_0000 | u32::from(lettering(&letter(y * tw as usize + x)));
        Texture::from_fn(tw as usize, th as usize, texel)
    });
    Case::new(given, move |answer: Answer| {
        let (image, mapping) = answer(wall, tw.into(), th.into());
        let mut frame = Frame::new(width, height);
        frame.clear('.'.into());
        draw_wall(&mut frame, wall, &large, &Mapping::new(tw.into(), th.into()));
        draw_wall(&mut frame, image, &small, &mapping);
        let cell = |x, y| frame.row(y as usize)[x as usize] as u8 as char;
        let words = format!("{}\n{:10}{}", describe(image.ordered()), "", texels(&mapping, tw, th));
        Outcome::pixels(words, Grid::from_fn(width, height, cell))
    })
}

fn program(answer: Answer) -> span_stage::Program {
    swinging::program("facade", "640x360", move |frame, wall, texture| {
        let middle = frame.height() as f64 / 2.0;
        let wall = Trapezoid { lb: middle, rb: middle, ..wall };
        let (tw, th) = (4.0 * texture.width() as f64, texture.height() as f64);
        let ((image, mapping), floor) = (answer(wall, tw, th), frame.pixels()[0]);
        draw_wall(frame, image, texture, &mapping);
        frame.pixels_mut().iter_mut().for_each(|pixel| *pixel = mix(*pixel, floor, 0.6));
        draw_wall(frame, wall, texture, &Mapping::new(tw, th));
    })
}
