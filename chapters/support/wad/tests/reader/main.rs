//! Small WADs: spelled out byte by byte, laid over each other, and broken.

mod hexen;
mod udmf;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_wad::{Colors, Level, Line, Picture, Problem, Sector, Side, Thing, Wad, Writer};

fn shorts(numbers: &[i16]) -> Vec<u8> {
    numbers.iter().flat_map(|n| n.to_le_bytes()).collect()
}

fn file(lumps: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = Writer::default();
    lumps.iter().for_each(|(name, bytes)| writer.lump(name, *bytes));
    writer.finish()
}

fn open(files: &[Vec<u8>]) -> Result<Wad, Problem> {
    Wad::new((1..).zip(files).map(|(n, bytes)| (format!("{n}.wad").into(), bytes.clone())))
}

fn level(name: &str, light: i16) -> Level {
    let side = Side { sector: 0, textures: [None, Some("WALL".into()), None], offset: [3, -4] };
    let mut level = Level::default();
    level.name = name.into();
    level.sectors =
        vec![Sector { heights: [-8, 72], flats: ["A".into(), "B".into()], light, tag: 5 }];
    level.lines = vec![Line {
        ends: [[1, -2], [300, 4]],
        sides: [Some(side), None],
        flags: 17,
        special: 31,
        tag: 5,
    }];
    level.things = vec![Thing { at: [-9, 8], angle: 90, kind: 1, flags: 7 }];
    level
}

fn game() -> Vec<u8> {
    let picture =
        |n| Picture { width: 1, height: 3, origin: [0, 3], texels: vec![Some(n), None, Some(n)] };
    let mut writer = Writer::default();
    writer.colors(&Colors { palette: [[1, 2, 3]; 256], maps: [[0; 256]; 32] });
    writer.texture("WALL", &picture(1));
    writer.flat("WALL", &[2; 4096]);
    (3..)
        .zip(["TROOA1", "TROOA2A8", "TROOB0"])
        .for_each(|(n, name)| writer.sprite(name, &picture(n)));
    ["E1M1", "E1M2"].iter().for_each(|name| writer.level(&level(name, 160)));
    writer.finish()
}

#[test]
fn a_level_as_the_format_spells_it() {
    let side =
        [&shorts(&[3, -4])[..], b"-\0junk\0\0-\0\0\0\0\0\0\0wall\0\0\0\0", &shorts(&[0])].concat();
    let sector =
        [&shorts(&[-8, 72])[..], b"A\0\0\0\0\0\0\0B\0\0\0\0\0\0\0", &shorts(&[160, 9, 5])].concat();
    let bytes = file(&[
        ("E1M1", &[]),
        ("THINGS", &shorts(&[-9, 8, 90, 1, 7])),
        ("LINEDEFS", &shorts(&[1, 0, 17, 31, 5, 0, -1])),
        ("SIDEDEFS", &side),
        ("VERTEXES", &shorts(&[300, 4, 1, -2])),
        ("NODES", b"XNOD, or anything"),
        ("SECTORS", &sector),
    ]);
    assert_eq!(open(&[bytes]).unwrap().level("e1m1"), Ok(level("E1M1", 160)));
    assert_eq!(open(&[game()]).unwrap().level("E1M1"), Ok(level("E1M1", 160)));
}

#[test]
fn a_texture_is_its_patches_in_order_cut_to_its_size() {
    // Two columns: 1, a hole and 2; and 3, 4, 5.
    let posts = [0, 1, 0, 1, 0, 2, 1, 0, 2, 0, 255, 0, 3, 0, 3, 4, 5, 0, 255];
    let patch = [&shorts(&[2, 3, 0, 0, 16, 0, 27, 0])[..], &posts].concat();
    let patches = shorts(&[0, 0, 3, 3, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -2, 0, 0, 0]);
    let textures = [&shorts(&[1, 0, 8, 0])[..], b"TWICE\0\0\0", &patches].concat();
    let bytes =
        file(&[("PNAMES", b"\x01\0\0\0patch\0\0\0"), ("PATCH", &patch), ("TEXTURE2", &textures)]);
    let texels = open(&[bytes]).unwrap().art().texture("TWICE").unwrap().texels;
    assert_eq!(
        Vec::from_iter(texels.iter().map(|it| it.unwrap_or(0))),
        [3, 1, 3, 0, 4, 4, 2, 2, 5]
    );
}

