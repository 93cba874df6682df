//! The small map of `town`, in JSON.

use crate::town;
use span_tmx::{Map, Original, Problem};
use std::path::Path;

pub(crate) const SHEET: &str = r##"{ "name":"sheet", "type":"tileset", "tilewidth":8, "tileheight":8,
 "margin":1, "spacing":2, "image":"art\/sheet.png", "transparentcolor":"#ff00ff",
 "tiles":[
  {"id":1, "animation":[{"tileid":4, "duration":100}],
   "properties":[{"name":"height", "type":"int", "value":2}]}]
}"##;
/// As Tiled wrote it before 1.0.
pub(crate) const OLD_SHEET: &str = r##"{ "name":"sheet", "tilewidth":8, "tileheight":8,
 "margin":1, "spacing":2, "image":"art/sheet.png", "transparentcolor":"#ff00ff",
 "tiles":{"1":{"animation":[{"tileid":4, "duration":100}]}},
 "tileproperties":{"1":{"height":2}}, "tilepropertytypes":{"1":{"height":"int"}}
}"##;
const CHEST: &str = r#"{"type":"template", "tileset":{"firstgid":10, "source":"../../sets/sheet.tsj"},
 "object":{"name":"chest", "type":"loot", "gid":12, "width":16, "height":8, "properties":[
  {"name":"gold", "value":"5"}, {"name":"locked", "type":"bool", "value":true}]}}"#;

/// The cells of [`town::ENCODINGS`].
pub(crate) fn encodings() -> Vec<String> {
    let packed = town::ENCODINGS[2..].iter().zip(["", "zlib", "gzip", "zstd"]).map(|(xml, how)| {
        let data = xml.split(['<', '>']).nth(2).unwrap().trim().replace('/', "\\/");
        format!(r#""compression":"{how}", "data":"{data}", "encoding":"base64""#)
    });
    [r#""data":[1, 0, 2, 2147483651, 1610612741, 4]"#.into()].into_iter().chain(packed).collect()
}

/// A 3x2 map whose `layers` start on line 3. `members` end with a comma.
pub(crate) fn document(members: &str, layers: &str) -> String {
    format!(
        r#"{{ {members}"orientation":"orthogonal", "width":3, "height":2, "tilewidth":8, "tileheight":8,
 "tilesets":[{{"firstgid":1, "source":"..\/sets\/sheet.tsj"}}], "type":"map", "layers":[
{layers}]}}"#
    )
}

pub(crate) fn layer(members: &str) -> String {
    format!(r#"{{"type":"tilelayer", "name":"Ground", "width":3, "height":2, {members}}}"#)
}

pub(crate) fn objects(list: &str) -> String {
    format!(r#"{{"type":"objectgroup", "objects":[{list}]}}"#)
}

pub(crate) fn open(bytes: impl AsRef<[u8]>) -> Result<(Map, Original), Problem> {
    span_tmx::open(Path::new("maps/town.tmj"), &|path| match path {
        _ if path == "maps/town.tmj" => Ok(bytes.as_ref().to_vec()),
        _ if path == "sets/sheet.tsj" => Ok(SHEET.into()),
        _ if path == "sets/old.json" => Ok(OLD_SHEET.into()),
        _ if path == "maps/kit/chest.tj" => Ok(CHEST.into()),
        _ => town::companion(path),
    })
}

/// Ways in which editors and other programs save the same text.
pub(crate) const SPELLINGS: [fn(&str) -> Vec<u8>; 6] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace([' ', '\n'], "").into(),
    |text| text.replace(',', "\n\t,").replace(':', " : ").into(),
    |text| format!("\u{feff}\n{text}\n").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];
