//! The built-in level: its pictures, and a ray cast through it with no tree and no spans.

use crate::common::Visit;
use ch08_doom::demo::cloister;
use glam::DVec2;
use span_stage::encode_png;
use span_wad::{Level, Wad, Writer};
use std::collections::BTreeSet;

#[test]
fn pictures() {
    for (name, flags) in [
        ("court", ""),
        ("chapel", "--at 0,880 --angle 90"),
        ("door", "--at 40,730 --angle 104 --moved 26:0.4"),
        ("garden", "--at 680,200 --angle 160"),
        ("parts", "--view parts"),
        ("walk", "--beside --step 40 --size 720x270"),
    ] {
        let visit = Visit::new(&[], &format!("--size 320x200 {flags}"));
        assert!(visit.warnings.is_empty());
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(visit.session.frame()));
    }
}

/// What a ray meets first. `ray` is on the map, and it rises by `climb` for each length of that.
fn cast(level: &Level, eye: DVec2, height: f64, ray: DVec2, climb: f64) -> String {
    let mut crossings =
        Vec::from_iter(level.lines.iter().enumerate().filter_map(|(index, line)| {
            let [from, to] = line.ends.map(|end| DVec2::from(end.map(f64::from)) - eye);
            let z = from.perp_dot(to) / ray.perp_dot(to - from);
            let side = usize::from(from.perp_dot(to) > 0.0);
            (z > 0.0 && ray.perp_dot(from) * ray.perp_dot(to) <= 0.0).then_some((z, index, side))
        }));
    crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (z, index, side) in crossings {
        let sector = |side: usize| {
            level.lines[index].sides[side].as_ref().map(|it| &level.sectors[it.sector])
        };
        let (front, back, here) = (sector(side).unwrap(), sector(1 - side), height + climb * z);
        let is_sky = |sector: &span_wad::Sector| sector.flats[1] == "F_SKY1";
        let is_open = is_sky(front) && back.is_some_and(is_sky);
        let part = match back {
            _ if here < f64::from(front.heights[0]) => return front.flats[0].clone(),
            _ if here > f64::from(front.heights[1]) && !is_open => {
                return front.flats[1].replace("F_", "");
            }
            None => "middle",
            Some(back) if here < f64::from(back.heights[0]) => "lower",
            Some(back) if here > f64::from(back.heights[1]) && !is_open => "upper",
            Some(_) => continue,
        };
        return format!("the {part} part of line {index}");
    }
    panic!("the ray has left the level");
}

#[test]
fn each_pixel_shows_what_a_ray_meets_first() {
    let wad = Wad::new([("cloister.wad".into(), cloister())]).unwrap();
    let (level, world) =
        (wad.level("MAP01").unwrap(), ch08_doom::World::new(&wad, "MAP01", &|_| {}).unwrap());
    let (mut asked, mut wrong) = (0, Vec::new());
    for start in ["", "--at 0,1000", "--at 520,260"] {
        let mut visit =
            Visit::new(&[], &format!("--size 32x20 --pixels square --view opaque {start}"));
        for (n, at) in (0..).zip(visit.stagger(12)) {
            let (angle, settings) = (f64::from(n * 47 % 360), visit.session.settings_mut());
            ["moved", "above"].into_iter().for_each(|name| settings.unset(name));
            settings.set_numbers("at", &at);
            settings.set_numbers("angle", &[angle]);
            let (ahead, height) =
                (DVec2::from_angle(angle.to_radians()), world.eye(at, angle).height);
            for (x, y) in
                (n % 7..32 * 20).step_by(7).map(|n| (f64::from(n % 32), f64::from(n / 32)))
            {
                visit.session.ask([x, y]);
                visit.session.draw();
                let cells = visit.session.report().answer.unwrap().claims.remove(0).cells;
                let ray = ahead + ahead.perp() * (15.5 - x) / 16.0;
                let expected = cast(&level, at.into(), height, ray, (9.5 - y) / 16.0);
                asked += 1;
                wrong.extend(
                    (!cells.contains(&expected)).then_some((at, angle, x, y, cells, expected)),
                );
            }
        }
    }
    assert!(asked > 3000 && wrong.is_empty(), "{} of {asked}: {:?}", wrong.len(), wrong.first());
}

#[test]
fn a_long_stagger_never_leaves_the_level_or_sees_a_hole() {
    let mut visit = Visit::new(&[], "--size 64x40");
    let mut squares = BTreeSet::new();
    for turns in 1..60 {
        let [x, y] = visit.stagger(turns).pop().unwrap();
        assert_eq!(visit.counter("pixels_unpainted"), 0, "at {x},{y}");
        squares.insert([x, y].map(|n| (n / 64.0).floor() as i32));
    }
    assert!(squares.len() > 20, "{squares:?}");
}

#[test]
fn the_way_to_the_chapel_is_up_the_steps_and_through_the_door() {
    let mut visit = Visit::new(&[], "--size 64x40 --at 0,450 --angle 90");
    assert!(visit.hold([0.0, 1.0], 5.0)[1] > 1200.0);
    assert!(visit.session.command().contains("--moved 26:"));
}

#[test]
fn each_pitfall_changes_the_picture() {
    for pitfall in ["no-pegging", "cut-offset", "rounded-cuts", "sprites-on-top"] {
        let [right, wrong] =
            ["none", pitfall].map(|it| Visit::new(&[], &format!("--pitfall {it}")));
        assert!(right.session.frame() != wrong.session.frame(), "{pitfall}");
    }
}

#[test]
fn n_turns_to_the_next_map_that_opens() {
    let mut level = Wad::new([("".into(), cloister())]).unwrap().level("MAP01").unwrap();
    let mut writer = Writer::default();
    (level.name, level.things[0].at) = ("MAP03".into(), [0, 1000]);
    writer.level(&level);
    ["MAP02", "TEXTMAP"].iter().for_each(|name| writer.lump(name, []));
    let mut visit =
        Visit::new(&[&cloister(), &writer.finish()], "--size 64x40 --map map01 --at 9,9");
    visit.session.press("N");
    assert_eq!(visit.hold([0.0; 2], 0.1), [0.0, 1000.0]);
    let notes = visit.session.report().notes;
    assert!(notes[0].1 == "MAP03" && notes[1].1.contains("MAP02 has no start"), "{notes:?}");
}
