//! What lines set off, in a corridor of rooms that runs north.

use crate::common::Visit;
use crate::two_rooms::{level, visit, wad};
use ch08_doom::{Player, World};
use span_wad::{Level, Line, Sector, Side, Thing, Wad};

/// Those of Doom's 141 that do nothing here: no special, exits, lights, crushers and other ceilings
/// that come down, lines that stop those or a lift, a scroller, and teleporters for monsters.
pub(crate) const IDLE: [i16; 34] = [
    0, 78, 85, 11, 51, 52, 124, 12, 13, 17, 35, 79, 80, 81, 104, 138, 139, 6, 25, 41, 43, 44, 49,
    72, 73, 77, 141, 54, 57, 74, 89, 48, 125, 126,
];

/// Room n starts at y = 128 n, and has the tag n. Line n is its north end, and faces it.
fn corridor(heights: &[[i16; 2]]) -> Level {
    let mut level = level("ROWS");
    let side = |sector, middle: Option<&str>| {
        let textures = [Some("ROWS"), middle, Some("ROWS")].map(|it| it.map(String::from));
        Some(Side { sector, textures, offset: [0; 2] })
    };
    let line = |ends, sides| Line { ends, sides, flags: Line::TWO_SIDED, special: 0, tag: 0 };
    let wall = |ends, sector| line(ends, [side(sector, Some("PLAIN")), None]);
    let (mut across, mut walls) = (Vec::new(), vec![wall([[64, 0], [-64, 0]], 0)]);
    for (n, south) in (0..heights.len()).zip((0..).step_by(128)) {
        let (north, is_last) = (south + 128, n + 1 == heights.len());
        let end = [[-64, north], [64, north]];
        across.push(if is_last {
            wall(end, n)
        } else {
            line(end, [side(n, None), side(n + 1, None)])
        });
        walls.extend(
            [[[-64, south], [-64, north]], [[64, north], [64, south]]].map(|it| wall(it, n)),
        );
    }
    let room = |(tag, &heights)| Sector { heights, tag, ..level.sectors[0].clone() };
    level.sectors = (0..).zip(heights).map(room).collect();
    (level.lines, level.things[0].at) = ([across, walls].concat(), [0, 64]);
    level
}

fn wired(mut level: Level, line: usize, special: i16, tag: i16) -> Level {
    (level.lines[line].special, level.lines[line].tag) = (special, tag);
    level
}

fn with_landing(mut level: Level, at: [i16; 2], angle: i16) -> Level {
    level.things.push(Thing { at, angle, kind: 14, flags: 7 });
    level
}

fn start(level: &Level) -> (World, Player) {
    let wad = Wad::new([("".into(), wad(level, false))]).unwrap();
    let world = World::new(&wad, &level.name, &|warning| panic!("{warning}")).unwrap();
    let player = Player::new(&world);
    (world, player)
}

/// The floor of a room. Under a ceiling that is too low, the eye shows that instead.
fn floor(world: &World, room: u8) -> f64 {
    world.eye([0.0, 128.0 * f64::from(room) + 64.0], 0.0).height - 41.0
}

/// The world so long after the first line was used from within the first room.
fn after_use(level: &Level, seconds: f64) -> World {
    let (mut world, mut player) = start(level);
    player.walk(&world, 20.0);
    player.reach_out(&world);
    player.pass_time(&mut world, seconds);
    world
}

/// Whether using and crossing a line moves a room, or the player, in any of a few corridors.
pub(crate) fn does_something(special: i16) -> bool {
    [[40, 60], [40, 400], [200, 400]].into_iter().any(|third| {
        let rooms = [[0, 300], [0, 300], [0, 300], third, [100, 300], [0, 300]];
        let level = with_landing(wired(corridor(&rooms), 0, special, 3), [0, 448], 0);
        let mut level = wired(level, 4, 0, 3);
        if special & 0x7006 > 0x3000 && special & 6 == 6
            || matches!(special, 1 | 26..=28 | 31..=34 | 117 | 118)
        {
            level.sectors[1].heights = third;
        }
        let (mut world, mut player) = start(&level);
        let before = [1, 3].map(|room| floor(&world, room));
        player.walk(&world, 20.0);
        player.reach_out(&world);
        player.walk(&world, 60.0);
        player.pass_time(&mut world, 2.0);
        player.eye().at[1] > 200.0 || [1, 3].map(|room| floor(&world, room)) != before
    })
}

#[test]
fn each_of_dooms_specials_does_something_or_is_known_not_to() {
    for special in 0..=141 {
        assert_eq!(does_something(special), !IDLE.contains(&special), "{special}");
    }
}

