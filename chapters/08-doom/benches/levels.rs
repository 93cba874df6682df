//! The start views of Freedoom's maps, against one wall of chapter 5 that fills the frame.

use ch00_canvas::Frame;
use ch05_walls::{Mapping, Trapezoid, draw_wall};
use ch08_doom::{Survey, World, draw_world};
use criterion::{Criterion, criterion_group, criterion_main};
use span_wad::Wad;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Every map of the two IWADs, where they are installed.
fn freedoom() -> Vec<(String, World)> {
    let folder =
        PathBuf::from(std::env::var_os("DOOMWADDIR").unwrap_or("/usr/share/games/doom".into()));
    let mut worlds = Vec::new();
    for path in ["freedoom1.wad", "freedoom2.wad"].map(|name| folder.join(name)) {
        let Ok(bytes) = std::fs::read(&path) else {
            eprintln!("{} is not there, so its maps are left out", path.display());
            continue;
        };
        let wad = Wad::new([(path, bytes)]).unwrap();
        let open = |map: &str| (map.to_owned(), World::new(&wad, map, &|_| {}).unwrap());
        worlds.extend(wad.maps().into_iter().map(open));
    }
    worlds
}

fn start_views(criterion: &mut Criterion) {
    let (mut frame, mut survey) = (Frame::new(1280, 720), Survey::default());
    let mut worlds = freedoom();
    // Taking turns spreads a busy moment of the machine over all of them.
    let mut best = vec![Duration::MAX; worlds.len()];
    for turn in 0..9 * worlds.len() {
        let (index, start) = (turn % worlds.len(), Instant::now());
        draw_world(&mut frame, &worlds[index].1, worlds[index].1.start(), &mut survey);
        best[index] = best[index].min(start.elapsed());
    }
    let mut ranked = Vec::from_iter(best.into_iter().zip(worlds.drain(..)));
    ranked.sort_by_key(|(time, _)| *time);
    let count = ranked.len();
    for (rank, (_, (map, world))) in ranked.into_iter().enumerate() {
        let place = [(count / 2, "median"), (count - 2, "second slowest"), (count - 1, "slowest")];
        worlds.extend(
            place.iter().find(|it| it.0 == rank).map(|it| (format!("{}, {map}", it.1), world)),
        );
    }
    let own = Wad::new([("cloister.wad".into(), ch08_doom::cloister())]).unwrap();
    worlds.insert(0, ("cloister".into(), World::new(&own, "MAP01", &|_| {}).unwrap()));

    let mut group = criterion.benchmark_group("1280x720");
    for (name, world) in &worlds {
        group.bench_function(name, |b| {
            b.iter(|| draw_world(black_box(&mut frame), world, world.start(), &mut survey))
        });
    }
    let stone = ch05_walls::art::texture("stone").unwrap();
    let (wall, mapping) =
        (Trapezoid::rectangle(0.0, 0.0, 1280.0, 720.0), Mapping::new(256.0, 128.0));
    group.bench_function("one wall", |b| {
        b.iter(|| draw_wall(black_box(&mut frame), wall, &stone, &mapping))
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20);
    targets = start_views
}
criterion_main!(benches);
