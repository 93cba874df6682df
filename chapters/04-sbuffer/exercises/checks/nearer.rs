use crate::ch03::line::{IN_BITS, any_span, describe};
use crate::ch03::methods::{self, Method};
use crate::{Case, Check, Dice, Grid, Outcome};
use ch03_zbuffer::{Depth, DepthSpan, FARTHEST, Visibility};
use ch04_sbuffer::demo::{WithContest, off_by_one, one_end};
use std::ops::Range;

pub(super) type Answer = fn(&DepthSpan, &DepthSpan) -> Range<i32>;

pub(super) const ONE_END: &str = "Surfaces do not cross at all.";
pub(super) const OFF_BY_ONE: &str = "A crossing is one pixel out.";

/// Against a comparison at each pixel.
pub fn nearer() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (ONE_END, one_end),
        (OFF_BY_ONE, off_by_one),
        // The same mistake in only one of the two cases.
        (OFF_BY_ONE, |new, old| off_by_one(new, old).start..reference(new, old).end),
        (OFF_BY_ONE, |new, old| reference(new, old).start..off_by_one(new, old).end),
    ];
    Check { reference, pitfalls, case, program }
}

fn shared(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    new.start.max(old.start)..new.end.min(old.end)
}

pub(super) fn reference(new: &DepthSpan, old: &DepthSpan) -> Range<i32> {
    let mut won = shared(new, old).filter(|&x| new.depth_at(x) > old.depth_at(x));
    let Some(first) = won.next() else { return 0..0 };
    first..won.next_back().unwrap_or(first) + 1
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let width = 4 + 2 * dice.size;
    let (new, mut old) = dice.until(|dice| {
        let (new, old) = (any_span(dice, width, 13), any_span(dice, width, 14));
        (!shared(&new, &old).is_empty()).then_some((new, old))
    });
    if dice.size == 8 && dice.int(0..=1) == 0 {
        (old.depth, old.step) = (FARTHEST, Depth::ZERO);
    }
    let given =
        format!("the new span {}\nand the old span {}\n{IN_BITS}", describe(&new), describe(&old));
    Case::new(given, move |answer: Answer| {
        let won = answer(&new, &old);
        let grid = Grid::from_fn(width as usize, 1, |x, _| match x {
            _ if won.contains(&x) => 'N',
            _ if shared(&new, &old).contains(&x) => 'O',
            _ => '.',
        });
        match won.is_empty() {
            true => Outcome::numbers("no pixels".into(), [0; 0], grid),
            false => Outcome::numbers(format!("{won:?}"), [won.start, won.end], grid),
        }
    })
}

fn program(answer: Answer) -> span_stage::Program {
    // Pixels that are not shared would break the list.
    let contest = move |new: &DepthSpan, old: &DepthSpan| {
        let (won, shared) = (answer(new, old), shared(new, old));
        won.start.max(shared.start)..won.end.min(shared.end)
    };
    methods::program(&["crossing", "layers", "island"], WithContest::by(contest))
}

impl<C> Method for WithContest<C> where Self: Visibility + Clone + 'static {}
