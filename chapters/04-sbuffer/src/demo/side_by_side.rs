//! Both methods on the same spans, each above its own record of one line.

use super::pitfalls::{self, WithContest};
use crate::BACKGROUND;
use ch00_canvas::Frame;
use ch01_projection::{DVec2, Shot};
use ch03_zbuffer::BranchlessZBuffer;
use ch03_zbuffer::viewer::Scan;
use span_stage::Settings;
use span_stage::sketch::{Align, FAINT, GREEN, INK, MUTED, PURPLE, Sketch};
use std::cell::Cell;

/// Returns the counters that it wrote under the pictures, to be given as text too.
pub(super) fn draw(
    scan: &Scan,
    shot: &Shot,
    settings: &Settings,
    sketch: &mut Sketch,
) -> Vec<(&'static str, String)> {
    let (width, height) = shot.lens.size();
    let view = settings.get();
    let [mut left, mut right] = [(); 2].map(|()| Frame::new(width, height));
    let compared: usize = scan.spans().map(|span| span.pixels().len()).sum();
    let by_pixel = scan.paint(&mut BranchlessZBuffer::default(), view, &mut left);

    let contest = pitfalls::contest(settings.chosen());
    let contests = Cell::new(0);
    let mut counted = WithContest::by(|new: &_, old: &_| {
        contests.update(|count| count + 1);
        contest(new, old)
    });
    let by_span = scan.paint(&mut counted, view, &mut right);

    let line = scan.line_in_focus(shot);
    let list = counted.sbuffer.line(line as usize);
    let sides = [
        (
            0.0,
            &left,
            PURPLE,
            "z-buffer",
            format!("{compared} comparisons"),
            by_pixel,
            format!("{width} depths"),
        ),
        (
            360.0,
            &right,
            GREEN,
            "S-buffer",
            format!("{} contests", contests.get()),
            by_span,
            format!("{} spans", list.len()),
        ),
    ];
    let notes = sides.map(|(x, picture, color, name, work, shaded, record)| {
        sketch.picture(DVec2::X * x, picture, 1);
        scan.mark_focus(shot, sketch, x);
        let shaded = format!("{shaded} pixels shaded");
        sketch.label(DVec2::new(x + 12.0, 288.0), Align::Left, color, name);
        sketch.label(DVec2::new(x + 348.0, 288.0), Align::Right, INK, &work);
        sketch.label(DVec2::new(x + 348.0, 308.0), Align::Right, INK, &shaded);
        sketch.label(
            DVec2::new(x + 12.0, 418.0),
            Align::Left,
            MUTED,
            &format!("line {line}: {record}"),
        );
        (name, format!("{work}, {shaded}"))
    });
    scan.plot_line(shot, sketch, [DVec2::new(12.0, 326.0), DVec2::new(348.0, 402.0)]);
    for span in list {
        let x = |pixel: i32| 372.0 + 336.0 * f64::from(pixel) / width as f64;
        let color = if span.surface == BACKGROUND { FAINT } else { scan.color(span) };
        sketch.rectangle(
            DVec2::new(x(span.start), 348.0),
            DVec2::new(x(span.end), 380.0),
            color,
            1.0,
        );
        sketch.line(DVec2::new(x(span.start), 342.0), DVec2::new(x(span.start), 386.0), 1.2, INK);
    }
    notes.into()
}
