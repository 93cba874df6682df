//! Ways to look at a survey: as the picture, or with its workings showing.

use crate::Survey;
use crate::sight::Sight;
use crate::surface::{Part, Surface};
use crate::world::FLOOR;
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::tint;
use span_stage::sketch::{BLUE, GREEN, INK, MUTED, ORANGE, PURPLE};

span_stage::choices! {
    pub(super) enum View for "view" {
        Shaded = "shaded": "the finished picture",
        Opaque = "opaque": "without sprites and gratings",
        Parts = "parts":
            "upper walls purple, middle ones white, lower ones orange; floors green; sky blue",
        Spans = "spans": "the S-buffer's spans, a colour a surface",
        Map = "map":
            "the level from above, and the faces that the walk took: orange first, blue last",
        Colors = "colors": "the palette across, and its 32 strengths of light down",
    }
}

pub(super) fn part_color(surface: Surface) -> Color {
    match surface {
        Surface::Sky => BLUE,
        Surface::Flat { end: FLOOR, .. } => GREEN,
        Surface::Flat { .. } => MUTED,
        Surface::Wall { part: Part::Upper, .. } => PURPLE,
        Surface::Wall { part: Part::Middle, .. } => INK,
        Surface::Wall { part: Part::Lower, .. } => ORANGE,
    }
}

pub(super) fn paint(view: View, frame: &mut Frame, survey: &Survey, sight: &Sight) {
    match view {
        View::Map => return,
        View::Colors => return colors(frame, sight),
        _ => survey.paint_opaque(frame, sight),
    }
    for span in survey.sbuffer.spans().filter(|_| matches!(view, View::Parts | View::Spans)) {
        let Some(surface) = Surface::numbered(span.surface) else { continue };
        for y in span.start..span.end {
            let pixel = &mut frame.row_mut(y as usize)[span.line as usize];
            let (color, share) = match view {
                View::Parts => (part_color(surface), 0.65),
                _ => (tint(span.surface), if span.line % 8 < 2 { 1.0 } else { 0.6 }),
            };
            *pixel = if y == span.start { mix(color, 0, 0.7) } else { mix(*pixel, color, share) };
        }
    }
}

fn colors(frame: &mut Frame, sight: &Sight) {
    let (width, height) = (frame.width(), frame.height());
    for y in 0..height {
        let colors = &sight.world.lights.maps[32 * y / height];
        (0..).zip(frame.row_mut(y)).for_each(|(x, pixel)| *pixel = colors[256 * x / width]);
    }
}
