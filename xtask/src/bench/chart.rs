//! `{{#bench chart}}`: a bar a scene, to the side of the method that won, on a log scale.

use super::race::{Race, SBUFFER, ZBUFFER};
use super::run::{Runs, rounded};
use super::svg::{WIDTHS, Width, svg, text};

const TOP: f64 = 50.0;
const BAR_PITCH: f64 = 19.0;
const SCENE_GAP: f64 = 11.0;

/// Whole doublings at each end, and at least one on either side of "equal".
struct Axis {
    left: f64,
    right: f64,
    /// Where the bars have room, and where the two columns of times end.
    bars: (f64, f64),
    times: (f64, f64),
}

impl Axis {
    fn holding(leads: impl Iterator<Item = f64>, width: Width) -> Self {
        let (left, right) = leads.fold((-1.0, 1.0), |(l, r), lead| (lead.min(l), lead.max(r)));
        let (bars, times) = match width {
            Width::Column => ((240.0, 540.0), (648.0, 718.0)),
            Width::Phone => ((30.0, 222.0), (298.0, 358.0)),
        };
        Self { left: left.floor(), right: right.ceil(), bars, times }
    }

    fn x(&self, lead: f64) -> f64 {
        self.bars.0 + (self.bars.1 - self.bars.0) * (lead - self.left) / (self.right - self.left)
    }

    fn draw(&self, bottom: f64) -> String {
        let mut svg = text("small end purple", self.x(0.0) - 10.0, 12.0, "← z-buffer faster")
            + &text("small green", self.x(0.0) + 10.0, 12.0, "S-buffer faster →")
            + &text("small end purple", self.times.0, 34.0, ZBUFFER)
            + &text("small end green", self.times.1, 34.0, SBUFFER)
            + &text("small end muted", self.times.1, 12.0, "ms a frame");
        for doublings in self.left as i32..=self.right as i32 {
            let (class, label) = match doublings {
                0 => ("thin", "equal".to_owned()),
                _ => ("grid", format!("{}×", 2f64.powi(doublings.abs()))),
            };
            let (x, top) = (self.x(doublings.into()), TOP - 8.0);
            svg += &format!("<path class=\"{class}\" d=\"M{x:.1} {top}V{bottom}\"/>");
            if self.x(1.0) - self.x(0.0) > 32.0 || doublings % 2 == 0 {
                svg += &text("small middle muted", x, 34.0, &label);
            }
        }
        svg
    }

    /// A bar whose top is at `y`, with its factor at the tip and its times at the right.
    fn bar(&self, race: Race, y: f64, fill: &str, ink: &str) -> String {
        let (zero, tip, baseline) = (self.x(0.0), self.x(race.lead()), y + 12.0);
        let (color, anchor, outward) =
            if tip < zero { ("purple", "end", -5.0) } else { ("green", "", 5.0) };
        let (x, width) = (zero.min(tip), (tip - zero).abs());
        let size = format!("x=\"{x:.1}\" y=\"{y}\" width=\"{width:.1}\" height=\"15\"");
        let (factor, time) = (format!("small halo {anchor} {ink}"), format!("small end {ink}"));
        format!("<rect class=\"{color} {fill}\" {size}/>")
            + &text(&factor, tip + outward, baseline, &(race.factor() + "×"))
            + &text(&time, self.times.0, baseline, &rounded(race.zbuffer.ms))
            + &text(&time, self.times.1, baseline, &rounded(race.sbuffer.ms))
    }
}

pub(super) fn chart(runs: &Runs) -> String {
    let explanation = "How many times as fast the winner is. Each grid line is a doubling.";
    runs.figure(&WIDTHS.map(|width| draw(runs, width)).concat(), explanation)
}

fn draw(runs: &Runs, width: Width) -> String {
    let pairs = Race::pairs(runs);
    let races = pairs.iter().flat_map(|&(books, readers)| [Some(books), readers]).flatten();
    let axis = Axis::holding(races.map(Race::lead), width);

    let (mut bars, mut spoken, mut y) = (String::new(), String::new(), TOP);
    for (books, readers) in pairs {
        bars += &text("small halo", 0.0, y + 12.0, books.scene());
        if width == Width::Phone {
            y += BAR_PITCH;
        }
        bars += &axis.bar(books, y, "solid bare", "");
        if let Some(readers) = readers {
            y += BAR_PITCH;
            bars += &text("small muted", 14.0, y + 12.0, "yours");
            bars += &axis.bar(readers, y, "tint thin", "muted");
        }
        y += BAR_PITCH + SCENE_GAP;
        let winner = books.winner();
        spoken += &format!("{}: {winner}, {} times. ", books.scene(), books.factor());
    }
    svg(&spoken, width, y, &(axis.draw(y - 6.0) + &bars))
}
