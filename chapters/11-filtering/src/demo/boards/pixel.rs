//! One pixel under one edge, measured in three ways.

use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, INK, MUTED, ORANGE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PIXEL: Axes = Axes::new([40.0, 60.0], [192.0, 192.0]);
const PANEL: DVec2 = dvec2(224.0, 0.0);

pub(super) fn scene() -> Scene {
    let handle = |name, help, [x, y]: [f64; 2]| {
        Handle::new(name, help, ORANGE, PIXEL, [x, y]).within([0.0, y], [1.0, y], 0.01)
    };
    let handles = [
        handle("top", "where the edge enters the pixel", [0.2, 0.0]),
        handle("bottom", "where it leaves", [0.35, 1.0]),
    ];
    Scene::board("pixel", "how much of a pixel a surface covers", 310, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let [top, bottom] = [handles[0].x, handles[1].x];
    let edge = |y: f64| top + (bottom - top) * y;
    let grids = [("one sample", 1, 1), ("4 x 4 samples", 4, 4), ("4 sub-lines", 16, 4)];
    for (panel, (name, across, down)) in (0..).zip(grids) {
        let place = |x: f64, y: f64| PIXEL.at(x, y) + PANEL * f64::from(panel);
        sketch.rectangle(place(0.0, 0.0), place(1.0, 1.0), FAINT, 1.0);
        let surface = [(0.0, 0.0), (top, 0.0), (bottom, 1.0), (0.0, 1.0)].map(|(x, y)| place(x, y));
        sketch.polygon(&surface, ORANGE, 0.3);
        sketch.line(surface[1], surface[2], 1.5, ORANGE);

        let centres = |count: u32| (0..count).map(move |i| (f64::from(i) + 0.5) / f64::from(count));
        let mut covered = 0;
        for y in centres(down) {
            let count = centres(across).filter(|&x| x < edge(y)).count();
            covered += count;
            if across > down {
                let end = place(count as f64 / f64::from(across), y);
                sketch.rectangle(place(0.0, y) - DVec2::Y * 3.0, end + DVec2::Y * 3.0, ORANGE, 1.0);
                sketch.rectangle(end - DVec2::Y * 3.0, place(1.0, y) + DVec2::Y * 3.0, BLUE, 1.0);
            } else {
                let color = |x| if x < edge(y) { ORANGE } else { BLUE };
                centres(across).for_each(|x| sketch.dot(place(x, y), 5.0, color(x)));
            }
        }
        let share = 100.0 * covered as f64 / f64::from(across * down);
        sketch.label(place(0.5, -0.17), Align::Centre, MUTED, name);
        sketch.label(place(0.5, 1.17), Align::Centre, INK, &format!("{share:.1}%"));
    }
    report.note("really covered", format!("{:.1}%", 100.0 * edge(0.5)));
    Counters::new()
}
