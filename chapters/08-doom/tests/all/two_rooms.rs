//! A level so plain that each pixel can be worked out by hand.
//!
//! Two rooms, 512 wide, meet at y = 160. From the origin, looking north at 320x200, one unit of
//! that border is one pixel, and a pixel's red is the index of its texel.

use crate::common::Visit;
use span_wad::{Colors, Level, Line, Picture, Sector, Side, Thing, Writer};

const EYE: i32 = 41;
pub(crate) const BORDER: usize = 0;

fn picture(width: usize, height: usize, texel: fn(usize, usize) -> Option<usize>) -> Picture {
    let texels = (0..width * height).map(|n| texel(n % width, n / width).map(|it| it as u8));
    Picture { width, height, origin: [width as i16 / 2, height as i16], texels: texels.collect() }
}

/// The near room is from 0 to 128 high, and the far one from 16 to 96.
pub(crate) fn level(texture: &str) -> Level {
    let side = |sector, middle: Option<&str>| {
        let textures = [Some(texture), middle, Some(texture)].map(|it| it.map(String::from));
        Some(Side { sector, textures, offset: [0; 2] })
    };
    let line = |ends, sides| Line { ends, sides, flags: Line::TWO_SIDED, special: 0, tag: 0 };
    let room =
        |heights, tag| Sector { heights, flats: ["FLAT".into(), "FLAT".into()], light: 255, tag };
    let mut level = Level::default();
    (level.name, level.sectors) = ("E1M1".into(), vec![room([0, 128], 0), room([16, 96], 1)]);
    level.things = vec![Thing { at: [0, 0], angle: 90, kind: 1, flags: 7 }];
    level.lines = vec![line([[-256, 160], [256, 160]], [side(0, None), side(1, None)])];
    let ring = [[-256, 160], [-256, 320], [256, 320], [256, 160], [256, -64], [-256, -64]];
    let wall = |n: usize| {
        line([ring[n], ring[(n + 1) % 6]], [side(usize::from(n < 3), Some("PLAIN")), None])
    };
    level.lines.extend((0..6).map(wall));
    level
}

/// With `is_dimmed`, a pixel shows the number of its colour map in the place of its texel.
pub(crate) fn wad(level: &Level, is_dimmed: bool) -> Vec<u8> {
    use std::array::from_fn;
    let mut writer = Writer::default();
    let maps = from_fn(|map| from_fn(|index| if is_dimmed { map } else { index } as u8));
    writer.colors(&Colors { palette: from_fn(|index| [index as u8, 0, 0]), maps });
    writer.texture("ROWS", &picture(8, 50, |_, y| Some(y)));
    writer.texture("COLUMNS", &picture(100, 8, |x, _| Some(x)));
    writer.texture("BARS", &picture(2, 30, |x, y| (x == 0).then_some(100 + y)));
    writer.texture("PLAIN", &picture(1, 1, |_, _| Some(200)));
    writer.texture("SKY1", &picture(256, 128, |x, _| Some(x)));
    writer.flat("FLAT", &from_fn(|n| (n / 64) as u8));
    writer.sprite("TROOA1", &picture(20, 60, |_, _| Some(240)));
    writer.sprite("TROOA3A7", &picture(20, 60, |x, _| Some(210 + x)));
    writer.level(level);
    writer.finish()
}

pub(crate) fn visit(level: &Level, flags: &str) -> Visit {
    Visit::new(&[&wad(level, false)], &format!("--size 320x200 --pixels square {flags}"))
}

/// The texel of the border that starts `x` east of the middle, and ends at this height.
pub(crate) fn seen(visit: &Visit, x: i32, height: i32) -> u32 {
    visit.session.frame().row((100 + EYE - height) as usize)[(160 + x) as usize] >> 16
}

#[test]
fn each_part_hangs_from_where_its_flags_say() {
    let both = Line::UPPER_UNPEGGED | Line::LOWER_UNPEGGED;
    // The top rows of the upper and of the lower part.
    for (flags, down, expected) in [(0, 0, [50 - 32, 0]), (both, 0, [0, 112 % 50]), (0, 5, [23, 5])]
    {
        let mut level = level("ROWS");
        level.lines[BORDER].flags |= flags;
        level.lines[BORDER].sides[0].as_mut().unwrap().offset[1] = down;
        assert_eq!([128, 16].map(|height| seen(&visit(&level, ""), 0, height)), expected);
    }
    for (flags, top_row) in [(0, 0), (Line::LOWER_UNPEGGED, 150 - 128)] {
        let mut level = level("ROWS");
        level.lines[BORDER].flags = flags;
        level.lines[BORDER].sides[0].as_mut().unwrap().textures[1] = Some("ROWS".into());
        assert_eq!(seen(&visit(&level, ""), 0, 128), top_row);
    }
}

