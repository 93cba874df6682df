//! A map in UDMF, as editors and people write it.

use crate::{file, is_whole, level, open, seeded};
use proptest::prelude::*;
use span_wad::{Level, Problem};

const MAP: &str = r#"// A map.
namespace = "doom";
linedef { v1 = 1; v2 = 0; sidefront = 0; blocking = true; dontpegbottom = true; twosided = false;
    special = 31; arg0 = 5; }
sidedef { sector = 0; offsetx = 3; offsety = -4; texturetop = "-"; texturemiddle = "wall"; }
vertex { x = 300.0; y = 4.0; }
vertex { x = 1.0; y = -2.0; }
sector { heightfloor = -8; heightceiling = 72; texturefloor = "A"; textureceiling = "B"; id = 5; }
thing { x = -9.0; y = 8.0; angle = 90; type = 1; skill1 = true; skill3 = true; skill5 = true;
    single = true; }
"#;

fn read(text: impl AsRef<[u8]>) -> Result<Level, Problem> {
    open(&[file(&[("MAP01", &[]), ("TEXTMAP", text.as_ref()), ("ENDMAP", &[])])])?.level("MAP01")
}

/// With more keys at the end of a kind of block.
fn with(text: &str, kind: &str, keys: &str) -> String {
    let start = text.find(&format!("\n{kind} {{")).unwrap();
    let end = start + text[start..].find('}').unwrap();
    format!("{}{keys}{}", &text[..end], &text[end..])
}

