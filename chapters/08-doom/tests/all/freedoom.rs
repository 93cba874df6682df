//! Every map of Freedoom, and any PWADs. `cargo xtask e2e` runs this, and says where they are.

use crate::common::Visit;
use crate::{specials, udmf};
use span_wad::{Level, Wad};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

const SIZE: usize = 1280 * 720;

fn iwad(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("DOOMWADDIR").unwrap_or("/usr/share/games/doom".into());
    let path = PathBuf::from(folder).join(name);
    std::fs::read(&path).unwrap_or_else(|why| panic!("this test needs Freedoom: {path:?}: {why}"))
}

/// Returns the seconds that it took to open the map and draw it.
fn explore(files: &[&[u8]], map: &str) -> f64 {
    let start = Instant::now();
    let mut visit = Visit::new(files, &format!("--map {map} --size 1280x720"));
    let seconds = start.elapsed().as_secs_f64();
    assert!(visit.counter("pixels_unpainted") <= SIZE / 10_000, "{map} has holes");
    assert!(files.len() > 1 || visit.warnings.is_empty(), "{map}: {:?}", visit.warnings);

    visit.session.settings_mut().set("size", "160x100").unwrap();
    let places = visit.stagger(300);
    assert!(places.iter().any(|place| *place != places[0]), "{map}: nowhere to go");
    seconds
}

#[test]
#[ignore = "needs Freedoom"]
fn every_map_opens_whole_and_can_be_walked() {
    let mut times = Vec::new();
    for (name, count) in [("freedoom1.wad", 36), ("freedoom2.wad", 32)] {
        let bytes = iwad(name);
        let wad = Wad::new([(name.into(), bytes.clone())]).unwrap();
        assert_eq!(wad.maps().len(), count);
        times.extend(wad.maps().into_iter().map(|map| (explore(&[&bytes], map), map.to_owned())));
    }
    let pwads = std::env::var_os("PWADS").unwrap_or_default();
    for path in std::env::split_paths(&pwads).filter(|path| path.is_file()) {
        let bytes = std::fs::read(&path).unwrap();
        for map in Wad::new([(path.clone(), bytes.clone())]).unwrap().maps() {
            let game = iwad(if map.starts_with("MAP") { "freedoom2.wad" } else { "freedoom1.wad" });
            times.push((explore(&[&game, &bytes], map), format!("{map} of {}", path.display())));
        }
    }
    let (seconds, map) = times.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("{} maps; the slowest to open was {map}, in {seconds:.2} s", times.len());
}

/// Each game's bytes, and its maps.
fn games() -> [(Vec<u8>, Vec<Level>); 2] {
    ["freedoom1.wad", "freedoom2.wad"].map(|name| {
        let wad = Wad::new([(name.into(), iwad(name))]).unwrap();
        (iwad(name), wad.maps().into_iter().map(|map| wad.level(map).unwrap()).collect())
    })
}

#[test]
#[ignore = "needs Freedoom"]
fn every_map_draws_and_walks_the_same_in_udmf() {
    for (game, levels) in games() {
        for level in levels {
            let (map, text) = (&level.name, udmf::text(&level));
            let flags = format!("--map {map} --size 320x200");
            let mut original = Visit::new(&[&game], &flags);
            let mut converted = Visit::new(&[&game, &udmf::pwad(map, &text)], &flags);
            assert!(converted.warnings.is_empty(), "{map}: {:?}", converted.warnings);
            for turns in [0, 5, 20, 40] {
                assert_eq!(original.stagger(turns), converted.stagger(turns), "{map}");
                assert!(original.session.frame() == converted.session.frame(), "{map}");
            }
        }
    }
}

#[test]
#[ignore = "needs Freedoom"]
fn no_map_has_a_door_lift_floor_stair_or_teleporter_that_does_nothing() {
    // Boom's and ZDoom's ways to scroll, to lend light, to see through a wall, and to slope.
    let only_for_looks = [85, 213, 252, 260, 261, 340];
    let levels = games().into_iter().flat_map(|(_, levels)| levels);
    let mut used = BTreeSet::from_iter(levels.flat_map(|it| it.lines).map(|line| line.special));
    used.retain(|it| !specials::IDLE.contains(it) && !only_for_looks.contains(it));
    assert!(used.len() > 50);
    used.retain(|&special| !specials::does_something(special));
    assert!(used.is_empty(), "{used:?}");
}
