//! The level from above, with what a survey made of it.

use crate::Survey;
use crate::sight::Sight;
use crate::world::place;
use ch00_canvas::color::mix;
use ch04_sbuffer::BACKGROUND;
use glam::DVec2;
use span_stage::sketch::{BLUE, FAINT, INK, MUTED, ORANGE, Sketch};

/// Fills the sketch between two corners. The eye is below its middle if it looks north, and so on.
pub(super) fn draw(
    sketch: &mut Sketch,
    [low, high]: [DVec2; 2],
    reach: f64,
    survey: &Survey,
    sight: &Sight,
) {
    let ahead = -sight.right.perp();
    let scale = (high - low).x / (2.0 * reach);
    let eye = low.midpoint(high) - ahead * 0.36 * (high - low).min_element();
    let spot = |at: DVec2| eye + (at - sight.at) * scale;

    let (width, lens) = (sight.lens.size().0, &sight.lens);
    for x in (0..width).step_by(width / 90 + 1) {
        let spans = survey.sbuffer.line(x).iter().filter(|span| span.surface != BACKGROUND);
        let Some(depth) = spans.map(|span| span.depth).min() else { continue };
        let ray = ahead + sight.right * (x as f64 + 0.5 - lens.centre().x) / lens.d();
        let z = lens.near() / f64::from(depth).max(1e-9);
        sketch.line(eye, spot(sight.at + ray * z), 1.0, 0x4a4838);
    }
    for (index, line) in sight.world.lines.iter().enumerate() {
        let [from, to] = line.ends.map(|end| spot(place(end)));
        let is_solid = sight.world.behind(index, 0).and(sight.world.behind(index, 1)).is_none();
        sketch.line(from, to, 1.0, if is_solid { mix(FAINT, MUTED, 0.5) } else { FAINT });
    }
    for (number, face) in survey.faces.iter().enumerate() {
        let color = mix(ORANGE, BLUE, number as f64 / survey.faces.len() as f64);
        let [from, to] = face.ends.map(spot);
        sketch.line(from, to, if face.back.is_some() { 1.3 } else { 2.6 }, color);
    }
    if let Some([from, to]) = survey.faces.last().map(|face| face.ends.map(spot)) {
        sketch.line(from, to, 4.0, 0xffffff);
    }
    sketch.dot(eye, 4.0, INK);
}