#[test]
fn however_it_is_spelled_it_reads_as_the_same_map_in_dooms_format() {
    let expected = level("MAP01", 160);
    for text in [
        MAP.into(),
        MAP.to_uppercase(),
        format!("\u{feff}{}\0", MAP.replace('\n', "\r\n")),
        MAP.replace('\n', "\r"),
        MAP.replace(' ', "").replace('}', "};"),
        MAP.replace(" =", "/* } */=// ;\n\t"),
        MAP.replace("300.0", "+3.e2").replace("72", "0x48").replace("= 90", "= 0132"),
        MAP.replace("namespace = \"doom\";", "").replace("arg0", "id"),
        format!("{MAP} editor = 2; polygon {{ x = \"?\"; }} // No line break."),
        with(MAP, "sector", r#"comment = "é \" ; } // \\"; user_x = what; xscalefloor = 1.0;"#),
    ] {
        let found = read(&text).unwrap();
        assert!(found.left_out.is_empty(), "{text}");
        assert_eq!(
            (&found.lines, &found.sectors, &found.things),
            (&expected.lines, &expected.sectors, &expected.things),
            "{text}"
        );
    }
}

#[test]
fn places_keep_their_fractions_and_their_size() {
    let level = read(MAP.replace("300.0", "100000.125").replace("-9.0", "-9.3")).unwrap();
    assert_eq!(level.ends(0), [[1.0, -2.0], [100_000.125, 4.0]]);
    assert_eq!(level.place(0), [-9.3, 8.0]);
}

#[test]
fn a_surface_may_have_its_own_offset_and_light() {
    let text = with(MAP, "sidedef", "offsetx_top = 0.5; offsety_bottom = 9.0; light = -16;");
    let keys = "ypanningfloor = 2.5; lightceiling = 200; lightceilingabsolute = true;";
    let level = read(with(&text, "sector", keys)).unwrap();
    assert_eq!(
        level.wall_trims(0, 0).map(|trim| (trim.offset, trim.light)),
        [([3.5, -4.0], -16), ([3.0, -4.0], -16), ([3.0, 5.0], -16)]
    );
    assert_eq!(
        level.flat_trims(0).map(|trim| (trim.offset, trim.light)),
        [([0.0, 2.5], 0), ([0.0, 0.0], 40)]
    );
}

#[test]
fn a_long_name_is_not_taken_for_a_short_one() {
    let level = read(MAP.replace("wall", "textures/old wall.png")).unwrap();
    let textures = &level.lines[0].sides[0].as_ref().unwrap().textures;
    assert_eq!(textures[1].as_deref(), Some("TEXTURES/OLD WALL.PNG"));
}

#[test]
fn the_namespace_says_whose_specials_they_are() {
    for (namespace, special, expected) in [
        ("Doom", 12, 12),
        ("ZDoomTranslated", 105, 105),
        ("Heretic", 12, 12),
        ("Heretic", 105, 0),
        ("Hexen", 12, 61),
        ("ZDoom", 12, 61),
        ("ZDoom", 31, 0),
    ] {
        let level =
            read(MAP.replace("doom", namespace).replace("31", &special.to_string())).unwrap();
        assert_eq!(level.lines[0].special, expected, "{special} of {namespace}");
        assert_eq!(level.left_out.is_empty(), expected != 0);
    }
}

#[test]
fn what_is_left_out_is_named() {
    for (kind, keys, expected) in [
        ("vertex", "zfloor = 0.0;", "slopes"),
        ("sector", "CeilingPlane_A = 0.7;", "slopes"),
        ("sector", "lightcolor = 0xff0000;", "coloured light"),
        ("sector", "heightceiling = 40000;", "heights beyond 32768"),
        ("sidedef", "scalex_mid = 2.0;", "the scaling and turning of pictures"),
        ("linedef", "alpha = 0.5;", "translucency"),
        ("linedef", "midtex3d = true;", "3D floors"),
        ("thing", "type = 65537;", "things of kinds over 32767"),
    ] {
        assert_eq!(read(with(MAP, kind, keys)).unwrap().left_out, [expected]);
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (text, words) in [
        (MAP.replace("y = 4.0;", ""), "line 6 of TEXTMAP: this vertex has no y"),
        (MAP.replace("4.0;", "4.0"), "line 6 of TEXTMAP: expected `;`, but found `}`"),
        (MAP.replace("4.0", "4,5"), "line 6 of TEXTMAP: y must be a number, and is `4,5`"),
        (MAP.replace("4.0", "nan"), "y must be a number, and is `nan`"),
        (MAP.replace("4.0", "3e5"), "line 6 of TEXTMAP: y is beyond the limit of 262144"),
        (MAP.replace("false", "0"), "twosided must be true or false, and is `0`"),
        (MAP.replace("v1 = 1", "v1 = -2"), "line 0 refers to vertex -2, which does not exist"),
        (MAP.replace("sector = 0", "sector = 1"), "line 0 refers to sector 1"),
        (with(MAP, "linedef", "sideback = 1;"), "line 0 refers to side 1"),
        (format!("{MAP}thing {{"), "line 11 of TEXTMAP: expected a key or `}`, but the text ends"),
        (format!("{MAP}/*"), "line 11 of TEXTMAP: a string or comment never ends"),
        (with(MAP, "thing", &"a=1;".repeat(1000)), "more than the limit of 1000 keys"),
        ("vertex{x=0;y=0;}".repeat(131_073), "more than the limit of 131072 vertex blocks"),
        ("a{}".repeat(1_048_577), "more than the limit of 1048576 blocks"),
        (" ".repeat((64 << 20) + 1), "TEXTMAP is over the limit of 64 MiB"),
    ] {
        let said = read(text).unwrap_err().to_string();
        assert!(said.starts_with("1.wad: map MAP01: ") && said.contains(words), "{said}");
    }
    assert!(read(b"\xff\xfen\0").unwrap_err().cause.ends_with("UTF-16; save it as UTF-8"));
}

proptest! {
    #![proptest_config(seeded())]

    /// Most bytes would only be refused, so half of the damage uses those with a meaning.
    #[test]
    fn damage_gives_a_problem_or_a_whole_level(
        damage in prop::collection::vec((
            any::<prop::sample::Index>(),
            prop_oneof![any::<u8>(), prop::sample::select(&b"{}=;\"\\/*-.019ex \n"[..])],
        ), 1..4),
        cut in prop_oneof![Just(0), 0..MAP.len()],
        namespace in prop::sample::select(&["doom", "zdoom"][..]),
    ) {
        let mut text = MAP.replace("doom", namespace).into_bytes();
        text.truncate(text.len() - cut);
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut text) = *byte);
        prop_assert!(read(text).iter().all(is_whole));
    }
}
