//! Small maps in every spelling, broken ones, and the `tiled` crate as a second opinion.

use crate::town::{self, ENCODINGS, SHEET, document, layer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use span_tmx::{Cell, Flip, Map, Problem, Shape, TileRef};
use std::io::Cursor;
use std::path::Path;

fn read(bytes: impl AsRef<[u8]>) -> Result<Map, Problem> {
    town::open(bytes).map(|(map, _)| map)
}

fn cells(map: &Map) -> Vec<Cell> {
    map.layers[0].cells().unwrap().iter().collect()
}

fn placed(map: &Map) -> Vec<(i32, i32, u32)> {
    cells(map).iter().map(|cell| (cell.at[0], cell.at[1], cell.tile.id)).collect()
}

#[test]
fn every_encoding_gives_the_same_cells() {
    for data in ENCODINGS {
        let map = read(document("", &layer(data))).unwrap();
        assert_eq!(placed(&map), [(0, 0, 0), (2, 0, 1), (0, 1, 2), (1, 1, 4), (2, 1, 3)], "{data}");
        assert_eq!(cells(&map)[2].tile.flip, Flip { horizontal: true, ..Flip::default() });
        assert_eq!(map.warnings, []);
    }
}

#[test]
fn the_tiled_crate_finds_the_same_tiles_and_flips() {
    // It refuses the XML encoding, and its zstd would need a C compiler.
    for data in [0, 2, 3, 4].map(|index| ENCODINGS[index]) {
        let text = document("", &layer(data));
        let ours = read(&text).unwrap();
        let fetch = move |path: &Path| {
            let is_map = path.extension() == Some("tmx".as_ref());
            std::io::Result::Ok(Cursor::new(if is_map { text.clone() } else { SHEET.into() }))
        };
        let theirs = tiled::Loader::with_reader(fetch).load_tmx_map("maps/town.tmx").unwrap();
        let grid = theirs.get_layer(0).unwrap().as_tile_layer().unwrap();
        for (column, row) in (0..6).map(|i| (i % 3, i / 3)) {
            let expected = grid.get_tile(column, row).map(|tile| {
                let (diagonal, horizontal, vertical) = (tile.flip_d, tile.flip_h, tile.flip_v);
                (tile.id(), Flip { diagonal, horizontal, vertical })
            });
            let found = ours.layers[0].cells().unwrap().get([column, row]);
            assert_eq!(found.map(|tile| (tile.id, tile.flip)), expected);
        }
    }
}

#[test]
fn other_ways_of_saving_the_text_change_nothing() {
    let text = document("", &layer(ENCODINGS[0]));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let doctype = format!("<!DOCTYPE map SYSTEM 'map.dtd'>{text}");
    for bytes in [utf16, text.replace('\n', "\r\n").into_bytes(), doctype.into_bytes()] {
        assert_eq!(read(bytes), read(&text));
    }
}

#[test]
fn the_render_order_is_two_directions() {
    let map = read(document("renderorder='right-up'", &layer(ENCODINGS[0]))).unwrap();
    assert_eq!(map.render_order, [1, -1]);
}

#[test]
fn an_infinite_map_is_as_large_as_its_tiles() {
    let data = "<data encoding='csv'><chunk x='16' y='0' width='2' height='1'>0,2</chunk>
        <chunk x='-2' y='-17' width='2' height='1'>1,0</chunk></data>";
    let map = read(document("infinite='1'", &layer(data))).unwrap();
    assert_eq!(placed(&map), [(-2, -17, 0), (17, 0, 1)]);
    assert_eq!((map.columns, map.rows), (-16..32, -32..16));
}

#[test]
fn where_chunks_overlap_the_last_counts_even_if_it_is_empty() {
    let data = "<data encoding='csv'><chunk x='0' y='0' width='3' height='1'>1,1,1</chunk>
        <chunk x='1' y='0' width='3' height='1'>0,2,2</chunk></data>";
    let map = read(document("infinite='1'", &layer(data))).unwrap();
    assert_eq!(placed(&map), [(0, 0, 0), (2, 0, 1), (3, 0, 1)]);
}

#[test]
fn a_sheet_is_cut_by_its_true_size() {
    let sheet = &read(document("", "")).unwrap().tilesets[0];
    let image = sheet.image_of(4).unwrap();
    assert_eq!((&*image.path, image.color_key), (Path::new("sets/art/sheet.png"), Some(0xff00ff)));
    assert_eq!(sheet.region(4, [30, 20]), Some([11, 11, 8, 8]));
    assert_eq!(sheet.region(4, [50, 20]), Some([41, 1, 8, 8]));
    assert_eq!([sheet.region(6, [30, 20]), sheet.region(0, [8, 8])], [None, None]);
    assert_eq!(sheet.tiles[&1].properties["height"], "2");
    assert_eq!(sheet.tiles[&1].frames, [(4, 100)]);
}

#[test]
fn a_collection_has_whole_images_and_parts() {
    let map = read(document("", "<tileset firstgid='20' source='../sets/loose.tsx'/>")).unwrap();
    let loose = &map.tilesets[1];
    let regions = [0, 7, 3].map(|id| loose.region(id, [9, 9]));
    assert_eq!(regions, [Some([0, 0, 9, 9]), Some([2, 3, 4, 5]), None]);
    assert_eq!((loose.anchor, loose.offset), ([0.5, 0.0], [-2.0, 3.0]));
}

#[test]
fn groups_hand_down_their_settings() {
    let body = "<group offsetx='4' opacity='0.5' visible='0'>
        <properties><property name='role' value='above'/></properties>
        <imagelayer offsetx='1' offsety='2' opacity='0.5' tintcolor='#ff0033'>
        <image source='sky.png'/></imagelayer></group>";
    let layer = &read(document("", body)).unwrap().layers[0];
    assert_eq!((layer.offset, layer.tint), ([5.0, 2.0], [1.0, 0.0, 0.2, 0.25]));
    assert_eq!((layer.visible, &*layer.properties["role"]), (false, "above"));
}

const OBJECTS: &str = "<objectgroup>
    <object id='4' template='kit/chest.tx' x='1' y='9' height='24'>
      <properties><property name='gold'>two\nlines</property></properties></object>
    <object id='4' x='0' y='2'><polyline points='0,0 3,-1.5'/></object></objectgroup>";

#[test]
fn an_object_overrides_its_template() {
    let map = read(document("", OBJECTS)).unwrap();
    let objects = Vec::from_iter(map.layers[0].objects().unwrap().by_id.values());
    let [chest, path] = objects[..] else { panic!("not two objects") };
    assert_eq!(path.shape, Shape::Polyline(vec![[0.0, 0.0], [3.0, -1.5]]));
    assert_ne!(path.id, chest.id);
    assert!(matches!(chest.shape, Shape::Tile(tile) if (tile.tileset, tile.id) == (0, 2)));
    assert_eq!((&*chest.name, &*chest.class, chest.size), ("chest", "loot", [16.0, 24.0]));
    assert_eq!(Vec::from_iter(chest.properties.values()), ["two\nlines", "true"]);
    assert_eq!(map.tilesets.len(), 1);
}

#[test]
fn ignored_effects_are_warned_of() {
    let map = read(document("", "<imagelayer name='Sky' parallaxx='0.5' mode='add'/>")).unwrap();
    let expected = ["parallax", "blend mode"]
        .map(|effect| format!("maps/town.tmx:3: the {effect} of layer \"Sky\" is ignored"));
    assert_eq!(Vec::from_iter(map.warnings.iter().map(Problem::to_string)), expected);
}

#[test]
fn a_missing_tileset_is_a_warning_until_a_tile_of_it_is_used() {
    for (source, cause) in [
        ("../gone.tsx", "gone.tsx: entity not found"),
        (":/automap-tiles.tsx", ":/automap-tiles.tsx: it is built into Tiled"),
    ] {
        let sets = format!("<tileset firstgid='7' source='{source}'/><tileset firstgid='9'/>");
        let with = |gid| {
            read(document("", &format!("{sets}<objectgroup><object gid='{gid}'/></objectgroup>")))
        };
        let said = format!("maps/town.tmx:3: cannot read {cause}");
        let map = with(9).unwrap();
        let object = map.layers[0].objects().unwrap().by_id.values().next().unwrap();
        assert_eq!(object.shape, Shape::Tile(TileRef::new(1, 0)));
        assert_eq!(map.warnings[0].to_string(), format!("{said}; none of its tiles is used"));
        assert_eq!(with(8).unwrap_err().to_string(), said);
    }
}

#[test]
fn a_refusal_names_file_line_and_cause() {
    let plain = document("", "");
    let body = |body: &str| document("", body);
    let data = |data: &str| document("", &layer(data));
    let huge = "<layer width='30000' height='30000'><data encoding='csv'>1</data></layer>";
    let estate = format!("<properties><property value='{}'/></properties>", "x".repeat(1 << 20));
    let heirs = format!("<group>{estate}{}</group>", "<group/>".repeat(200));
    for (text, expected) in [
        (plain.replace("orthogonal", "isometric"), "1: this map is isometric"),
        (plain.replace("orthogonal", "hexagonal"), "1: this map is hexagonal"),
        (String::new(), "1: this is neither XML nor JSON"),
        (SHEET.into(), "1: expected <map>, found <tileset>"),
        (plain.replace("tilewidth='8'", "tilewidth='0'"), "1: tilewidth=\"0\" should be a number"),
        (data(ENCODINGS[0]).replace("sheet", "gone"), "2: cannot read sets"),
        (plain.replace("</map>", "<layer>"), "3: not well-formed XML"),
        (data("<data encoding='csv'>\n1,2,3,\n4,x,6</data>"), "5: \"x\" is not a tile number"),
        (data("<data encoding='csv'>1,2</data>"), "3: expected 3x2 tiles, found 2"),
        (data(&ENCODINGS[2].replace("'>", "' compression='zlib'>")), "3: cannot unpack zlib"),
        (data(ENCODINGS[0]).replace("firstgid='1'", "firstgid='2'"), "3: tile 1 belongs to no"),
        (body(huge), "3: the map has more than 4194304 cells"),
        (body(&"<group/>".repeat(4097)), "3: the map has more than 4096 layers"),
        (body(&"<tileset firstgid='9'/>".repeat(4096)), "3: the map has more than 4096 tilesets"),
        (body(&"<a/>".repeat(2_000_000)), "3: there are more than 2000000 tags"),
        (body(&format!("<a{}/>", " b=''".repeat(101))), "3: an element has more than 100"),
        (body(&heirs), "3: the map has more than 268435456 bytes of copies"),
        (format!("<!DOCTYPE map [<!ENTITY a 'b'>]>{plain}"), "1: XML entities are not read"),
        (body(&" ".repeat(64 << 20)), " the map has more than 67108864 bytes of XML"),
        (body("<objectgroup><object x='NaN'/></objectgroup>"), "3: x=\"NaN\" should be"),
        (body(&"<group>".repeat(100_000)), "3: elements are nested"),
        (body(&"<group name='/>'><!-- </group> -->".repeat(100_000)), "3: elements are nested"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.starts_with(&format!("maps/town.tmx:{expected}")), "{message}");
    }
}

#[test]
fn a_file_that_includes_itself_is_refused() {
    let refusal = |body: &str, other: &str| {
        let map = document("", body);
        let fetch = |path: &std::path::Path| match path.extension().unwrap().to_str() {
            Some("tmx") => Ok(map.clone().into()),
            Some("tsx") if !body.is_empty() => Ok(SHEET.into()),
            _ => Ok(other.into()),
        };
        span_tmx::read("town.tmx".as_ref(), &fetch).unwrap_err().to_string()
    };
    let user = "<objectgroup><object template='a.tx'/></objectgroup>";
    let said = refusal(user, "<template>\n<object template='a.tx'/></template>");
    assert_eq!(said, "a.tx:2: a template cannot include itself");
    let said = refusal("", "<tileset source='sheet.tsx'/>");
    assert!(said.ends_with("sheet.tsx:1: a tileset's file cannot include a tileset"), "{said}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_map_opens_or_is_refused_with_a_line(
        data in prop::sample::select(&ENCODINGS[..]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[-09A/<'.,]|9{4,11}|"), 1..3),
    ) {
        let mut text = document("", &(layer(data) + OBJECTS));
        for (index, replacement) in damage {
            let at = index.index(text.len());
            text.replace_range(at..=at, &replacement);
        }
        match read(text) {
            Ok(map) => prop_assert!(!map.columns.is_empty() && !map.rows.is_empty()),
            Err(problem) => prop_assert!(problem.place.line.is_some()),
        }
    }
}