#[test]
fn a_texture_starts_at_the_left_end_of_either_side() {
    let mut level = level("COLUMNS");
    level.lines[BORDER].sides[0].as_mut().unwrap().offset[0] = 7;
    let columns = |level: &Level| [-100, 0, 31].map(|x| seen(&visit(level, ""), x, 110));
    assert_eq!(columns(&level), [(156 + 7) % 100, (256 + 7) % 100, (287 + 7) % 100]);
    let expected = columns(&level);
    level.lines[BORDER].ends.reverse();
    level.lines[BORDER].sides.reverse();
    assert_eq!(columns(&level), expected);
}

#[test]
fn a_grating_is_drawn_once_and_shows_what_is_behind_it() {
    let mut level = level("ROWS");
    level.lines[BORDER].sides[0].as_mut().unwrap().textures[1] = Some("BARS".into());
    let bare = visit(&level, "--view opaque");
    let column = |visit: &Visit, x| [96, 67, 66].map(|height| seen(visit, x, height));
    assert_eq!(column(&visit(&level, ""), 0), [100, 129, column(&bare, 0)[2]]);
    assert_eq!(column(&visit(&level, ""), 1), column(&bare, 1));
    level.lines[BORDER].flags |= Line::LOWER_UNPEGGED;
    assert_eq!([46, 17].map(|height| seen(&visit(&level, ""), 0, height)), [100, 129]);
}

#[test]
fn a_flat_lies_on_the_maps_own_grid() {
    // Row 182 is 82.5 below the horizon, so it shows y = 41 * 160 / 82.5 = 79.5, and rows run south.
    assert_eq!(visit(&level("ROWS"), "").session.frame().row(182)[50] >> 16, 128 - 80);
}

#[test]
fn two_skies_have_no_wall_between_them_and_turn_with_the_eye() {
    let mut level = level("ROWS");
    level.sectors.iter_mut().for_each(|sector| sector.flats[1] = "F_SKY1".into());
    // 100 degrees are 284.4 of 1,024 texels, and the pixel's centre is half a texel to the right.
    assert_eq!(seen(&visit(&level, "--angle 100"), 0, 120), 283 - 256);
    level.sectors[1].flats[1] = "FLAT".into();
    assert_eq!(seen(&visit(&level, ""), 0, 128), 18);
}

#[test]
fn light_falls_with_the_sector_and_with_depth() {
    for (light, back, map) in [(255, 0, 0), (160, 0, 24 - 8), (160, 40, 24 - 6), (0, 0, 31)] {
        let mut level = level("ROWS");
        level.sectors[0].light = light;
        let flags = format!("--size 320x200 --pixels square --at 0,-{back} --angle 90.01");
        let z = f64::from(160 + back) * 0.9999;
        let row = (100.0 - 70.0 * 160.0 / z) as usize;
        let found = Visit::new(&[&wad(&level, true)], &flags).session.frame().row(row)[170] >> 16;
        assert_eq!(found, map, "{light} at {back}");
    }
}

#[test]
fn a_sprite_turns_and_is_hidden_only_by_what_is_nearer() {
    let with = |y, angle| {
        let mut level = level("PLAIN");
        level.sectors[1].heights = [-24, 30];
        level.things.push(Thing { at: [0, y], angle, kind: 3001, flags: 7 });
        visit(&level, "")
    };
    assert_eq!(
        [-11, -10, 9, 10].map(|x| seen(&with(159, 270), x, 50) == 240),
        [false, true, true, false]
    );
    assert_eq!([180, 0].map(|angle| seen(&with(159, angle), -10, 50)), [210, 229]);
    // Behind the border it shows between the upper wall and the edge of the near floor.
    assert_eq!(
        [31, 30, 1, 0].map(|height| seen(&with(170, 270), 0, height) == 240),
        [false, true, true, false]
    );
}