#[test]
fn a_patch_above_the_top_is_placed_as_doom_places_it() {
    // One column, with the posts 1, 2, 3 at row 0 and 4 at row 4.
    let posts = [0, 3, 0, 1, 2, 3, 0, 4, 1, 0, 4, 0, 255];
    let patch = [&shorts(&[1, 5, 0, 0, 12, 0])[..], &posts].concat();
    for (tops, expected) in [
        (&[-1][..], [1, 2, 3, 0, 4]),
        (&[2], [1, 2, 3, 0, 4]),
        (&[-1, 9], [1, 2, 0, 4, 0]),
        (&[-3, 3], [0, 4, 0, 1, 2]),
    ] {
        let mut list = [&shorts(&[1, 0, 8, 0])[..], b"WALL\0\0\0\0"].concat();
        list.extend(shorts(&[0, 0, 1, 5, 0, 0, tops.len() as i16]));
        list.extend(tops.iter().flat_map(|&top| shorts(&[0, top, 0, 0, 0])));
        let names = b"\x01\0\0\0PATCH\0\0\0";
        let bytes = file(&[("PNAMES", names), ("PATCH", &patch), ("TEXTURE1", &list)]);
        let texels = open(&[bytes]).unwrap().art().texture("WALL").unwrap().texels;
        assert_eq!(Vec::from_iter(texels.iter().map(|it| it.unwrap_or(0))), expected, "{tops:?}");
    }
}

#[test]
fn a_flat_serves_a_wall_and_a_texture_a_floor() {
    let mut writer = Writer::default();
    writer
        .texture("BRICK", &Picture { width: 1, height: 1, origin: [0; 2], texels: vec![Some(1)] });
    writer.flat("GRASS", &[2; 4096]);
    let patch = [&shorts(&[1, 1, 0, 0, 12, 0])[..], &[0, 1, 0, 3, 0, 255]].concat();
    let photo = [&b"\x89PNG"[..], &[0; 5000]].concat();
    let more = file(&[
        ("TX_START", &[]),
        ("LOOSE", &patch),
        ("TX_END", &[]),
        ("FF_START", &[]),
        ("LARGE", &[4; 128 * 128]),
        ("PHOTO", &photo),
        ("FF_END", &[]),
    ]);
    let wad = open(&[writer.finish(), more]).unwrap();
    let art = wad.art();
    for (name, side, texel) in
        [("BRICK", 1, 1), ("GRASS", 64, 2), ("LOOSE", 1, 3), ("LARGE", 128, 4)]
    {
        for picture in [art.texture(name), art.flat(name)].map(Result::unwrap) {
            assert_eq!((picture.width, picture.texels[0]), (side, Some(texel)), "{name}");
        }
    }
    assert!(art.flat("PHOTO").unwrap_err().cause.starts_with("flat PHOTO: it is a PNG file"));
}

#[test]
fn a_tall_patch_counts_on_from_its_last_post() {
    let posts = [250, 1, 0, 7, 0, 40, 1, 0, 8, 0, 255];
    let patch = [&shorts(&[1, 300, 0, 0, 12, 0])[..], &posts].concat();
    let bytes = file(&[("SS_START", &[]), ("TALLA0", &patch), ("S_END", &[])]);
    let texels = open(&[bytes]).unwrap().art().sprite("TALLA0").unwrap().texels;
    assert_eq!([texels[250], texels[290], texels[40]], [Some(7), Some(8), None]);
}

#[test]
fn a_pwad_lies_over_its_iwad_in_whichever_order_they_come() {
    let mut writer = Writer::default();
    writer.level(&level("E1M2", 99));
    writer.flat("WALL", &[9; 4096]);
    writer
        .sprite("TROOA8", &Picture { width: 1, height: 1, origin: [0; 2], texels: vec![Some(9)] });
    let addition = writer.finish();
    for files in [[game(), addition.clone()], [addition, game()]] {
        let wad = open(&files).unwrap();
        assert_eq!(wad.maps(), ["E1M2", "E1M1"]);
        assert_eq!(["E1M1", "E1M2"].map(|map| wad.level(map).unwrap().sectors[0].light), [160, 99]);
        let art = wad.art();
        assert_eq!(
            [art.texture("WALL"), art.flat("WALL")].map(|it| it.unwrap().texels[0]),
            [Some(1), Some(9)]
        );
        assert_eq!(art.looks("TROOA").unwrap()[7].name, "TROOA8");
    }
}