#[test]
fn a_floor_goes_where_doom_sends_it() {
    // Its neighbours' floors are at 0 and at 64, the lower of their ceilings at 300.
    let rows: [(&[i16], i16, f64); 12] = [
        (&[23, 37, 38, 60, 82, 84, 0x6080], 100, 0.0),
        (&[19, 45, 83, 102], 100, 64.0),
        (&[36, 70, 71, 98], 100, 72.0),
        (&[219, 0x6100], 100, 64.0),
        (&[18, 20, 22, 47, 68, 69, 95, 119, 128, 129, 130, 131, 132, 0x6140], -20, 0.0),
        (&[5, 24, 64, 91, 101], 10, 300.0),
        (&[55, 56, 65, 94], 10, 292.0),
        (&[15, 58, 59, 66, 92, 93, 0x6340], 10, 34.0),
        (&[14, 67], 10, 42.0),
        (&[140], 10, 522.0),
        (&[30, 96], 10, 60.0),
        (&[10, 21, 62, 88, 120, 121, 122, 123], 10, 10.0),
    ];
    for (specials, from, to) in rows {
        let level = corridor(&[[0, 300], [0, 300], [from, 900], [64, 400]]);
        for &special in specials {
            let world = after_use(&wired(level.clone(), 0, special, 2), 60.0);
            assert_eq!(floor(&world, 2), to, "{special}");
        }
    }
}

#[test]
fn a_donut_levels_its_pillar_and_its_moat() {
    let mut level = wired(corridor(&[[0, 300], [0, 300], [-40, 300], [90, 300]]), 0, 9, 3);
    level.sectors[1].heights[0] = 8;
    let world = after_use(&level, 9.0);
    assert_eq!([2, 3].map(|room| floor(&world, room)), [8.0, 8.0]);
}

#[test]
fn stairs_rise_as_far_as_their_flat_goes_and_their_lines_face_back() {
    let floors = |level: &Level| {
        let world = after_use(level, 9.0);
        [1, 2, 3, 4].map(|room| floor(&world, room))
    };
    let level = corridor(&[[0, 300]; 5]);
    assert_eq!(floors(&wired(level.clone(), 0, 7, 1)), [8.0, 16.0, 24.0, 32.0]);
    let mut level = wired(level, 0, 127, 1);
    level.sectors[4].flats[0] = "PLAIN".into();
    assert_eq!(floors(&level), [16.0, 32.0, 48.0, 0.0]);
    level.lines[2].ends.reverse();
    level.lines[2].sides.reverse();
    assert_eq!(floors(&level), [16.0, 32.0, 0.0, 0.0]);
}

/// Checks that a visit's command draws its picture, and returns the flags.
fn redrawn(level: &Level, visit: &Visit) -> String {
    let command = visit.session.command().replace('\'', "");
    let flags = &command[command.find(" --size").unwrap()..];
    let again = Visit::new(&[&wad(level, false)], flags);
    assert!(again.session.frame() == visit.session.frame(), "{command}");
    flags.into()
}

#[test]
fn stairs_lead_up_a_ledge_and_the_command_keeps_up() {
    let level = corridor(&[[0, 300], [0, 300], [0, 300], [0, 300], [64, 300]]);
    assert!(visit(&level, "").hold([0.0, 1.0], 3.0)[1] < 512.0);
    let mut level = wired(level, 0, 100, 1);
    level.sectors[4].flats[0] = "PLAIN".into();
    let mut visit = visit(&level, "");
    for _ in 0..8 {
        visit.hold([0.0, 1.0], 0.3);
        redrawn(&level, &visit);
    }
    assert!(visit.hold([0.0, 1.0], 1.0)[1] > 600.0);
}

#[test]
fn a_teleporter_works_from_the_front_and_sets_the_walker_down() {
    let level = wired(corridor(&[[0, 128], [0, 128], [500, 628]]), 0, 97, 2);
    let level = with_landing(level, [10, 300], 180);
    let (world, mut player) = start(&level);
    player.walk(&world, 60.0);
    player.reach_out(&world);
    assert_eq!(player.eye().at[1], 124.0);
    player.walk(&world, 8.0);
    let eye = player.eye();
    assert_eq!((eye.at, eye.angle, eye.height), ([10.0, 300.0], 180.0, 541.0));

    assert!(visit(&level, "--at 0,200 --angle 270").hold([0.0, 1.0], 2.0)[1] < 17.0);
    // Rounding may leave the walker on the line, or just beyond it.
    for at in ["0,100", "0,128", "0,128.005"] {
        let mut visit = visit(&level, &format!("--at {at}"));
        assert_eq!(visit.hold([0.0, 1.0], 0.2)[1], 300.0);
        redrawn(&level, &visit);
    }
}

