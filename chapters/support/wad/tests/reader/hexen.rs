//! A map in Hexen's format, spelled out byte by byte.

use crate::{file, is_whole, level, open, seeded, shorts};
use proptest::prelude::*;
use span_wad::{Level, Problem};

const NO_SCRIPTS: &[u8] = b"ACS\0\x08\0\0\0\0\0\0\0\0\0\0\0";

fn thing(id: i16, kind: i16, flags: i16, first_argument: u8) -> Vec<u8> {
    [shorts(&[id, -9, 8, 50, 90, kind, flags]), vec![0, first_argument, 0, 0, 0, 0]].concat()
}

/// `call` is the line's special and its five arguments.
fn map(things: &[u8], flags: i16, call: [u8; 6], scripts: &[u8]) -> Vec<u8> {
    let side = [&shorts(&[3, -4])[..], &[0; 16], b"WALL\0\0\0\0\0\0"].concat();
    let flats = b"A\0\0\0\0\0\0\0B\0\0\0\0\0\0\0";
    file(&[
        ("MAP01", &[]),
        ("THINGS", things),
        ("LINEDEFS", &[&shorts(&[1, 0, flags])[..], &call, &shorts(&[0, -1])].concat()),
        ("SIDEDEFS", &side),
        ("VERTEXES", &shorts(&[300, 4, 1, -2])),
        ("SECTORS", &[&shorts(&[-8, 72])[..], flats, &shorts(&[160, 0, 5])].concat()),
        ("BEHAVIOR", scripts),
    ])
}

fn read(bytes: Vec<u8>) -> Result<Level, Problem> {
    open(&[bytes])?.level("MAP01")
}

#[test]
fn it_reads_as_the_same_map_in_dooms_format() {
    let found =
        read(map(&thing(0, 1, 0x7e7, 0), 0x611, [12, 5, 16, 150, 0, 0], NO_SCRIPTS)).unwrap();
    let mut expected = level("MAP01", 160);
    expected.lines[0].special = 61;
    assert!(found.left_out.is_empty());
    assert_eq!(
        (found.lines, found.sectors, found.things),
        (expected.lines, expected.sectors, expected.things)
    );
}

#[test]
fn things_for_several_players_and_starts_from_other_maps_are_marked() {
    let things = [thing(0, 2028, 0x607, 0), thing(0, 1, 0x107, 0), thing(0, 1, 0x107, 2)];
    let level = read(map(&things.concat(), 0, [0; 6], NO_SCRIPTS)).unwrap();
    let found = Vec::from_iter(level.things.iter().map(|thing| (thing.kind, thing.flags)));
    assert_eq!(found, [(2028, 7 + 16), (1, 7), (11, 7)]);
}

#[test]
fn a_special_gets_dooms_number_or_is_left_out() {
    let things = [thing(7, 9001, 0, 0), thing(7, 14, 0, 0)].concat();
    for (flags, call, expected, left_out) in [
        (0x200, [70, 7, 0, 0, 0, 0], (97, 0, Some(1)), None),
        (0, [70, 0, 5, 0, 0, 0], (39, 5, None), None),
        (0x600, [71, 0, 1, 5, 0, 0], (195, 5, None), None),
        (0x800, [70, 0, 5, 0, 0, 0], (126, 5, None), None),
        (0x400, [62, 7, 32, 105, 0, 0], (62, 7, None), None),
        (0x400, [217, 5, 2, 16, 0, 0], (127, 5, None), None),
        (0, [1, 5, 0, 0, 0, 0], (0, 0, None), Some("specials that Doom does not have")),
        (0, [80, 5, 0, 0, 0, 0], (0, 0, None), Some("scripts")),
        (0, [181, 1, 0, 0, 0, 0], (0, 0, None), Some("slopes")),
    ] {
        let level = read(map(&things, flags, call, NO_SCRIPTS)).unwrap();
        let line = &level.lines[0];
        assert_eq!((line.special, line.tag, level.destination(0)), expected, "{call:?}");
        assert_eq!(level.left_out, left_out.as_slice());
    }
    assert_eq!(read(map(&[], 0, [0; 6], &[1; 40])).unwrap().left_out, ["scripts"]);
}

#[test]
fn its_records_have_their_own_size_and_the_same_limit() {
    for (bytes, words) in [
        (30, "THINGS has 30 bytes, and a record has 20"),
        (20 * 131_073, "THINGS has more than the limit of 131072 records"),
    ] {
        let cause = read(map(&vec![0; bytes], 0, [0; 6], NO_SCRIPTS)).unwrap_err().cause;
        assert!(cause.ends_with(words), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damage_gives_a_problem_or_a_whole_level(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let mut bytes = map(&thing(7, 14, 0x107, 0), 0x200, [70, 7, 0, 0, 0, 0], NO_SCRIPTS);
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        prop_assert!(read(bytes).iter().all(is_whole));
    }
}
