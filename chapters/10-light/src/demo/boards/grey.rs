//! Which grey is as bright as black and white stripes?

use crate::srgb_to_linear;
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, FAINT, INK, MUTED, ORANGE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLOT: Axes = Axes::new([430.0, 250.0], [1.0, -220.0]);

pub(super) fn scene() -> Scene {
    let byte = Handle::new("grey", "the grey's byte", ORANGE, PLOT, [128.0, 0.0]);
    let byte = byte.within([0.0, 0.0], [255.0, 0.0], 1.0);
    Scene::board("grey", "the light that a byte stands for", 300, &[byte], draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let byte = handles[0].x;
    let light = |byte: f64| srgb_to_linear(byte / 255.0);
    // Broad stripes stay black and white when a browser scales the picture.
    for top in (0..30).map(|stripe| 30.0 + 8.0 * f64::from(stripe)) {
        sketch.rectangle(dvec2(30.0, top), dvec2(350.0, top + 4.0), 0xffffff, 1.0);
        sketch.rectangle(dvec2(30.0, top + 4.0), dvec2(350.0, top + 8.0), 0x000000, 1.0);
    }
    sketch.rectangle(dvec2(120.0, 86.0), dvec2(260.0, 214.0), byte as u32 * 0x010101, 1.0);

    for (share, name) in [(0.0, "0"), (0.5, "0.5"), (1.0, "1")] {
        sketch.line(PLOT.at(0.0, share), PLOT.at(255.0, share), 1.3, FAINT);
        sketch.label(PLOT.at(-14.0, share), Align::Right, MUTED, name);
    }
    for from in (0..51).map(|step| 5.0 * f64::from(step)) {
        sketch.line(PLOT.at(from, light(from)), PLOT.at(from + 5.0, light(from + 5.0)), 2.0, INK);
    }
    sketch.dashes(PLOT.at(byte, 0.0), PLOT.at(byte, light(byte)), ORANGE);
    sketch.dashes(PLOT.at(0.0, light(byte)), PLOT.at(byte, light(byte)), ORANGE);
    sketch.label(PLOT.at(0.0, 1.07), Align::Left, MUTED, "light");
    sketch.label(PLOT.at(byte, -0.12), Align::Centre, ORANGE, &byte.to_string());

    report.note("light from the square", format!("{:.3}", light(byte)));
    report.note("from the stripes", "0.500");
    Counters::new()
}
