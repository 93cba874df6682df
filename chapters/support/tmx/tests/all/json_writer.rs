//! Saving JSON: what was edited changes, and no other byte does.

use crate::json_town::{OLD_SHEET, SHEET, SPELLINGS, document, encodings, layer, objects, open};
use crate::writer::{paint, place, set_property};
use serde_json::{Value, json};
use span_tmx::{Edit, Map};

/// The map's own file after some edits, and then its tileset's.
fn save(bytes: impl AsRef<[u8]>, edit: impl FnOnce(&mut Map)) -> [Vec<u8>; 2] {
    let (mut map, original) = open(bytes).unwrap();
    edit(&mut map);
    let files = original.rewrite(&map).unwrap();
    [0, 1].map(|index| files[index].1.clone())
}

fn saved(text: &str, edit: impl FnOnce(&mut Map)) -> String {
    let [map, _] = save(text, edit);
    String::from_utf8(map).unwrap()
}

fn first_layer(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["layers"][0].take()
}

#[test]
fn one_number_changes_however_the_file_is_spelled() {
    let mine = r#""z":"日本🌳", "a":[1e400, 0.10000000000000000001, 18446744073709551617], "#;
    let text = document(mine, &layer(&encodings()[0]));
    for spell in SPELLINGS {
        let [new, _] = save(spell(&text), |map| paint(map, [0, 1], Some(5)));
        assert_eq!(new, spell(&text.replace("2147483651", "6")));
    }
}

#[test]
fn a_layer_keeps_its_encoding() {
    for data in &encodings()[1..] {
        let text = document("", &layer(data));
        let new = saved(&text, |map| paint(map, [1, 0], Some(5)));
        let [was, is] = [&text, &new].map(|it| first_layer(it)["data"].to_string());
        assert_eq!(new, text.replace(&was.replace('/', "\\/"), &is));
        assert_eq!(open(new).unwrap().0.layers[0].cells().unwrap().get([1, 0]).unwrap().id, 5);
    }
}

#[test]
fn an_infinite_map_grows_by_whole_chunks_and_its_bounds_follow() {
    let chunk = r#"{"x":0, "y":0, "width":3, "height":2, "data":[0,0,0,0,0,2]}"#;
    let members = format!(r#""startx":0, "starty":0, "chunks":[{chunk}]"#);
    let text = document(r#""infinite":true,"#, &layer(&members));
    let new = saved(&text, |map| paint(map, [-1, 40], Some(4)));
    let layer = first_layer(&new);
    let data = Vec::from_iter((0..256).map(|index| if index == 8 * 16 + 15 { 5 } else { 0 }));
    assert!(new.contains(chunk));
    assert_eq!(layer["chunks"][1], json!({"x":-16, "y":32, "width":16, "height":16, "data":data}));
    assert_eq!(
        ["startx", "starty", "width", "height"].map(|it| layer[it].clone()),
        [-16, 0, 19, 48]
    );
}

const PLACED: &str = r#"{"id":9,"gid":4,"x":4,"y":12.5,"width":8,"height":8,"name":"","type":"","rotation":0,"visible":true}"#;

#[test]
fn commas_stay_right_whichever_objects_go_and_come() {
    let map_of = |next: u32, all: &[&str]| {
        let list = Vec::from_iter(all.iter().map(|object| format!("\n  {object}"))).join(",");
        document(&format!(r#""nextobjectid":{next},"#), &objects(&list))
    };
    let all = [r#"{"id":1}"#, r#"{"id":2, "mine":[{}]}"#, r#"{"id":3}"#];
    for choice in 0..16 {
        let (is_gone, is_added) = (|id: u32| choice >> id & 1 == 1, choice & 1 == 1);
        let new = saved(&map_of(9, &all), |map| {
            for id in (1..=3).filter(|&id| is_gone(id)) {
                map.apply(Edit::Object { layer: 0, id, object: None }).unwrap();
            }
            is_added.then(|| place(map, 0));
        });
        let kept = (1..).zip(all).filter(|&(id, _)| !is_gone(id)).map(|(_, object)| object);
        let expected = Vec::from_iter(kept.chain(is_added.then_some(PLACED)));
        assert_eq!(new, map_of(9 + choice % 2, &expected));
    }
}

#[test]
fn an_object_moves_and_a_new_layer_takes_the_next_id() {
    let counters = r#""nextlayerid":5, "nextobjectid":9,"#;
    let text = document(counters, &objects(r#"{"id":1, "y":2.50, "mine":1.10}"#));
    let new = saved(&text, |map| {
        let mut object = map.layers[0].objects().unwrap().by_id[&1].clone();
        object.position[0] = 0.1 + 0.2;
        map.apply(Edit::Object { layer: 0, id: 1, object: Some(object.into()) }).unwrap();
        let layer = map.add_object_layer("\"é\"");
        place(map, layer);
    });
    let layers = format!(
        r#"{},
{{"type":"objectgroup","name":"\"\u00e9\"","draworder":"topdown","opacity":1,"visible":true,"x":0,"y":0,"id":5,"objects":[{PLACED}]}}"#,
        objects(r#"{"id":1, "y":2.50, "mine":1.10, "x":0.30000000000000004}"#)
    );
    assert_eq!(new, document(r#""nextlayerid":6, "nextobjectid":10,"#, &layers));
}

#[test]
fn properties_come_change_and_go_in_the_style_of_the_file() {
    let with = |members: &str| document("", &format!(r#"{{"type":"objectgroup"{members}}}"#));
    let listed = r#","properties":[{"name":"height","type":"int","value":2}]"#;
    let named = r#","properties":{"a":"b","height":2},"propertytypes":{"height":"int"}"#;
    let bare = r#","properties":{"a":"b"},"propertytypes":{}"#;
    let string = listed.replace("int", "string").replace('2', "\"2\"");
    for (before, value, after) in [
        ("", Some("2"), listed),
        (r#","properties":null"#, Some("2"), listed),
        (listed, Some("3"), &listed.replace('2', "3")),
        (&string, Some("3"), &string.replace('2', "3")),
        (listed, None, r#","properties":[]"#),
        (bare, Some("2"), named),
        (named, Some("3"), &named.replace('2', "3")),
        (named, None, bare),
    ] {
        assert_eq!(saved(&with(before), |map| set_property(map, "height", value)), with(after));
    }
    for words in ["\"'\\}],\n\tĳ 🌳", "007", "+1"] {
        let new = saved(&with(""), |map| set_property(map, words, Some(words)));
        assert_eq!(open(new).unwrap().0.layers[0].properties[words], words);
    }
}

#[test]
fn the_height_of_a_tile_goes_into_its_tileset() {
    let added =
        "3}]},\n  {\"id\":4,\"properties\":[{\"name\":\"height\",\"type\":\"int\",\"value\":1}]}";
    let old = OLD_SHEET
        .replace(r#""height":2}"#, r#""height":3},"4":{"height":1}"#)
        .replace(r#""int"}"#, r#""int"},"4":{"height":"int"}"#);
    for (name, expected) in [("sheet.tsj", SHEET.replace("2}]}", added)), ("old.json", old)] {
        let text = document("", "").replace("sheet.tsj", name);
        let [map, sheet] = save(&text, |map| {
            for (id, height) in [(1, "3"), (4, "1")] {
                let (name, value) = ("height".into(), Some(height.into()));
                map.apply(Edit::TileProperty { tileset: 0, id, name, value }).unwrap();
            }
        });
        assert_eq!((map, String::from_utf8(sheet).unwrap()), (text.into(), expected));
    }
}
