//! A failure, as text.

use crate::{Grid, Outcome};
use ch00_canvas::Frame;
use span_feedback::{HEADINGS, gallery};

pub(crate) struct Report {
    pub(crate) expected: Outcome,
    /// Or why there is no outcome.
    pub(crate) yours: Result<Outcome, String>,
    pub(crate) pitfall: Option<&'static str>,
    /// The chapter's scene as it should be, and through the answer if that got to the end.
    pub(crate) scenes: Option<(Frame, Option<Frame>)>,
}

impl Report {
    pub(crate) fn text(&self) -> String {
        let mut text = format!("\nExpected  {}\n", self.expected.words);
        match &self.yours {
            Ok(yours) => {
                text += &format!("Yours     {}\n", yours.words);
                text += &grids(&self.expected.grid, &yours.grid);
            }
            Err(why) => text += &format!("{why}\n"),
        }
        let pitfall = self.pitfall.and_then(explain);
        text + &pitfall.map(|words| format!("\n{words}\n")).unwrap_or_default()
    }
}

pub(crate) fn is_slip(title: &str) -> bool {
    title.starts_with(slip!(""))
}

/// A slip's own words, or the gallery's.
pub(crate) fn explain(title: &str) -> Option<String> {
    if is_slip(title) { Some(title.into()) } else { gallery::describe(title) }
}

/// Side by side if they fit a terminal, and a single line one under another.
fn grids(expected: &Grid, yours: &Grid) -> String {
    let grids = [expected, yours, &expected.difference(yours)];
    let row = |grid: &Grid, y| String::from_iter(grid.row(y));
    let lines = match (expected.width, expected.height) {
        _ if expected == yours => return String::new(),
        (..=66, 1) => Vec::from_iter(
            HEADINGS.iter().zip(grids).map(|(name, grid)| format!("{name:12}{}", row(grid, 0))),
        ),
        (width @ ..=24, height @ ..=24) => {
            let line = |cells: [String; 3]| {
                cells.map(|cell| format!("{cell:<0$}", width.max(8) + 3)).concat()
            };
            let rows = (0..height).map(|y| line(grids.map(|grid| row(grid, y))));
            [line(HEADINGS.map(String::from))].into_iter().chain(rows).collect()
        }
        _ => return String::new(),
    };
    lines.iter().fold("\n".into(), |text, line| text + "  " + line.trim_end() + "\n")
}
