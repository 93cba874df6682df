//! A draw list at close quarters: the piles of the merge, and who got a pixel.

use super::views::{Painter, RANGE_COLORS, View, shows};
use crate::{Batch, Key, Kind, Quad, Rect, Source, blit};
use ch00_canvas::Frame;
use glam::dvec2;
use span_stage::sketch::{Align, BACKDROP, FAINT, INK, MUTED, Sketch};
use span_stage::{Answer, Report};

/// A quad in view, with the number of its range.
#[derive(Clone, Copy)]
struct Drawn {
    range: usize,
    source: Source,
    key: Option<Key>,
    quad: Quad,
}

pub(super) fn name(source: Source) -> &'static str {
    match source {
        Source::Ground => "ground",
        Source::Overlays => "overlay",
        Source::Fixtures => "fixture",
        Source::Sprites => "sprite",
        Source::Above => "above",
    }
}

impl Painter<'_> {
    fn drawn(&self, batches: &[Batch]) -> Vec<Drawn> {
        let mut all = Vec::new();
        for (range, batch @ &Batch { source, .. }) in batches.iter().enumerate() {
            self.list.visit(batch, |slot, &quad| {
                all.push(Drawn { range, source, key: self.list.key(source, slot), quad });
            });
        }
        all
    }

    /// The three streams as piles of cards, a card for each root. Those of the first `taken`
    /// ranges have their range's colour, and the next card of each pile is outlined.
    pub(super) fn draw_piles(&self, sketch: &mut Sketch, taken: usize) {
        const CARDS: usize = 8;
        let all = self.drawn(self.list.batches());
        for (x, source) in
            [(425.0, Source::Overlays), (540.0, Source::Fixtures), (655.0, Source::Sprites)]
        {
            sketch.label(dvec2(x, 20.0), Align::Centre, INK, &format!("{}s", name(source)));
            let of_pile = all.iter().filter(|drawn| drawn.source == source);
            let pile: Vec<_> =
                of_pile.filter_map(|drawn| Some((drawn.range, drawn.key?.root))).collect();
            let cards: Vec<_> = pile.chunk_by(PartialEq::eq).collect();
            let next = cards.partition_point(|card| card[0].0 < taken);
            let first = next.saturating_sub(CARDS / 2).min(cards.len().saturating_sub(CARDS));
            for (index, card) in cards.iter().enumerate().skip(first).take(CARDS) {
                let (centre, half) =
                    (dvec2(x, 52.0 + 30.0 * (index - first) as f64), dvec2(50.0, 12.0));
                let (range, root) = card[0];
                let (fill, ink) = match index.cmp(&next) {
                    std::cmp::Ordering::Less => {
                        (RANGE_COLORS[range % RANGE_COLORS.len()], BACKDROP)
                    }
                    std::cmp::Ordering::Equal => (FAINT, INK),
                    std::cmp::Ordering::Greater => (FAINT, MUTED),
                };
                sketch.rectangle(
                    centre - half - 2.0,
                    centre + half + 2.0,
                    INK,
                    f64::from(index == next),
                );
                sketch.rectangle(centre - half, centre + half, fill, 1.0);
                let times =
                    if card.len() > 1 { format!(" ×{}", card.len()) } else { String::new() };
                sketch.label(centre, Align::Centre, ink, &format!("{root}{times}"));
            }
        }
    }

    /// The roots of the things that overlap one sprite, on either side of it in the order.
    pub(super) fn note_neighbours(&self, id: u64, report: &mut Report) {
        let all = self.drawn(self.list.batches());
        let is_it =
            |drawn: &Drawn| drawn.key.is_some_and(|key| (key.kind, key.id) == (Kind::Sprite, id));
        let Some(index) = all.iter().position(is_it) else { return };
        let roots = |part: &[Drawn]| {
            let near = part.iter().filter(|drawn| drawn.quad.area.meets(all[index].quad.area));
            let mut roots: Vec<_> =
                near.filter_map(|drawn| Some(drawn.key?.root.to_string())).collect();
            roots.dedup();
            if roots.is_empty() { "nothing".into() } else { roots.join(", ") }
        };
        report.note("the player's root", roots(&all[index..=index]));
        report.note("in front of", roots(&all[..index]));
        report.note("behind", roots(&all[index + 1..]));
    }

    pub(super) fn explain(&self, batches: &[Batch], view: View, (x, y): (i32, i32)) -> Answer {
        let pixel = Rect::new(self.view.left + x, self.view.top + y, 1, 1);
        let mut here = self.drawn(batches);
        here.retain(|drawn| drawn.quad.area.meets(pixel) && shows(view, drawn.source));
        // What a quad makes of black and of white says how much it lets through.
        let over = |drawn: &Drawn| {
            [0, 0xffffff].map(|under| {
                let mut frame = Frame::new(1, 1);
                frame.clear(under);
                blit(&mut frame, pixel, &drawn.quad, self.atlas);
                frame.pixels()[0]
            })
        };
        let colors: Vec<_> = here.iter().map(over).collect();
        let solid: Vec<_> = (0..here.len()).filter(|&i| colors[i][0] == colors[i][1]).collect();
        let verdict = match solid[..] {
            [] => "Nothing solid covers this pixel.".into(),
            [only] => format!("Only the {} is solid here.", name(here[only].source)),
            [.., under, top] => format!(
                "It shows the {}: {}.",
                name(here[top].source),
                rule(&here[under], &here[top])
            ),
        };
        let mut answer = Answer::new(&["quad", "range", "root", "outcome"], verdict);
        for (index, (drawn, colors)) in here.iter().zip(colors).enumerate() {
            let (outcome, shown) = match solid.last() {
                _ if colors == [0, 0xffffff] => ("clear here", false),
                Some(&top) if index < top => ("painted over", false),
                Some(&top) if index == top => ("shown", true),
                _ => ("tints it", true),
            };
            let root = drawn.key.map_or("none".into(), |key| key.root.to_string());
            let cells =
                [name(drawn.source).into(), (drawn.range + 1).to_string(), root, outcome.into()];
            answer.claim(colors[0], shown, cells);
        }
        answer
    }
}

/// Why `top` is drawn after `under`.
fn rule(under: &Drawn, top: &Drawn) -> String {
    match (under.key, top.key) {
        (Some(a), Some(b)) if a.root != b.root => {
            format!("its root, {}, is greater than {}", b.root, a.root)
        }
        (Some(a), Some(b)) if a.kind != b.kind => {
            "the roots tie, and the order is then overlay, fixture, sprite".into()
        }
        (Some(_), Some(_)) => "the roots and the kinds tie, and its id is the greater".into(),
        _ if under.source == top.source => "it comes later in the order of the layers".into(),
        _ if top.source == Source::Above => "its layer is above everything".into(),
        _ => "whatever has a root is drawn after the ground".into(),
    }
}
