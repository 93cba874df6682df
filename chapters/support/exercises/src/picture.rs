//! A failure, as one picture: the chapter's scene above, and the failing case below.

use crate::Grid;
use crate::grid::EMPTY;
use crate::report::Report;
use ch00_canvas::Frame;
use span_feedback::{WRONG, difference, sheet};
use span_stage::sketch::BACKDROP;
use span_stage::{GLYPH_SIZE, draw_text};

const PANEL: (usize, usize) = (400, 240);

impl Report {
    pub(crate) fn picture(&self) -> Frame {
        let (expected, yours) = (&self.expected.grid, self.yours.as_ref().ok());
        let case = [Some(expected), yours.map(|it| &it.grid)].map(|grid| grid.map(magnify));
        let wrong = yours.map(|yours| magnify(&expected.difference(&yours.grid)));
        let mut rows = Vec::new();
        if let Some((expected, yours)) = &self.scenes {
            let wrong = yours.as_ref().map(|yours| {
                difference(expected, yours, |i| expected.pixels()[i] != yours.pixels()[i])
            });
            rows.push(("the scene", [Some(expected.clone()), yours.clone(), wrong]));
        }
        let [expected, yours] = case;
        rows.push(("the case", [expected, yours, wrong]));
        sheet(&rows)
    }
}

/// As large as a panel allows, with each cell's character in it if there is room.
fn magnify(grid: &Grid) -> Frame {
    let side = (PANEL.0 / grid.width).min(PANEL.1 / grid.height).min(40);
    let (small, mut large) = (grid.to_frame(), Frame::new(grid.width * side, grid.height * side));
    large.clear(BACKDROP);
    for (x, y) in (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y))) {
        let symbol = grid.row(y)[x];
        let color = if symbol == 'X' { WRONG } else { small.row(y)[x] };
        for line in y * side..(y + 1) * side - 1 {
            large.row_mut(line)[x * side..][..side - 1].fill(color);
        }
        if symbol != EMPTY && side > 9 {
            let centred = |cell: usize, glyph: i32| (cell * side + side / 2) as i32 - glyph / 2;
            let (x, y) = (centred(x, GLYPH_SIZE.0), centred(y, GLYPH_SIZE.1));
            draw_text(&mut large, x, y, BACKDROP, &symbol.to_string());
        }
    }
    large
}
