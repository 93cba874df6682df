//! Pictures side by side: the expected one, the reader's, and the difference.

use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use span_stage::draw_text;
use span_stage::sketch::{BACKDROP, INK, MUTED};

/// Of the three columns.
pub const HEADINGS: [&str; 3] = ["expected", "yours", "difference"];
/// What marks a wrong pixel.
pub const WRONG: Color = 0xff3050;

const MARGIN: usize = 12;
const CAPTION: usize = 22;
const NARROWEST: usize = 400;

/// What is shown, and a panel for each heading, unless the reader's code stopped short of it.
pub type Row = (&'static str, [Option<Frame>; 3]);

/// The rows, one under another.
pub fn sheet(rows: &[Row]) -> Frame {
    let panels = rows.iter().flat_map(|(_, panels)| panels).flatten();
    let across = panels.map(Frame::width).fold(NARROWEST, usize::max) + MARGIN;
    let down = |(_, panels): &Row| {
        panels.iter().flatten().map(Frame::height).fold(CAPTION, usize::max) + CAPTION + MARGIN
    };
    let mut sheet = Frame::new(MARGIN + 3 * across, MARGIN + rows.iter().map(down).sum::<usize>());
    sheet.clear(BACKDROP);
    let mut y = MARGIN;
    for row @ (subject, panels) in rows {
        for (column, (heading, panel)) in HEADINGS.iter().zip(panels).enumerate() {
            let x = MARGIN + column * across;
            draw_text(&mut sheet, x as i32, y as i32, INK, &format!("{subject}: {heading}"));
            let Some(panel) = panel else {
                let y = (y + CAPTION) as i32;
                draw_text(&mut sheet, x as i32, y, MUTED, "your code did not get to the end");
                continue;
            };
            for line in 0..panel.height() {
                let pixels = &mut sheet.row_mut(y + CAPTION + line)[x..][..panel.width()];
                pixels.copy_from_slice(panel.row(line));
            }
        }
        y += down(row);
    }
    sheet
}

/// The wrong pixels, which are asked for by their index, over a faint copy of the right picture.
pub fn difference(expected: &Frame, yours: &Frame, is_wrong: impl Fn(usize) -> bool) -> Frame {
    let mut frame = expected.clone();
    for (index, (pixel, &yours)) in frame.pixels_mut().iter_mut().zip(yours.pixels()).enumerate() {
        *pixel = if is_wrong(index) { mix(yours, WRONG, 0.6) } else { mix(*pixel, BACKDROP, 0.75) };
    }
    frame
}