#[test]
fn a_walker_climbs_a_step_and_no_more() {
    for (heights, flags, gets_through) in [
        ([24, 96], 0, true),
        ([25, 96], 0, false),
        ([-200, 56], 0, true),
        ([-200, 55], 0, false),
        ([16, 71], 0, false),
        ([0, 128], Line::BLOCKS, false),
    ] {
        let mut level = level("ROWS");
        (level.sectors[1].heights, level.lines[BORDER].flags) = (heights, Line::TWO_SIDED | flags);
        let [_, y] = visit(&level, "").hold([0.0, 1.0], 3.0);
        assert!((y - if gets_through { 304.0 } else { 144.0 }).abs() < 0.1, "{heights:?}: {y}");
    }
}

#[test]
fn a_walker_slides_along_a_wall_and_a_ghost_goes_through() {
    let [x, y] = visit(&level("ROWS"), "--angle 70").hold([0.0, 1.0], 6.0);
    assert!((x - 240.0).abs() < 4.0 && (y - 304.0).abs() < 0.1, "{x},{y}");
    assert!(visit(&level("ROWS"), "--ghost").hold([0.0, 1.0], 3.0)[1] > 700.0);
}

#[test]
fn a_door_opens_on_use_within_reach_or_on_being_walked_into() {
    let mut level = level("ROWS");
    (level.sectors[1].heights, level.lines[BORDER].special) = ([0, 0], 1);
    for (flags, opens) in
        [("--at 0,100", true), ("--at 0,90", false), ("--at 0,130 --angle 270", false)]
    {
        let mut visit = visit(&level, flags);
        visit.session.press("E");
        assert_eq!(visit.session.is_moving(), opens, "{flags}");
        visit.hold([0.0; 2], 1.0);
        assert!(!visit.session.is_moving());
        assert_eq!(visit.session.command().contains("--moved 1:"), opens);
    }
    assert!(visit(&level, "").hold([0.0, 1.0], 3.0)[1] > 300.0);
    // Open, it is 4 below the lowest ceiling beside it, and its texture has gone up with it.
    assert_eq!([128, 125].map(|height| seen(&visit(&level, "--moved 1:9"), 0, height)), [46, 49]);
}

#[test]
fn a_lift_comes_down_and_takes_the_walker_up() {
    let mut level = level("ROWS");
    level.sectors[1].heights = [100, 200];
    (level.lines[BORDER].special, level.lines[BORDER].tag) = (62, 1);
    let mut visit = visit(&level, "");
    assert!(visit.hold([0.0, 1.0], 3.0)[1] > 300.0);
    visit.hold([0.0; 2], 4.0);
    assert!(!visit.session.is_moving() && !visit.session.command().contains("--moved"));
}

#[test]
fn what_is_missing_gets_one_warning_and_a_stand_in() {
    let mut level = level("NOWHERE");
    level.things.extend([3004, 3004, 777].map(|kind| Thing { kind, ..level.things[0] }));
    let visit = visit(&level, "");
    let expected = [
        "0: there is no texture NOWHERE; a chequerboard stands in for it",
        "0: there is no sprite POSSA; they are left out",
        "things of kind 777 are unknown; they are left out",
    ];
    assert_eq!(visit.warnings, expected);
    assert_eq!([0, 16].map(|x| seen(&visit, x, 128)), [255, 32]);
    assert_eq!(visit.counter("pixels_unpainted"), 0);
}

#[test]
fn a_floor_at_the_height_of_the_eye_has_no_depth_and_is_still_drawn() {
    let mut level = level("ROWS");
    level.sectors[1].heights[0] = EYE as i16;
    level.lines[BORDER].sides[0].as_mut().unwrap().textures[2] = None;
    assert_eq!(visit(&level, "").counter("pixels_unpainted"), 0);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 1500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    })]

    /// The level's own lumps come last in the file, just before the list of lumps.
    #[test]
    fn a_damaged_level_is_refused_or_drawn_whole(
        damage in proptest::collection::vec((0..480usize, proptest::num::u8::ANY), 1..8),
    ) {
        let mut bytes = wad(&level("ROWS"), false);
        let list = u32::from_le_bytes(bytes[8..12].try_into().unwrap()) as usize;
        damage.iter().for_each(|&(back, byte)| bytes[list - 1 - back] = byte);
        let wad = span_wad::Wad::new([("a.wad".into(), bytes)]).unwrap();
        if let Ok(world) = ch08_doom::World::new(&wad, "E1M1", &drop) {
            let mut frame = ch00_canvas::Frame::new(24, 15);
            frame.clear(u32::MAX);
            ch08_doom::draw_world(&mut frame, &world, world.start(), &mut Default::default());
            proptest::prop_assert!(!frame.pixels().contains(&u32::MAX));
        }
    }
}