#[test]
fn one_picture_of_a_sprite_may_serve_two_directions_or_all() {
    let wad = open(&[game()]).unwrap();
    let looks =
        |frame| wad.art().looks(frame).unwrap().map(|it| (it.name.to_owned(), it.is_mirrored));
    let [front, half, .., other_half] = looks("TROOA");
    assert_eq!([front, half], [("TROOA1".into(), false), ("TROOA2A8".into(), false)]);
    assert_eq!(other_half, ("TROOA2A8".into(), true));
    assert!(looks("TROOB").iter().all(|look| look.0 == "TROOB0"));
}

#[test]
fn what_cannot_be_read_is_named() {
    let map = |last: (&str, &[u8])| {
        let parts =
            ["E1M1", "THINGS", "SIDEDEFS", "VERTEXES", "SECTORS"].map(|name| (name, &[][..]));
        file(&[&parts[..], &[last]].concat())
    };
    for (bytes, words) in [
        (b"PK\x03\x04".to_vec(), "ZIP or PK3 archive; unpack it"),
        (Vec::new(), "not a WAD"),
        (game()[..9000].to_vec(), "cut short: its list of lumps"),
        (b"PWAD\x01\0\x02\0\x0c\0\0\0".to_vec(), "more than the limit of 131072 lumps"),
        (map(("LINEDEFS", &vec![0; 14 * 131_073])), "LINEDEFS has more than the limit"),
        (file(&[("E1M1", &[]), ("TEXTMAP", b"namespace")]), "map E1M1: line 1 of TEXTMAP"),
        (map(("REJECT", &[])), "it has no LINEDEFS lump"),
        (map(("LINEDEFS", &[0; 15])), "LINEDEFS has 15 bytes, and a record has 14"),
        (map(("LINEDEFS", &[0; 14])), "line 0 refers to vertex 0, which does not exist"),
        (file(&[("MAP07", &[]), ("THINGS", &[])]), "there is no map E1M1; choose one of MAP07"),
        (map(("LINEDEFS", &[])), "give that game's IWAD with it"),
    ] {
        let outcome = open(&[bytes]).and_then(|wad| wad.level("E1M1").and(wad.art().colors()));
        let said = outcome.unwrap_err().to_string();
        assert!(said.starts_with("1.wad: ") && said.contains(words), "{said}");
    }
}

#[test]
fn pictures_stop_at_a_limit_of_work() {
    let mut huge = shorts(&[4096, 4096, 0, 0]);
    huge.extend((0..4096).flat_map(|_| (8 + 4 * 4096u32).to_le_bytes()).chain([0xff]));
    let wad = open(&[file(&[("S_START", &[]), ("HUGEA0", &huge), ("S_END", &[])])]).unwrap();
    let art = wad.art();
    let refused = (0..9).find_map(|n| Some((n, art.sprite("HUGEA0").err()?.cause)));
    let cause = "sprite HUGEA0: the map's pictures are over the limit of 134217728 texels";
    assert_eq!(refused, Some((7, cause.into())));
}

fn seeded() -> Config {
    Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Whether all its indices are good, and all its numbers finite.
fn is_whole(level: &Level) -> bool {
    let mut sides = level.lines.iter().flat_map(|line| line.sides.iter().flatten());
    sides.all(|side| side.sector < level.sectors.len())
        && (0..level.lines.len()).all(|line| {
            level.ends(line).as_flattened().iter().all(|number| number.is_finite())
                && level.destination(line).is_none_or(|thing| thing < level.things.len())
        })
}

proptest! {
    #![proptest_config(seeded())]

    /// The lumps that have any structure are all in the file's last 1,000 bytes, or just before its flat.
    #[test]
    fn damage_gives_a_problem_or_a_whole_result(
        damage in prop::collection::vec((prop_oneof![0..1000usize, 4900..5100usize], any::<u8>()), 1..6),
    ) {
        let mut bytes = game();
        damage.iter().for_each(|&(back, byte)| *bytes.iter_mut().nth_back(back).unwrap() = byte);
        let Ok(wad) = open(&[bytes]) else { return Ok(()) };
        for level in wad.maps().into_iter().flat_map(|map| wad.level(map)) {
            prop_assert!(is_whole(&level));
        }
        let art = wad.art();
        let sprites = art.looks("TROOA").into_iter().flatten().map(|look| art.sprite(look.name));
        for picture in sprites.chain([art.texture("WALL"), art.flat("WALL")]).flatten() {
            prop_assert_eq!(picture.texels.len(), picture.width * picture.height);
        }
    }
}
