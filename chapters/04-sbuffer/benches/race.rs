//! The z-buffer against the S-buffer: the same spans, the same shader, clearing included.

use ch00_canvas::Frame;
use ch01_projection::demo::built_in;
use ch01_projection::{Cull, Lens, Shot};
use ch03_zbuffer::ZBuffer;
use ch03_zbuffer::demo::Scan;
use ch04_sbuffer::SBuffer;
use criterion::{Criterion, SamplingMode};
use std::time::Duration;

const SIZE: (usize, usize) = (1280, 720);

/// A name, and the values of `--scene`, `--shading` and `--order`.
const RACES: [(&str, &str, &str, &str); 9] = [
    ("knot, flat", "knot", "flat", "given"),
    ("island, flat", "island", "flat", "given"),
    ("cube, flat", "cube", "flat", "given"),
    ("yard, textured", "yard", "textured", "given"),
    ("city, flat", "city", "flat", "given"),
    ("city, textured", "city", "textured", "given"),
    ("city, textured, near first", "city", "textured", "near-first"),
    ("16 layers, flat", "layers", "flat", "given"),
    ("16 layers, textured", "layers", "textured", "given"),
];

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(30)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    for (name, scene, shading, order) in RACES {
        let (model, camera) = built_in(scene).expect("the scene is built in");
        let shot = Shot { camera, lens: Lens::new(SIZE.0, SIZE.1, 60.0, 0.1), cull: Cull::Back };
        let mut scan = Scan::new(&model);
        scan.prepare(&model, &shot, shading, order);
        race(&mut criterion, name, &scan);
    }
    criterion.final_summary();
}

// ANCHOR: race
fn race(criterion: &mut Criterion, name: &str, scan: &Scan) {
    let (mut zbuffer, mut z_frame) = (ZBuffer::default(), Frame::new(SIZE.0, SIZE.1));
    let (mut sbuffer, mut s_frame) = (SBuffer::default(), Frame::new(SIZE.0, SIZE.1));
    scan.draw(&mut zbuffer, "shaded", &mut z_frame);
    scan.draw(&mut sbuffer, "shaded", &mut s_frame);
    assert!(z_frame == s_frame, "{name}: the two methods drew different pictures");

    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group
        .bench_function("z-buffer", |b| b.iter(|| scan.draw(&mut zbuffer, "shaded", &mut z_frame)));
    group
        .bench_function("S-buffer", |b| b.iter(|| scan.draw(&mut sbuffer, "shaded", &mut s_frame)));
    group.finish();
}
// ANCHOR_END: race