#[test]
fn a_teleporter_that_works_once_can_then_be_passed() {
    let level = with_landing(wired(corridor(&[[0, 128]; 4]), 2, 39, 1), [0, 160], 90);
    let mut visit = visit(&level, "");
    assert!(visit.hold([0.0, 1.0], 1.5)[1] < 300.0);
    assert!(redrawn(&level, &visit).contains("--spent 2"));
    assert!(visit.hold([0.0, 1.0], 2.0)[1] > 490.0);
}

#[test]
fn a_teleporter_to_a_line_keeps_the_walkers_place_along_it() {
    for (special, expected, angle) in [(244, [-20.0, 383.9], 270.0), (263, [20.0, 384.1], 90.0)] {
        let mut level = wired(wired(corridor(&[[0, 128]; 4]), 0, special, 9), 2, 0, 9);
        level.things[0].at = [20, 126];
        let (world, mut player) = start(&level);
        player.walk(&world, 4.0);
        let eye = player.eye();
        assert!(glam::DVec2::from(eye.at).distance(expected.into()) < 1e-9, "{eye:?}");
        assert_eq!(eye.angle.rem_euclid(360.0), angle);
    }
}

#[test]
fn what_shuts_or_rises_in_the_way_gives_way_again() {
    for (special, spelled_out) in [(3, ":ceiling:128:0"), (5, ":floor:0:128")] {
        let level = wired(corridor(&[[0, 128]; 5]), 0, special, 3);
        let mut visit = visit(&level, "");
        visit.hold([0.0, 1.0], 0.5);
        visit.hold([0.0; 2], 2.0);
        assert!(redrawn(&level, &visit).contains(spelled_out));
        assert!(visit.hold([0.0, 1.0], 4.0)[1] > 600.0, "{special}");
        redrawn(&level, &visit);
    }
}

#[test]
fn a_floor_that_one_line_has_raised_is_a_lift_for_another() {
    let level = corridor(&[[0, 300], [0, 300], [0, 300], [100, 300]]);
    let (mut world, mut player) = start(&wired(wired(level, 0, 18, 2), 1, 62, 2));
    let mut floors = Vec::new();
    for (distance, seconds) in [(100.0, 9.0), (100.0, 2.0), (0.0, 9.0)] {
        player.walk(&world, distance);
        player.pass_time(&mut world, seconds);
        floors.push(floor(&world, 2));
    }
    assert_eq!(floors, [100.0, 0.0, 100.0]);
}

#[test]
fn a_wall_that_waits_for_a_boss_sinks_at_a_touch() {
    let mut level = corridor(&[[0, 128], [128, 128], [0, 128]]);
    (level.name, level.sectors[1].tag) = ("E1M8".into(), 666);
    assert!(visit(&level, "").hold([0.0, 1.0], 3.0)[1] > 300.0);
}

#[test]
fn a_walker_leaps_a_gap_unless_it_is_too_wide_or_they_stop() {
    let [ledge, pit] = [[0, 128], [-100, 128]];
    let narrow = corridor(&[ledge, pit, ledge]);
    assert!(visit(&narrow, "").hold([0.0, 1.0], 3.0)[1] > 360.0);
    assert!(visit(&corridor(&[ledge, pit, pit, pit, ledge]), "").hold([0.0, 1.0], 3.0)[1] < 512.0);
    let mut halting = visit(&narrow, "");
    halting.hold([0.0, 1.0], 0.5);
    assert!(redrawn(&narrow, &halting).contains("--above 100"));
    halting.hold([0.0; 2], 1.0);
    assert!(halting.hold([0.0, 1.0], 3.0)[1] < 256.0);
}

#[test]
fn a_lamp_does_not_push_the_walker_through_a_wall() {
    let mut level = corridor(&[[0, 128]]);
    level.things[0].at = [60, 64];
    level.things.push(Thing { at: [42, 68], angle: 0, kind: 2028, flags: 7 });
    let mut lamp = span_wad::Writer::default();
    let picture = span_wad::Picture { width: 1, height: 1, origin: [0; 2], texels: vec![None] };
    lamp.sprite("COLUA0", &picture);
    let [x, _] = Visit::new(&[&wad(&level, false), &lamp.finish()], "").hold([0.0, 1.0], 0.2);
    assert!(x < 64.0, "{x}");
}
