//! Fixed point against floats, at two of a renderer's jobs.

use ch01_projection::{DVec3, Lens};
use ch02_fixed_math::project_fixed;
use criterion::{Criterion, criterion_group, criterion_main};
use fixed::types::{I16F16, I24F40};
use std::hint::black_box;

const COUNT: usize = 1000;

fn projecting(criterion: &mut Criterion) {
    let lens = Lens::new(1280, 720, 60.0, 0.1);
    let point = |i| DVec3::new((i % 17) as f64 - 8.3, (i % 11) as f64 - 5.1, 9.0 + i as f64 / 7.0);
    let floats: Vec<_> = (0..COUNT).map(point).collect();
    let fixed: Vec<_> = floats.iter().map(|point| point.to_array().map(I16F16::from_num)).collect();
    let d = I16F16::from_num(lens.d());

    let mut group = criterion.benchmark_group("project 1000 points");
    group.bench_function("float", |b| {
        b.iter(|| black_box(&floats).iter().map(|&p| lens.project(p)).collect::<Vec<_>>())
    });
    group.bench_function("fixed", |b| {
        b.iter(|| black_box(&fixed).iter().map(|&p| project_fixed(p, d)).collect::<Vec<_>>())
    });
    group.finish();
}

/// Add the slope, and turn the sum into a pixel.
fn stepping(criterion: &mut Criterion) {
    let (mut by_float, mut by_fixed) = ([0; COUNT], [0; COUNT]);
    let mut group = criterion.benchmark_group("step an edge down 1000 lines");
    group.bench_function("float", |b| {
        b.iter(|| {
            let (mut x, slope) = black_box((4.5, 0.375));
            for pixel in black_box(&mut by_float) {
                (*pixel, x) = (x as i32, x + slope);
            }
        })
    });
    group.bench_function("fixed", |b| {
        let start = [4.5, 0.375].map(I24F40::from_num);
        b.iter(|| {
            let [mut x, slope] = black_box(start);
            for pixel in black_box(&mut by_fixed) {
                (*pixel, x) = ((x.to_bits() >> 40) as i32, x + slope);
            }
        })
    });
    group.finish();
}

criterion_group!(benches, projecting, stepping);
criterion_main!(benches);
