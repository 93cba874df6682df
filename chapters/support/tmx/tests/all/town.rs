//! A small map and the files around it.

use span_tmx::{Map, Original, Problem};
use std::io::ErrorKind;
use std::path::Path;

pub(crate) const SHEET: &str = r#"<tileset name="sheet" tilewidth="8" tileheight="8" margin="1" spacing="2"
  tilecount="6" columns="3"><image source="art\sheet.png" trans="ff00ff" width="30" height="20"/>
  <tile id="1"><properties><property name="height" type="int" value="2"/></properties>
  <animation><frame tileid="4" duration="100"/></animation></tile></tileset>"#;
const LOOSE: &str = r#"<tileset objectalignment="top"><tileoffset x="-2" y="3"/>
  <tile id="0"><image source="a.png"/></tile>
  <tile id="7" x="2" y="3" width="4" height="5"><image source="b.png"/></tile></tileset>"#;
const CHEST: &str = r#"<template><tileset firstgid="10" source="../../sets/sheet.tsx"/>
  <object name="chest" type="loot" gid="12" width="16" height="8"><properties>
  <property name="gold" value="5"/><property name="locked" value="true"/></properties></object>
  </template>"#;

/// The same six cells, packed by Python's zlib and gzip modules and by the zstd program.
pub(crate) const ENCODINGS: [&str; 6] = [
    "<data encoding='csv'>\n1,0,2,\n2147483651,1610612741,4\n</data>",
    "<data><tile gid='1'/><tile/><tile gid='2'/><tile gid='2147483651'/>
        <tile gid='1610612741'/><tile gid='4'/></data>",
    "<data encoding='base64'>\n AQAAAAAAAAACAAAAAwAAgAUAAGAEAAAA\n</data>",
    "<data encoding='base64' compression='zlib'>eJxjZIAAJiBmZmBoYGVgSGABsgEHDADw</data>",
    "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmIGZmYGhgZWBIYAGyAaW2P+oYAAAA</data>",
    "<data encoding='base64' compression='zstd'>KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAgAUAAGAEAAAAOPr2dg==</data>",
];

/// A 3x2 map whose `body` starts on line 3.
pub(crate) fn document(attributes: &str, body: &str) -> String {
    format!(
        "<map version='1.10' orientation='orthogonal' width='3' height='2' tilewidth='8' \
         tileheight='8' {attributes}>\n<tileset firstgid='1' source='../sets/sheet.tsx'/>\n{body}</map>"
    )
}

pub(crate) fn layer(data: &str) -> String {
    format!("<layer id='1' name='Ground' width='3' height='2'>{data}</layer>")
}

pub(crate) fn open(bytes: impl AsRef<[u8]>) -> Result<(Map, Original), Problem> {
    span_tmx::open(Path::new("maps/town.tmx"), &|path| {
        if path == "maps/town.tmx" { Ok(bytes.as_ref().to_vec()) } else { companion(path) }
    })
}

pub(crate) fn companion(path: &Path) -> std::io::Result<Vec<u8>> {
    match path {
        _ if path == "sets/sheet.tsx" => Ok(SHEET.into()),
        _ if path == "sets/loose.tsx" => Ok(LOOSE.into()),
        _ if path == "maps/kit/chest.tx" => Ok(CHEST.into()),
        _ => Err(ErrorKind::NotFound.into()),
    }
}
