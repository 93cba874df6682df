//! One span against one line of a z-buffer, sixteen pixels at a time.

use crate::tile::{LANES, Tile, draw_span};
use ch03_zbuffer::{Depth, DepthSpan};
use fearless_simd::{Level, dispatch};
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, Sketch};
use span_stage::{Control, Counters, Handle, Report, Scene, Settings};
use std::array::from_fn;

const PIXELS: i32 = 48;
const PLOT: Axes = Axes::new([104.0, 150.0], [12.8, -1.3]);
const ROWS: [&str; 4] = ["in span", "nearer", "wins", "pixels"];

pub(super) fn scene() -> Scene {
    let end = |name, at| {
        Handle::new(name, "an end's pixel and depth", ORANGE, PLOT, at).within(
            [0.0, 1.0],
            [47.0, 100.0],
            1.0,
        )
    };
    Scene::board(
        "lanes",
        "a span, drawn sixteen pixels at a time",
        290,
        &[end("last", [25.0, 80.0]), end("first", [4.0, 30.0])],
        draw,
    )
    .control(Control::steps("stop after this many instructions' worth of pixels"))
}

/// A hill, in the z-buffer already.
fn stored(x: i32) -> i32 {
    (70 - 4 * (x - 13).abs()).max(20) << 16
}

fn draw(sketch: &mut Sketch, ends: &[DVec2], settings: &Settings, report: &mut Report) -> Counters {
    let [first, last] =
        if ends[1].x <= ends[0].x { [ends[1], ends[0]] } else { [ends[0], ends[1]] };
    let (start, end, bits) =
        (first.x as i32, last.x as i32 + 1, |it: f64| Depth::from_bits((it * 65_536.0) as i32));
    let step = bits((last.y - first.y) / (last.x - first.x).max(1.0));
    let span = DepthSpan { line: 0, start, end, depth: bits(first.y), step, surface: ORANGE };
    let left = start & !15;
    let all = ((end - left) as usize).div_ceil(LANES);
    let reach = left + (LANES * settings.step().map_or(all, |step| step.min(all))) as i32;

    let tile =
        |n: i32| Tile { depths: from_fn(|x| stored(16 * n + x as i32)), surfaces: [BLUE; LANES] };
    let mut tiles = [0, 1, 2].map(tile);
    let done = span.part(start..end.min(reach).max(start));
    dispatch!(Level::new(), simd => draw_span(simd, &done, &mut tiles));
    let (depths, pixels) =
        (tiles.map(|it| it.depths).concat(), tiles.map(|it| it.surfaces).concat());

    for x in 0..PIXELS {
        let (middle, half) = (PLOT.at(x.into(), 0.0), dvec2(5.5, 0.0));
        let color = pixels[x as usize];
        sketch.rectangle(
            middle - half,
            PLOT.at(x.into(), f64::from(depths[x as usize]) / 65_536.0) + half,
            color,
            0.45,
        );
        let (is_inside, is_nearer) =
            ((start..end).contains(&x), span.depth_at(x).to_bits() > stored(x));
        let flags = [is_inside, is_nearer, color == ORANGE]
            .map(|is| (left..reach).contains(&x).then_some(if is { GREEN } else { FAINT }));
        for (row, color) in (0..).zip(flags.into_iter().chain([Some(color)])) {
            let corner = middle.with_y(166.0 + 28.0 * f64::from(row));
            color.into_iter().for_each(|color| {
                sketch.rectangle(corner - half, corner + half.with_y(20.0), color, 1.0)
            });
        }
    }
    for (row, name) in (0..).zip(ROWS) {
        sketch.label(dvec2(88.0, 176.0 + 28.0 * f64::from(row)), Align::Right, MUTED, name);
    }
    for x in (left..=reach).step_by(LANES).map(|x| PLOT.at(f64::from(x) - 0.5, 0.0).x) {
        sketch.line(dvec2(x, 158.0), dvec2(x, 248.0), 1.5, INK);
    }
    sketch.line(PLOT.place(first), PLOT.place(last), 2.0, ORANGE);
    sketch.label(dvec2(712.0, 14.0), Align::Right, MUTED, "higher is nearer");
    report.note("lanes in use", format!("{} of {}", span.pixels().len(), all * LANES));
    vec![("steps", all)]
}
