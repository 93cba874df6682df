//! A JSON file gives the map that its XML twin does, or a refusal with a line.

use crate::json_town::{SHEET, SPELLINGS, document, encodings, layer, objects, open};
use crate::town::{self, ENCODINGS};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use span_tmx::{Edit, Map, Shape, TileRef};

/// All that a map says, without where its files say it.
fn meaning(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let map: Map = open(bytes).unwrap().0;
    let text = format!("{map:#?}");
    let is_place = |line: &&str| ["file:", "order:", "node:"].iter().any(|it| line.starts_with(it));
    let text = Vec::from_iter(text.lines().map(str::trim)).join("\n").replace("Some(\n", "Some(");
    let lines = text.lines().filter(|line| !is_place(line) && !line.starts_with("line:"));
    lines.map(String::from).collect()
}

#[test]
fn every_encoding_and_spelling_gives_the_map_of_the_xml() {
    let expected = meaning(town::document("", &town::layer(ENCODINGS[0])));
    for data in encodings() {
        for spell in SPELLINGS {
            assert_eq!(meaning(spell(&document("", &layer(&data)))), expected, "{data}");
        }
    }
    let plain = document("", &layer(&encodings()[0]));
    for (old, new) in [
        ("sheet.tsj", "sheet.tsx"),
        ("sheet.tsj", "old.json"),
        (r#""type":"map","#, r#""properties":null, "mine":{"layers":[1, "]}\"", {"width":0}]},"#),
        (r#""width":3"#, r#""\u0077idth":3.0"#),
        ("[1, 0,", "[1.0, 0.0,"),
    ] {
        assert_eq!(meaning(plain.replace(old, new)), expected, "{new}");
    }
    let mixed = town::document("", &town::layer(ENCODINGS[0])).replace(".tsx", ".tsj");
    assert_eq!(meaning(mixed), expected);
}

const XML: &str = "<tileset firstgid='20' objectalignment='top'><tileoffset x='-2' y='3'/>
    <tile id='7' type='tree' x='2' y='3' width='4' height='5'><image source='b.png'/></tile></tileset>
    <properties><property name='é' value='1.5'/><property name='class' type='class'/></properties>
    <group offsetx='4' opacity='0.5' locked='1'>
      <properties><property name='role' value='above'/></properties>
      <imagelayer name='Sky' offsety='2' tintcolor='#ff0033' repeaty='1' visible='0'>
      <image source='sky.png' trans='00ff00'/></imagelayer></group>
    <layer><data encoding='csv'><chunk x='-2' y='-17' width='2' height='1'>27,0</chunk></data></layer>
    <objectgroup draworder='index'>
      <object id='1' template='kit/chest.tx' x='1' y='9' height='24'/>
      <object id='2' class='walker' rotation='30'><polyline points='0,0 3,-1.5'/></object>
      <object id='3'><polygon points='1,2'/></object><object id='4'><ellipse/></object>
      <object id='5'><point/></object><object id='6'><text>a\nb</text></object>
      <object id='7' width='2' height='3'/></objectgroup>";

fn everything() -> String {
    let members = r##""infinite":true, "renderorder":"left-up", "backgroundcolor":"#336699",
      "properties":[{"name":"\u00e9", "value":1.5}, {"name":"class", "value":{"a":1}}],"##;
    let layers = r##"{"type":"group", "offsetx":4, "opacity":0.5, "locked":true,
      "properties":{"role":"above"}, "layers":[{"type":"imagelayer", "name":"Sky", "offsety":2,
        "tintcolor":"#ff0033", "repeaty":true, "visible":false, "image":"sky.png",
        "transparentcolor":"#00ff00"}]},
     {"type":"tilelayer", "startx":-2, "chunks":[{"x":-2, "y":-17, "width":2, "height":1, "data":[27, 0]}]},
     {"type":"objectgroup", "draworder":"index", "objects":[
      {"id":1, "template":"kit/chest.tj", "x":1, "y":9, "height":24, "name":"", "type":"", "width":0},
      {"id":2, "class":"walker", "rotation":3e1, "polyline":[{"x":0, "y":0}, {"x":3, "y":-1.5}]},
      {"id":3, "polygon":[{"x":1, "y":2}]}, {"id":4, "ellipse":true}, {"id":5, "point":true},
      {"id":6, "text":{"text":"a\nb"}}, {"id":7, "width":2, "height":3, "ellipse":false}]}"##;
    let loose = r#"tsj"}, {"firstgid":20, "objectalignment":"top", "tileoffset":{"x":-2, "y":3},
      "tiles":[{"id":7, "class":"tree", "x":2, "y":3, "width":4, "height":5, "image":"b.png"}]}"#;
    document(members, layers).replace(r#"tsj"}"#, loose)
}

#[test]
fn every_part_of_a_map_is_read_as_in_xml() {
    let xml = town::document("infinite='1' renderorder='left-up' backgroundcolor='#336699'", XML);
    assert_eq!(meaning(everything()), meaning(xml));
}

#[test]
fn a_template_may_be_in_the_other_format() {
    let json = document("", &objects(r#"{"template":"kit/chest.tx"}"#));
    let xml = town::document("", "<objectgroup><object template='kit/chest.tj'/></objectgroup>");
    for text in [json, xml] {
        let map = open(text).unwrap().0;
        let chest = map.layers[0].objects().unwrap().by_id.values().next().unwrap();
        assert_eq!((&*chest.class, &chest.shape), ("loot", &Shape::Tile(TileRef::new(1, 2))));
    }
}

#[test]
fn a_refusal_names_file_line_and_cause() {
    let plain = document("", "");
    let layers = |layers: &str| document("", layers);
    let data = |data: &str| document("", &layer(data));
    let groups = |count| vec![r#"{"type":"group"}"#; count].join(",");
    let huge = r#"{"type":"tilelayer", "width":30000, "height":30000, "data":[1]}"#;
    let estate = format!(r#""properties":{{"a":"{}"}}"#, "x".repeat(1 << 20));
    let heirs = format!(r#"{{"type":"group", {estate}, "layers":[{}]}}"#, groups(200));
    let keys = format!(r#"{{"type":"group"{}}}"#, r#","a":0"#.repeat(100));
    for (text, expected) in [
        (plain.replace("orthogonal", "isometric"), "1: this map is isometric"),
        (SHEET.into(), "1: expected a Tiled map, found a tileset"),
        (r#"{"type":"world", "maps":[]}"#.into(), "1: expected a Tiled map, found other JSON"),
        ("[1, 2]".into(), "1: expected a Tiled map, found other JSON"),
        (format!("var map = {plain}"), "1: this is neither XML nor JSON"),
        (plain.replace(r#""width":3,"#, ""), "1: the map has no \"width\""),
        (plain.replace("]}", "]"), "3: not valid JSON: EOF"),
        (layers("// none\n"), "3: not valid JSON"),
        (layers("7"), "2: \"layers\" should be an array of objects"),
        (layers("{}"), "3: this item should have the type tilelayer"),
        (data("\n\"opacity\":2, \"data\":[]"), "4: opacity=\"2\" should be a number"),
        (data("\"id\":1"), "3: the layer has no \"data\""),
        (data("\n\"data\":[1,2,3,\n4,-5,6]"), "5: \"-5\" is not a tile number"),
        (data("\"data\":[1,2]"), "3: expected 3x2 tiles, found 2"),
        (data(&encodings()[2].replace("zlib", "gzip")), "3: cannot unpack gzip"),
        (data(&encodings()[0]).replace("sheet", "gone"), "2: cannot read sets"),
        (layers(huge), "3: the map has more than 4194304 cells"),
        (layers(&groups(4097)), "3: the map has more than 4096 layers"),
        (layers(&heirs), "3: the map has more than 268435456 bytes of copies"),
        (layers(&keys), "3: the group has more than 100 keys"),
        (layers(&("[],".repeat(2_000_000) + "[]")), "3: there are more than 2000000 objects"),
        (layers(&("[".repeat(100_000) + &"]".repeat(100_000))), "3: objects and arrays are nested"),
        (layers(&" ".repeat(64 << 20)), " the map has more than 67108864 bytes"),
    ] {
        let message = open(text).unwrap_err().to_string();
        assert!(message.starts_with(&format!("maps/town.tmj:{expected}")), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_map_is_refused_with_a_line_or_can_be_edited(
        mut text in prop::sample::select(Vec::from_iter(
            encodings().iter().map(|it| document("", &layer(it))).chain(vec![everything(); 5])
        )),
        damage in prop::collection::vec(
            (any::<prop::sample::Index>(), r#"[-09e"\\:,.{}\[\] ]|9{4,11}|null|\[\]|"#),
            1..3,
        ),
    ) {
        for (index, replacement) in damage {
            let at = index.index(text.len());
            text.replace_range(at..=at, &replacement);
        }
        match open(text) {
            Err(problem) => prop_assert!(problem.place.line.is_some()),
            Ok((mut map, original)) => {
                for layer in 0..map.layers.len() {
                    let (name, value) = ("height".into(), Some("1".into()));
                    map.apply(Edit::LayerProperty { layer, name, value }).unwrap();
                    _ = map.apply(Edit::Cell { layer, at: [1, 1], tile: Some(TileRef::new(0, 0)) });
                    _ = map.apply(Edit::Object { layer, id: 2, object: None });
                }
                prop_assert_eq!(original.rewrite(&map).err(), None);
            }
        }
    }
}
