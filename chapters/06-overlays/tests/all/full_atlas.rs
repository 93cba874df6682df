//! Maps whose pictures would overfill the atlas, or cannot be made.

use ch00_canvas::Frame;
use ch06_overlays::Scenery;
use ch06_overlays::demo::program;
use span_stage::{encode_png, still};
use span_tmx::{Edit, Problem, TileRef};
use std::path::Path;

const FULL: &str = "do not fit an atlas";

/// A BMP file that ends after its header, so that it can be measured but not decoded.
fn header(side: u32) -> Vec<u8> {
    let numbers = [0, 0, 54, 40, side, side, 24 << 16 | 1, 0, 0, 0, 0, 0, 0];
    [&b"BM"[..], numbers.map(u32::to_le_bytes).as_flattened()].concat()
}

/// Tile 1 is the whole of a hollow image, and tile 2 is red.
fn text(side: u32, layers: &str) -> String {
    format!(
        "<map width='2' height='1' tilewidth='16' tileheight='16'>
        <tileset firstgid='1' tilewidth='{side}' tileheight='{side}'><image source='hollow'/></tileset>
        <tileset firstgid='2' tilewidth='2' tileheight='2'><image source='red'/></tileset>
        <layer><data encoding='csv'>0,0</data></layer>{layers}</map>"
    )
}

fn open(side: u32, layers: &str) -> Result<Scenery, Problem> {
    let mut red = Frame::new(2, 2);
    red.clear(0xff0000);
    let map = span_tmx::read("map.tmx".as_ref(), &|_| Ok(text(side, layers).into()))?;
    Scenery::new(map, &|path: &Path| {
        Ok(if path == "red" { encode_png(&red) } else { header(side) })
    })
}

fn objects(count: u32, attributes: impl Fn(u32) -> String) -> String {
    let all = String::from_iter((0..count).map(|n| format!("<object {}/>", attributes(n))));
    format!("<objectgroup>{all}</objectgroup>")
}

fn flipped(count: u32) -> String {
    objects(count, |n| format!("gid='{}'", n << 29 | 1))
}

#[test]
fn the_atlas_is_found_full_before_an_image_is_decoded() {
    let layered = [0.5, 0.7, 1.0]
        .map(|it| format!("<imagelayer opacity='{it}'><image source='hollow'/></imagelayer>"))
        .concat();
    let turned = objects(900, |n| format!("gid='1' rotation='{}'", f64::from(n + 1) / 10.0));
    for (side, layers, cause) in [
        (8192, flipped(2), "cannot read hollow"),
        (8192, flipped(3), FULL),
        (8192, layered, FULL),
        (400, turned, FULL),
    ] {
        let problem = open(side, &layers).err().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn the_program_needs_room_for_its_people_too() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.tmx");
    std::fs::write(&map, text(8192, &flipped(2))).unwrap();
    std::fs::write(folder.path().join("hollow"), header(8192)).unwrap();
    let said = still(&program(), [map]).unwrap_err().to_string();
    assert!(said.contains("map.tmx:1: ") && said.contains(FULL), "{said}");
}

#[test]
fn an_image_layer_is_packed_only_once() {
    let mut scenery = open(64, "<imagelayer><image source='red'/></imagelayer>").unwrap();
    assert_eq!(scenery.pieces().unwrap(), scenery.pieces().unwrap());
    assert_eq!(scenery.atlas().table().len(), 1);
}

#[test]
fn a_refused_edit_leaves_the_atlas_as_it_was() {
    let paint =
        |x, tileset| Edit::Cell { layer: 0, at: [x, 0], tile: Some(TileRef::new(tileset, 0)) };
    let mut scenery = open(64, "").unwrap();
    for _ in 0..2 {
        let problem = scenery.apply(vec![paint(0, 1), paint(1, 0)]).unwrap_err();
        assert!(problem.cause.contains("cannot read hollow"), "{problem}");
        assert!(scenery.atlas().table().is_empty());
    }
    scenery.apply(vec![paint(0, 1)]).unwrap();
    let picture = scenery.pieces().unwrap()[0].item().quad.picture;
    assert_eq!(scenery.atlas().picture(picture).row(1), [0xffff_0000; 2]);
}
