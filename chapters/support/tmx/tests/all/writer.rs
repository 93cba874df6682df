//! Saving: what was edited changes, and no other byte does.

use crate::town::{ENCODINGS, SHEET, document, layer, open};
use span_tmx::{Edit, Map, TileRef};
use std::io::Cursor;
use std::path::Path;

/// The map's own file after some edits, and then its tileset's.
fn save(bytes: impl AsRef<[u8]>, edit: impl FnOnce(&mut Map)) -> [Vec<u8>; 2] {
    let (mut map, original) = open(bytes).unwrap();
    edit(&mut map);
    let files = original.rewrite(&map).unwrap();
    let sheet = files.iter().find(|(path, _)| path.ends_with("sheet.tsx")).unwrap();
    [files[0].1.clone(), sheet.1.clone()]
}

fn saved(text: &str, edit: impl FnOnce(&mut Map)) -> String {
    let [map, _] = save(text, edit);
    String::from_utf8(map).unwrap()
}

pub(crate) fn paint(map: &mut Map, at: [i32; 2], id: Option<u32>) {
    map.apply(Edit::Cell { layer: 0, at, tile: id.map(|id| TileRef::new(0, id)) }).unwrap();
}

pub(crate) fn place(map: &mut Map, layer: usize) {
    let object = map.new_object(TileRef::new(0, 3), [4.0, 12.5], [8.0, 8.0]);
    map.apply(Edit::Object { layer, id: object.id, object: Some(object.into()) }).unwrap();
}

pub(crate) fn set_property(map: &mut Map, name: &str, value: Option<&str>) {
    let (name, value) = (name.into(), value.map(Into::into));
    map.apply(Edit::LayerProperty { layer: 0, name, value }).unwrap();
}

/// The tiles that the `tiled` crate finds in these cells.
fn second_opinion<const N: usize>(text: &str, cells: [[i32; 2]; N]) -> [Option<u32>; N] {
    let fetch = |path: &Path| {
        let is_map = path.extension() == Some("tmx".as_ref());
        std::io::Result::Ok(Cursor::new(if is_map { text.to_owned() } else { SHEET.into() }))
    };
    let map = tiled::Loader::with_reader(fetch).load_tmx_map("maps/town.tmx").unwrap();
    let grid = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    cells.map(|[column, row]| grid.get_tile(column, row).map(|tile| tile.id()))
}

#[test]
fn a_layer_keeps_its_encoding_and_all_around_it() {
    for data in ENCODINGS {
        let text = document("", &format!("<!-- mine -->{}<unknown a = '1'/>", layer(data)));
        let new = saved(&text, |map| {
            paint(map, [0, 0], None);
            paint(map, [1, 0], Some(5));
        });
        let (start, end) = (text.find(data).unwrap(), text.find("</data>").unwrap());
        assert!(new.starts_with(&text[..=start + data.find('>').unwrap()]), "{new}");
        assert!(new.ends_with(&text[end..]), "{new}");

        let ours = open(&new).unwrap().0;
        let cells = [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]];
        let expected = [None, Some(5), Some(1), Some(2), Some(4), Some(3)];
        assert_eq!(cells.map(|at| Some(ours.layers[0].cells()?.get(at)?.id)), expected);
        // That crate is built without Zstandard, and does not read tiles that are elements.
        if !data.contains("zstd") && !data.contains("<tile") {
            assert_eq!(second_opinion(&new, cells), expected);
        }
    }
}

#[test]
fn an_edit_that_is_taken_back_leaves_the_bytes() {
    for data in ENCODINGS {
        let text = document("", &layer(data));
        let new = saved(&text, |map| {
            let back = map.apply(Edit::Cell { layer: 0, at: [1, 1], tile: None }).unwrap();
            map.apply(back).unwrap();
            map.add_object_layer("Never used");
        });
        assert_eq!(new, text);
    }
}

#[test]
fn one_number_changes_however_the_file_is_spelled() {
    let data = "<data encoding='csv'>\n1, 0 ,<!-- é, 7 -->2,&#13;\n\t3,268435460,6,\n</data>";
    let text = document("name='日本 🌳'", &layer(data));
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }
    let spellings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect(),
    ];
    for spell in spellings {
        let [new, _] = save(spell(&text), |map| paint(map, [0, 1], Some(0)));
        assert_eq!(new, spell(&text.replace("\t3,", "\t1,")));
    }
}

