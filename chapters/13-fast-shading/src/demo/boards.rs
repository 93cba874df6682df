//! The chapter's diagrams with points to drag.

use crate::lanes::splat;
use crate::texture::log2;
use fearless_simd::{Level, dispatch};
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, RED, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const RUNS: Axes = Axes::new([130.0, 40.0], [12.0, 1.0]);
const LANES: usize = 16;
const PIXELS: usize = 48;
const PLOT: Axes = Axes::new([20.0, 250.0], [80.0, -72.0]);

pub(super) fn scenes() -> [Scene; 2] {
    let end = |name, at| {
        Handle::new(name, "where a run ends", INK, RUNS, [at, 0.0]).within(
            [0.0; 2],
            [PIXELS as f64, 0.0],
            1.0,
        )
    };
    let ends = [end("first", 3.0), end("second", 12.0), end("third", 14.0), end("last", 19.0)];
    let number =
        Handle::new("number", "the number whose logarithm is wanted", ORANGE, PLOT, [6.0, 0.0]);
    [
        Scene::board("queue", "short runs, by themselves and in a queue", 250, &ends, queue),
        Scene::board(
            "logarithm",
            "a logarithm from a float's bits",
            290,
            &[number.within([1.0, 0.0], [8.0, 0.0], 0.05)],
            logarithm,
        ),
    ]
}

fn queue(sketch: &mut Sketch, ends: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let mut ends = Vec::from_iter(ends.iter().map(|end| end.x as usize));
    ends.sort_unstable();
    let starts = [0].into_iter().chain(ends.iter().copied());
    let runs = starts.zip(&ends).zip([BLUE, ORANGE, GREEN, RED]);
    let runs = Vec::from_iter(runs.map(|((start, end), color)| vec![color; end - start]));
    let padded = |lanes: &Vec<_>| {
        let mut lanes = lanes.clone();
        lanes.resize(lanes.len().next_multiple_of(LANES), FAINT);
        lanes
    };
    let apart = Vec::from_iter(runs.iter().flat_map(padded));
    let queued = padded(&runs.concat());

    for (name, top, lanes) in [
        ("a line", 52.0, &runs.concat()),
        ("run by run", 110.0, &apart),
        ("in a queue", 200.0, &queued),
    ] {
        sketch.label(dvec2(112.0, top + 11.0), Align::Right, MUTED, name);
        for (n, &color) in lanes.iter().enumerate() {
            let corner = RUNS.at((n % PIXELS) as f64, 0.0).with_y(top + 32.0 * (n / PIXELS) as f64);
            sketch.rectangle(corner + DVec2::X, corner + dvec2(11.0, 22.0), color, 1.0);
            if top > 100.0 && n % LANES == 0 {
                let far = corner + dvec2(12.0 * LANES as f64, 25.0);
                let near = corner - dvec2(0.0, 3.0);
                sketch.outline(&[near, near.with_x(far.x), far, far.with_x(near.x)], 1.5, INK);
            }
        }
    }
    report.note("turns, run by run", apart.len() / LANES);
    report.note("in a queue", queued.len() / LANES);
    Counters::new()
}

fn logarithm(
    sketch: &mut Sketch,
    handles: &[DVec2],
    _: &Settings,
    report: &mut Report,
) -> Counters {
    let straight = |number: f64| f64::from((number as f32).to_bits()) / 8_388_608.0 - 127.0;
    let true_one = |number: f64| libm::log2(number);
    for power in 0..=3 {
        let (number, power) = (f64::from(1 << power), f64::from(power));
        sketch.line(PLOT.at(1.0, power), PLOT.at(8.0, power), 1.0, FAINT);
        sketch.label(PLOT.at(0.8, power), Align::Right, MUTED, &power.to_string());
        sketch.label(PLOT.at(number, -0.33), Align::Centre, MUTED, &number.to_string());
    }
    for (curve, color) in [(true_one as fn(f64) -> f64, BLUE), (straight, ORANGE)] {
        for step in 10..80 {
            let [from, to] = [step, step + 1].map(|step| f64::from(step) / 10.0);
            sketch.line(PLOT.at(from, curve(from)), PLOT.at(to, curve(to)), 2.0, color);
        }
    }
    let number = handles[0].x;
    sketch.dashes(PLOT.at(number, 0.0), PLOT.at(number, straight(number)), ORANGE);
    sketch.label(PLOT.at(2.2, 1.6), Align::Centre, BLUE, "log2");
    sketch.label(PLOT.at(3.3, 1.3), Align::Left, ORANGE, "from the bits");
    let bent = dispatch!(Level::new(), simd => log2(simd, splat(simd, number as f32))[0]);
    report.note("from the bits", format!("{:.3}", straight(number)));
    report.note("with the bulge", format!("{bent:.3}"));
    report.note("truly", format!("{:.3}", true_one(number)));
    Counters::new()
}
