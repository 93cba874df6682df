//! A surface under a lamp.

use crate::{brightness, lit};
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, FAINT, INK, ORANGE, PURPLE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const PLANE: Axes = Axes::new([250.0, 180.0], [100.0, -100.0]);
const PAINT: u32 = 0xffe0a0;
/// So many rays meet the surface when it faces the lamp.
const RAYS: i32 = 16;

pub(super) fn scene() -> Scene {
    let handle = |name, help, color, start| {
        Handle::new(name, help, color, PLANE, start).within([-2.3, -1.0], [2.3, 1.6], 0.01)
    };
    let handles = [
        handle("normal", "the way that the surface faces", PURPLE, [1.04, 0.6]),
        handle("lamp", "the way to the lamp", ORANGE, [0.0, 1.4]),
    ];
    Scene::board("light", "how much light a tilted surface catches", 300, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let [normal, lamp] = [handles[0], handles[1]].map(|way| way.normalize_or(DVec2::Y));
    let (cosine, light) = (normal.dot(lamp), brightness(normal.extend(0.0), lamp.extend(0.0)));

    let mut caught = 0;
    for ray in 0..RAYS {
        let aside = (f64::from(ray) + 0.5) / f64::from(RAYS) * 2.0 - 1.0;
        let (start, hits) = (PLANE.place(lamp.perp() * aside + lamp * 2.2), aside.abs() < cosine);
        let end = if aside.abs() < cosine.abs() {
            normal.perp() * aside / cosine
        } else {
            lamp.perp() * aside - lamp * 2.2
        };
        sketch.line(start, PLANE.place(end), 1.3, if hits { ORANGE } else { FAINT });
        caught += usize::from(hits);
    }
    sketch.line(PLANE.place(normal.perp()), PLANE.place(-normal.perp()), 8.0, lit(PAINT, light));
    sketch.arrow(PLANE.at(0.0, 0.0), PLANE.place(normal), 3.0, PURPLE);

    sketch.rectangle(dvec2(540.0, 70.0), dvec2(690.0, 220.0), lit(PAINT, light), 1.0);
    sketch.label(dvec2(615.0, 50.0), Align::Centre, INK, "its colour");
    let share = f64::from(light) / 256.0;
    sketch.label(dvec2(615.0, 242.0), Align::Centre, INK, &format!("× {share:.2}"));
    report.note("angle", format!("{:.0}°", libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees()));
    report.note("cosine", format!("{cosine:.2}"));
    report.note("rays caught", format!("{caught} of {RAYS}"));
    Counters::new()
}