#[test]
fn an_infinite_map_grows_by_whole_chunks() {
    let chunk = format!("<chunk x='0' y='0' width='16' height='16'>{}2</chunk>", "0,".repeat(255));
    let text = document("infinite='1'", &layer(&format!("<data encoding='csv'>{chunk}</data>")));
    let new = saved(&text, |map| paint(map, [-1, 40], Some(4)));
    assert!(new.contains(&chunk) && new.contains(r#"<chunk x="-16" y="32" width="16""#), "{new}");
    assert_eq!(second_opinion(&new, [[15, 15], [-1, 40], [-2, 40]]), [Some(1), Some(4), None]);
}

#[test]
fn objects_are_moved_deleted_and_added_in_place() {
    let objects = r#" <objectgroup id="2">
  <object id="1" template="kit/chest.tx" x="1.50" y='2' colour="mine"/>
  <object id="2" gid="1" x="3" y="4"><properties/></object>
  <!-- the gate -->
  <object id="3" gid="2"/>
 </objectgroup>
"#;
    let new = saved(&document("nextobjectid='9'", objects), |map| {
        for (id, position) in [(1, [1.5, 7.0]), (3, [5.0, 0.0])] {
            let mut object = map.layers[0].objects().unwrap().by_id[&id].clone();
            object.position = position;
            map.apply(Edit::Object { layer: 0, id, object: Some(object.into()) }).unwrap();
        }
        map.apply(Edit::Object { layer: 0, id: 2, object: None }).unwrap();
        place(map, 0);
    });
    let objects = r#" <objectgroup id="2">
  <object id="1" template="kit/chest.tx" x="1.50" y='7' colour="mine"/>
  <!-- the gate -->
  <object id="3" gid="2" x="5"/>
  <object id="9" gid="4" x="4" y="12.5" width="8" height="8"/>
 </objectgroup>
"#;
    assert_eq!(new, document("nextobjectid='10'", objects));
}

#[test]
fn a_new_layer_takes_the_next_id_and_the_line_ends_of_the_file() {
    let text = document("nextlayerid='5'", " <objectgroup/>\n").replace('\n', "\r\n");
    let new = saved(&text, |map| {
        let layer = map.add_object_layer("Fish & <chips>");
        place(map, layer);
    });
    let layers = r#" <objectgroup/>
 <objectgroup id="5" name="Fish &#38; &#60;chips&#62;">
  <object id="1" gid="4" x="4" y="12.5" width="8" height="8"/>
 </objectgroup>
"#;
    assert_eq!(new, document("nextlayerid='6'", layers).replace('\n', "\r\n"));
}

#[test]
fn properties_come_change_and_go() {
    let bare = document("", " <objectgroup/>\n");
    let new = saved(&bare, |map| set_property(map, "height", Some("2")));
    let layer = r#" <objectgroup>
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </objectgroup>
"#;
    assert_eq!(new, document("", layer));
    let higher = saved(&new, |map| set_property(map, "height", Some("3")));
    assert_eq!(higher, new.replace(r#"value="2""#, r#"value="3""#));
    let gone = saved(&new, |map| set_property(map, "height", None));
    assert_eq!(gone, document("", " <objectgroup>\n </objectgroup>\n"));
}

#[test]
fn any_text_comes_back_as_it_went_in() {
    let words = "\"'/><x>&amp;\n\tĳ 🌳";
    let new = saved(&document("", "<objectgroup/>"), |map| set_property(map, words, Some(words)));
    assert_eq!(open(new).unwrap().0.layers[0].properties[words], words);
}

#[test]
fn the_height_of_a_tile_goes_into_its_tileset() {
    let text = document("", &layer(ENCODINGS[0]));
    let [map, sheet] = save(&text, |map| {
        for (id, height) in [(1, "3"), (4, "1")] {
            let (name, value) = ("height".into(), Some(height.into()));
            map.apply(Edit::TileProperty { tileset: 0, id, name, value }).unwrap();
        }
    });
    let added = r#"</tile>
  <tile id="4">
   <properties>
    <property name="height" type="int" value="1"/>
   </properties>
  </tile>"#;
    let expected = SHEET.replace(r#"value="2""#, r#"value="3""#).replace("</tile>", added);
    assert_eq!((map, String::from_utf8(sheet).unwrap()), (text.into(), expected));
}

#[test]
fn a_missing_tileset_stays_in_the_file_and_keeps_its_numbers() {
    let body = format!("<tileset firstgid='6' source='gone.tsx'/>{}", layer(ENCODINGS[0]));
    let text = document("", &body);
    let new = saved(&text, |map| {
        assert!(
            map.apply(Edit::Cell { layer: 0, at: [0, 0], tile: Some(TileRef::new(0, 5)) }).is_err()
        );
        paint(map, [1, 0], Some(4));
    });
    assert_eq!(new, text.replace("1,0,2", "1,5,2"));
}

#[test]
fn what_could_not_be_saved_is_refused_at_once() {
    let body = format!("<tileset firstgid='4' source='../sets/loose.tsx'/>{}", layer("<data/>"));
    let (mut map, _) = open(document("", &body)).unwrap();
    let before = map.clone();
    for (at, id, cause) in [([3, 0], 0, "does not reach so far"), ([0, 0], 3, "has no number")] {
        let edit = Edit::Cell { layer: 0, at, tile: Some(TileRef::new(0, id)) };
        assert!(map.apply(edit).unwrap_err().cause.contains(cause));
    }
    assert_eq!(map, before);
}
