//! A pixel as it lies on a texture, and the two levels that it is read from.

use crate::Mipmap;
use ch00_canvas::Image;
use ch10_light::Encoding;
use glam::{DVec2, dvec2};
use span_stage::sketch::{Align, Axes, GREEN, INK, MUTED, ORANGE, Sketch};
use span_stage::{Counters, Handle, Report, Scene, Settings};

const SIDE: usize = 32;
/// Where the pixel's corner lies, in texels.
const CORNER: DVec2 = dvec2(9.0, 9.0);
const STEPS: Axes = Axes::new([16.0 + 9.0 * 7.0, 36.0 + 9.0 * 7.0], [7.0, 7.0]);

pub(super) fn scene() -> Scene {
    let handle = |name, help, color, start| {
        Handle::new(name, help, color, STEPS, start).within([-4.0; 2], [11.0; 2], 0.25)
    };
    let handles = [
        handle("down", "the step in texels to the next pixel down", GREEN, [0.0, 6.0]),
        handle("across", "the step to the next pixel across", ORANGE, [4.0, 0.0]),
    ];
    Scene::board("footprint", "the level of a mipmap that suits a pixel", 280, &handles, draw)
}

fn draw(sketch: &mut Sketch, handles: &[DVec2], _: &Settings, report: &mut Report) -> Counters {
    let texel = |i: usize| {
        let ring = (dvec2((i % SIDE) as f64, (i / SIDE) as f64) - 20.5).length() / 6.0;
        [0x203870, 0x6888c0][ring as usize % 2]
    };
    let image = Image { width: SIDE, height: SIDE, pixels: (0..SIDE * SIDE).map(texel).collect() };
    let mipmap = Mipmap::new(&image, Encoding::Srgb);
    let [down, across] = [handles[0], handles[1]];
    let level = mipmap.level_for([across, down].map(|step| step / SIDE as f64));

    let sharper = level as usize;
    let panels =
        [(0, None), (sharper, Some(1.0 - level.fract())), (sharper + 1, Some(level.fract()))];
    for (panel, (index, share)) in panels.into_iter().enumerate() {
        let place = |at: DVec2| STEPS.place(at - CORNER) + DVec2::X * 232.0 * panel as f64;
        let (texels, size) = (&mipmap.levels()[index], f64::from(1 << index));
        let count = SIDE >> index;
        for (x, y) in (0..count * count).map(|i| (i % count, i / count)) {
            let corner = dvec2(x as f64, y as f64) * size;
            let color = Encoding::Srgb.encode(texels.texel(x, y));
            sketch.rectangle(place(corner), place(corner + size), color, 1.0);
        }
        let pixel = [DVec2::ZERO, across, across + down, down].map(|it| place(CORNER + it));
        sketch.outline(&pixel, 2.0, INK);
        let title =
            share.map_or("the texture".into(), |it| format!("level {index}: {:.0}%", 100.0 * it));
        sketch.label(
            place(dvec2(16.0, -2.4)),
            Align::Centre,
            if panel == 0 { MUTED } else { INK },
            &title,
        );
    }
    sketch.line(STEPS.at(0.0, 0.0), STEPS.place(across), 3.0, ORANGE);
    sketch.line(STEPS.at(0.0, 0.0), STEPS.place(down), 3.0, GREEN);
    report.note("the longer step", format!("{:.1} texels", across.length().max(down.length())));
    report.note("level", format!("{level:.2}"));
    Counters::new()
}
