use crate::grid::letter;
use crate::outcome::list;
use crate::scenes::Sitting;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use ch01_projection::{ScreenTriangle, brightness, lit};
use ch02_fixed_math::{Point, spans};
use std::ops::Range;

type Answer = fn(&mut [u16], Range<usize>) -> Vec<Range<usize>>;

/// Against a pixel at a time.
pub fn marks() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (slip!("The runs are right, but the span's bits are never set."), |words, span| {
            reference(&mut words.to_vec(), span)
        }),
        (
            slip!("Bits that were set have been cleared. Add the span's to a word with `|=`."),
            |words, span| {
                let runs = reference(words, span.clone());
                words[span.start / 16..span.end.div_ceil(16)].fill(0);
                reference(words, span);
                runs
            },
        ),
        (
            slip!(
                "A run stops at the end of a word. If the next starts where it ended, join them."
            ),
            |words, span| {
                let parts =
                    (0..words.len()).map(|n| span.start.max(16 * n)..span.end.min(16 * n + 16));
                parts.flat_map(|part| reference(words, part)).collect()
            },
        ),
        (
            slip!(
                "Nothing is ever clear. Is a word read after the span's bits have been set in it?"
            ),
            |words, span| {
                reference(words, span);
                Vec::new()
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn is_set(words: &[u16], x: usize) -> bool {
    words[x / 16] >> (x % 16) & 1 == 1
}

fn reference(words: &mut [u16], span: Range<usize>) -> Vec<Range<usize>> {
    let clear = Vec::from_iter(span.filter(|&x| !is_set(words, x)));
    clear.iter().for_each(|x| words[x / 16] |= 1 << (x % 16));
    clear.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len()).collect()
}

fn binary(words: &[u16]) -> String {
    list(words.iter().map(|word| format!("{word:016b}")))
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let mut words = vec![0; (1 + dice.size as usize / 2).min(4)];
    let width = 16 * words.len() as i32;
    let any_span = |dice: &mut Dice, longest: i32| {
        let start = dice.int(0..=width - 1);
        start as usize..dice.int(start + 1..=width.min(start + longest)) as usize
    };
    for _ in 0..dice.int(1..=1 + dice.size) {
        reference(&mut words, any_span(dice, 3 * dice.size));
    }
    let span = any_span(dice, width);
    let given = format!(
        "span = {span:?} and the words {}\n\
         A word is written with bit 0 on the right. The grids have pixel 0 on the left, a letter\n\
         for each run, # for any other bit that ends up set, and ! for a bit of a run that does not.",
        binary(&words)
    );
    Case::new(given, move |answer: Answer| {
        let mut words = words.clone();
        let runs = answer(&mut words, span.clone());
        let grid = Grid::from_fn(width as usize, 1, |x, _| {
            let run = runs.iter().position(|run| run.contains(&(x as usize)));
            if is_set(&words, x as usize) {
                run.map_or('#', letter)
            } else {
                run.map_or('.', |_| '!')
            }
        });
        let ends = runs.iter().flat_map(|run| [run.start as f64, run.end as f64]);
        let numbers = ends.chain(words.iter().map(|&word| word.into()));
        Outcome::numbers(
            format!("the runs {runs:?}, and the words {}", binary(&words)),
            numbers,
            grid,
        )
    })
}

fn program(answer: Answer) -> span_stage::Program {
    scenes::program(scenes::plain(&["knot", "island"], move |_| {
        move |sitting: &Sitting, frame: &mut Frame| draw(answer, sitting, frame)
    }))
}

/// Chapter 1's order, backwards, so that each pixel is painted once.
fn draw(answer: Answer, Sitting { model, shot, .. }: &Sitting, frame: &mut Frame) {
    let mut triangles = Vec::new();
    shot.triangles(&model.mesh, |triangle| triangles.push(triangle));
    let depth = |it: &ScreenTriangle| it.corners.iter().map(|it| it.position.z).sum::<f64>();
    triangles.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
    let mut lines = vec![vec![0; frame.width().div_ceil(16)]; frame.height()];
    for triangle in triangles {
        let light = brightness(triangle.normal, shot.camera.to_lamp());
        let color = lit(model.skins[triangle.source].color, light);
        let all = spans(triangle.outline().map(Point::snap), shot.lens.size());
        for span in all.filter(|span| !span.pixels().is_empty()) {
            for run in answer(&mut lines[span.line as usize], span.pixels()) {
                frame.row_mut(span.line as usize).get_mut(run).unwrap_or_default().fill(color);
            }
        }
    }
}
