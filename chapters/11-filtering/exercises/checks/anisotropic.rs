use crate::outcome::{list, point, short};
use crate::{Case, Check, Dice, Grid, Outcome};
use ch00_canvas::Image;
use ch11_filtering::{Mipmap, footprint};
use glam::{DVec2, DVec3, dvec2};
use std::cell::RefCell;

type Read<'a> = &'a dyn Fn(DVec2, f64) -> DVec3;
type Answer = fn(Read, DVec2, [DVec2; 2]) -> DVec3;

const MOST: u32 = 8;

/// Against trying one count after another. It compares what is read, in any order, and the mean.
pub fn anisotropic() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("That is the level of the longer step, which blurs as much as ever."),
            |read, place, steps| {
                let level = steps[0].length().max(steps[1].length()).max(1.0).log2();
                reference(&|at, _| read(at, level), place, steps)
            },
        ),
        (slip!("A level is not a width. It is the width's log2."), |read, place, steps| {
            reference(&|at, level| read(at, level.exp2()), place, steps)
        }),
        (
            slip!("The samples start at `place`. They should lie on both sides of it."),
            |read, place, steps| reference(read, place + longer(steps) / 2.0, steps),
        ),
        (
            slip!("Each sample is at the start of its part. It belongs in the middle."),
            |read, place, steps| {
                reference(read, place - longer(steps) / f64::from(2 * plan(steps).0), steps)
            },
        ),
        (
            slip!("That is the sum of the samples. Divide it by their count."),
            |read, place, steps| reference(read, place, steps) * f64::from(plan(steps).0),
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn longer([across, down]: [DVec2; 2]) -> DVec2 {
    if across.length() >= down.length() { across } else { down }
}

/// How many samples, and how wide each is.
fn plan(steps: [DVec2; 2]) -> (u32, f64) {
    let (long, wide) = (longer(steps).length(), steps[0].length().min(steps[1].length()).max(1.0));
    match (1..=MOST).find(|&count| f64::from(count) * wide >= long) {
        Some(count) => (count, wide),
        None => (MOST, long / f64::from(MOST)),
    }
}

fn reference(read: Read, place: DVec2, steps: [DVec2; 2]) -> DVec3 {
    let (count, width) = plan(steps);
    let [start, end] = [-0.5, 0.5].map(|half| place + longer(steps) * half);
    let along = |odd: u32| start.lerp(end, f64::from(odd) / f64::from(2 * count));
    let samples = (1..2 * count).step_by(2).map(|odd| read(along(odd), width.log2()));
    samples.sum::<DVec3>() / f64::from(count)
}

fn any_steps(dice: &mut Dice) -> [DVec2; 2] {
    let mut steps = match dice.size {
        1 => [dvec2(f64::from(4 * dice.int(1..=2)), 0.0), dvec2(0.0, 2.0)],
        2 | 3 => [dvec2(dice.number(1..=20), 0.0), dvec2(0.0, dice.number(0..=6) / 2.0)],
        _ => dice.until(|dice| {
            let steps = [12, 2].map(|n| dvec2(dice.number(-n..=n), dice.number(-n..=n)));
            let [a, b] = steps.map(DVec2::length);
            let ratio = a.max(b) / a.min(b).max(1.0);
            // A rounding error must not decide the count.
            ((ratio - ratio.round()).abs() > 1e-6).then_some(steps)
        }),
    };
    steps.rotate_left(dice.int(0..=i32::from(dice.size > 1)) as usize);
    steps
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let steps = any_steps(dice);
    let place = match dice.size {
        1 => dvec2(10.0, 6.0),
        _ => dvec2(dice.number(9..=11), dice.number(6..=7)),
    };
    let given = format!(
        "place = {} and steps = {}\n\
         Here `read` returns (x, y, level). The grids mark the texels at which it was called.",
        point(place),
        list(steps.map(point))
    );
    Case::new(given, move |answer: Answer| {
        let reads = RefCell::new(Vec::new());
        let read = |at: DVec2, level| {
            reads.borrow_mut().push(at.extend(level));
            at.extend(level)
        };
        let mean = answer(&read, place, steps);
        let (mut reads, mut grid) = (reads.into_inner(), Grid::new(22, 14));
        reads.sort_by(|a, b| {
            a.truncate().dot(longer(steps)).total_cmp(&b.truncate().dot(longer(steps)))
        });
        reads.iter().for_each(|it| grid.plot(it.truncate(), 'o'));
        let at_level = |reads: &[DVec3]| {
            let places = list(reads.iter().map(|it| point(it.truncate())));
            format!("{places} at level {}", short(reads[0].z))
        };
        let levels = list(reads.chunk_by(|a, b| a.z == b.z).map(at_level));
        let words = format!("reads {levels}; returns {}", point(mean));
        Outcome::numbers(words, reads.iter().chain([&mean]).flat_map(|it| it.to_array()), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |image: &Image, encoding| -> super::Read {
        let mipmap = Mipmap::new(image, encoding);
        let (size, last) = (mipmap.levels()[0].size(), mipmap.levels().len() as f64 - 1.0);
        Box::new(move |fragment| {
            let wrap = fragment.triangle.material.wrap;
            let read = |at, level: f64| mipmap.trilinear(at / size, level.clamp(0.0, last), wrap);
            answer(&read, fragment.uv() * size, footprint(fragment).map(|step| step * size))
        })
    };
    super::floor("chequers", Box::new(prepare))
}
