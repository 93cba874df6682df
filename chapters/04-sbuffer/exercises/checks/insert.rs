use super::nearer::{self, OFF_BY_ONE, ONE_END};
use crate::ch03::line::{Line, TWO_ROWS, name};
use crate::ch03::methods::{self, Method};
use crate::outcome::list;
use crate::{Case, Check, Dice, Outcome};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Shader, Visibility};
use ch04_sbuffer::demo::{off_by_one, one_end};
use ch04_sbuffer::{BACKGROUND, SBuffer};

type Answer = fn(&mut Vec<DepthSpan>, &DepthSpan);

/// By the list's rules, and by the surface and depth of each pixel. The pieces may be any.
pub fn insert() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (ONE_END, |line, new| insert_by(line, new, one_end)),
        (OFF_BY_ONE, |line, new| insert_by(line, new, off_by_one)),
    ];
    let reference: Answer = |line, new| insert_by(line, new, nearer::reference);
    Check { reference, pitfalls, case, program }
}

/// The lesson's insert, on a list that it does not own.
fn insert_by(line: &mut Vec<DepthSpan>, new: &DepthSpan, contest: nearer::Answer) {
    let (mut sbuffer, on_first) =
        (SBuffer::default(), |it: &DepthSpan| DepthSpan { line: 0, ..*it });
    sbuffer.reset(line.last().map_or(0, |last| last.end as usize), 1);
    line.iter().for_each(|old| sbuffer.insert(&on_first(old)));
    sbuffer.insert_by(&on_first(new), contest);
    *line = sbuffer.spans().map(|&span| DepthSpan { line: new.line, ..span }).collect();
}

fn broken_rule(line: &[DepthSpan], width: i32) -> Option<String> {
    let mut reached = 0;
    for &DepthSpan { start, end, .. } in line {
        if start >= end {
            return Some(format!("{start}..{end} is empty"));
        } else if start != reached {
            return Some(format!("{start}..{end} should start at {reached}"));
        }
        reached = end;
    }
    (reached != width).then(|| format!("the list should end at {width}"))
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (before, new, given) = super::question(dice);
    let width = before[before.len() - 1].end;
    Case::new(format!("{given}\n{TWO_ROWS}"), move |answer: Answer| {
        let mut after = before.clone();
        answer(&mut after, &new);
        let (line, broken) = (Line::showing(&after, width), broken_rule(&after, width));
        let pieces =
            after.iter().map(|it| format!("{} {}..{}", name(it.surface), it.start, it.end));
        let mut words = format!("{}\n          as {}", line.words(), list(pieces));
        words.extend(broken.iter().map(|rule| format!("\n          but {rule}")));
        Outcome::numbers(words, line.numbers().chain(broken.map(|_| 0.0)), line.grid_with_depths())
    })
}

fn program(answer: Answer) -> span_stage::Program {
    methods::program(&["layers", "island", "yard", "crossing"], Lists(answer))
}

#[derive(Clone)]
struct Lists(Answer);

impl Method for Lists {}

impl Visibility for Lists {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        const GAP: u32 = 0xff00ff;
        let (mut empty, width) = (SBuffer::default(), frame.width() as i32);
        empty.reset(frame.width(), frame.height());
        let mut lines = Vec::from_iter(empty.spans().map(|&background| vec![background]));
        spans.for_each(|span| self.0(&mut lines[span.line as usize], &span));

        frame.clear(GAP);
        let mut shaded = 0;
        for (line, spans) in (0..).zip(&lines) {
            let inside = spans.iter().map(|span| span.part(span.start.max(0)..span.end.min(width)));
            for span in inside.filter(|span| span.start < span.end) {
                match span.surface {
                    BACKGROUND => {
                        frame.row_mut(line as usize)[span.pixels()].fill(shader.background(line))
                    }
                    _ => shaded += shader.paint(&DepthSpan { line, ..span }, frame),
                }
            }
        }
        shaded
    }
}
