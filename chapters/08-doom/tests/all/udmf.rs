//! The two rooms and the cloister, written out as UDMF.

use crate::common::Visit;
use crate::two_rooms::{level, seen, wad};
use span_wad::{Level, Line, Sector, Thing, Wad, Writer};

fn keys_of(flags: u16, names: &[(u16, &str)]) -> String {
    names.iter().map(|(bit, name)| format!(" {name} = {};", flags & bit > 0)).collect()
}

/// A block to a line. Vertices are not shared.
pub(crate) fn text(level: &Level) -> String {
    let (mut text, mut count) = (String::from("namespace = \"doom\";\n"), 0);
    for (n, Line { ends, sides, flags, special, tag }) in level.lines.iter().enumerate() {
        text.extend(ends.map(|[x, y]| format!("vertex {{ x = {x}.0; y = {y}.0; }}\n")));
        let [front, back] = sides.each_ref().map(|side| {
            let Some(side) = side else { return -1 };
            let [top, middle, bottom] = side.textures.each_ref().map(|it| it.as_deref().unwrap_or("-"));
            let ([x, y], sector) = (side.offset, side.sector);
            text += &format!(
                "sidedef {{ sector = {sector}; offsetx = {x}; offsety = {y}; texturetop = \"{top}\"; \
                 texturemiddle = \"{middle}\"; texturebottom = \"{bottom}\"; }}\n"
            );
            count += 1;
            count - 1
        });
        let names = [(1, "blocking"), (4, "twosided"), (8, "dontpegtop"), (16, "dontpegbottom")];
        let (v1, v2, flags) = (2 * n, 2 * n + 1, keys_of(*flags, &names));
        text += &format!(
            "linedef {{ v1 = {v1}; v2 = {v2}; sidefront = {front}; sideback = {back}; \
             special = {special}; id = {tag}; arg0 = {tag};{flags} }}\n"
        );
    }
    for Sector { heights: [low, high], flats: [floor, ceiling], light, tag } in &level.sectors {
        text += &format!(
            "sector {{ heightfloor = {low}; heightceiling = {high}; texturefloor = \"{floor}\"; \
             textureceiling = \"{ceiling}\"; lightlevel = {light}; id = {tag}; }}\n"
        );
    }
    for Thing { at: [x, y], angle, kind, flags } in &level.things {
        let flags =
            keys_of(flags ^ 16, &[(1, "skill2"), (2, "skill3"), (4, "skill4"), (16, "single")]);
        text +=
            &format!("thing {{ x = {x}.0; y = {y}.0; angle = {angle}; type = {kind};{flags} }}\n");
    }
    text
}

pub(crate) fn pwad(map: &str, text: &str) -> Vec<u8> {
    let mut writer = Writer::default();
    for (name, bytes) in [(map, ""), ("TEXTMAP", text), ("ENDMAP", "")] {
        writer.lump(name, bytes);
    }
    writer.finish()
}

fn visit(text: &str, is_dimmed: bool) -> Visit {
    let game = wad(&level("ROWS"), is_dimmed);
    Visit::new(&[&game, &pwad("E1M1", text)], "--size 320x200 --pixels square")
}

/// The first side is the front of the border, and the first sector the near room.
fn with(texture: &str, kind: &str, keys: &str) -> String {
    text(&level(texture)).replacen(&format!("{kind} {{"), &format!("{kind} {{ {keys}"), 1)
}

#[test]
fn the_cloister_draws_the_same() {
    let game = ch08_doom::cloister();
    let level = Wad::new([("".into(), game.clone())]).unwrap().level("MAP01").unwrap();
    let converted = Visit::new(&[&game, &pwad("MAP01", &text(&level))], "");
    assert!(converted.warnings.is_empty());
    assert!(converted.session.frame() == Visit::new(&[], "").session.frame());
}

#[test]
fn a_level_may_lie_far_out_and_between_whole_units() {
    let near = text(&level("COLUMNS"));
    let mut far = near.clone();
    for x in [-256, 0, 256] {
        far =
            far.replace(&format!("{{ x = {x}.0"), &format!("{{ x = {}", f64::from(x) + 200_000.25));
    }
    assert!(visit(&near, false).session.frame() == visit(&far, false).session.frame());

    let [short, between, long] =
        ["160.0", "160.6", "161.0"].map(|y| visit(&near.replace("160.0", y), false));
    assert!([short, long].iter().all(|whole| whole.session.frame() != between.session.frame()));
}

#[test]
fn each_part_and_each_flat_has_its_own_offset() {
    let rows = visit(&with("ROWS", "sidedef", "offsety_top = 5.0; offsety_bottom = 2.0;"), false);
    assert_eq!([128, 16].map(|height| seen(&rows, 0, height)), [18 + 5, 2]);
    let columns = visit(&with("COLUMNS", "sidedef", "offsetx_bottom = 7.0;"), false);
    assert_eq!([128, 16].map(|height| seen(&columns, 0, height)), [56, 56 + 7]);
    let floor = visit(&with("ROWS", "sector", "ypanningfloor = 3.0;"), false);
    assert_eq!(floor.session.frame().row(182)[50] >> 16, 48 + 3);
}

#[test]
fn a_side_and_a_floor_have_their_own_light() {
    let maps = |kind, keys| {
        let visit = visit(&with("ROWS", kind, keys), true);
        [seen(&visit, 0, 110), visit.session.frame().row(182)[50] >> 16]
    };
    assert_eq!(maps("sidedef", "light = -255;"), [31, 0]);
    assert_eq!(maps("sector", "lightfloor = 0; lightfloorabsolute = true;"), [0, 31]);
}

#[test]
fn all_that_is_left_out_shares_a_warning() {
    let text = with("ROWS", "vertex", "zfloor = 8.0;").replace("doom", "zdoom");
    let text =
        text.replacen("special = 0", "special = 1", 2).replace("special = 0", "special = 80");
    let expected =
        "map E1M1 is shown without these: scripts, slopes, specials that Doom does not have";
    assert_eq!(visit(&text, false).warnings, [expected]);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_level_with_odd_numbers_is_refused_or_drawn_and_walked(
        special in proptest::sample::select(&[0, 1, 7, 9, 30, 53, 97, 140, 244][..]),
        damage in proptest::collection::vec((0..400usize, 0..8usize), 1..8),
    ) {
        let odd = ["0", "1", "-1", "1e-300", "0.001", "32768", "262144", "-262144"];
        let mut level = level("ROWS");
        (level.lines[0].special, level.lines[0].tag) = (special, 1);
        let text = text(&level);
        let mut words = Vec::from_iter(text.split([' ', ';']));
        let numbers = Vec::from_iter((0..words.len()).filter(|&n| words[n].parse::<f64>().is_ok()));
        damage.iter().for_each(|&(at, with)| words[numbers[at % numbers.len()]] = odd[with]);
        let text = Vec::from_iter(words.iter().map(|&it| if it.is_empty() { ";" } else { it })).join(" ");
        let files = [wad(&level, false), pwad("E1M1", &text)].map(|bytes| ("".into(), bytes));
        if let Ok(mut world) = ch08_doom::World::new(&Wad::new(files).unwrap(), "E1M1", &drop) {
            let mut player = ch08_doom::Player::new(&world);
            player.walk(&world, 200.0);
            player.pass_time(&mut world, 1.0);
            let mut frame = ch00_canvas::Frame::new(24, 15);
            frame.clear(u32::MAX);
            ch08_doom::draw_world(&mut frame, &world, player.eye(), &mut Default::default());
            proptest::prop_assert!(!frame.pixels().contains(&u32::MAX));
        }
    }
}
