//! An editor in a page: its edits through drops, downloads and reloads.

use ch00_canvas::Frame;
use serde_json::json;
use span_figures::Figure;
use span_stage::{Bundle, encode_png};

const MAP: &str = "<map width='2' height='1' tilewidth='16' tileheight='16'>
    <tileset firstgid='1' source='../red/set.tsx'/><tileset firstgid='2' source='../blue/set.tsx'/>
    <layer><data encoding='csv'>1,2</data></layer></map>";
const TILESET: &str = "<tileset tilewidth='16' tileheight='16'><image source='a.png'/></tileset>";
const RED: u32 = 0xff0000;
const BLUE: u32 = 0x0000ff;

fn image(color: u32) -> Vec<u8> {
    let mut frame = Frame::new(16, 16);
    frame.clear(color);
    encode_png(&frame)
}

fn folder() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("game/maps/town.tmx", MAP.into()),
        ("game/red/set.tsx", TILESET.into()),
        ("game/red/a.png", image(RED)),
        ("game/blue/set.tsx", TILESET.into()),
        ("game/blue/a.png", image(BLUE)),
    ]
}

/// A map of two cells fills the room beside the panel.
fn editor() -> Figure {
    let flags = [["edit", "true"], ["size", "296x36"], ["player", "99,99"]];
    Figure::new(&json!({"program": "ch06-overlays", "flags": flags}).to_string()).unwrap()
}

fn drop_on(figure: &mut Figure, files: Vec<(&str, Vec<u8>)>) -> Result<String, String> {
    files.into_iter().for_each(|(name, bytes)| figure.add_file(name.into(), bytes));
    figure.open_files()
}

fn cells(figure: &mut Figure) -> [u32; 2] {
    figure.set("whole-map", Some("true".into())).unwrap();
    figure.draw();
    let pixels = figure.pixels();
    figure.set("whole-map", None).unwrap();
    [8, 24].map(|x| u32::from_be_bytes([0, pixels[4 * x], pixels[4 * x + 1], pixels[4 * x + 2]]))
}

/// With both cells red.
fn painted() -> Figure {
    painted_in(folder())
}

fn painted_in(files: Vec<(&str, Vec<u8>)>) -> Figure {
    let mut figure = editor();
    drop_on(&mut figure, files).unwrap();
    assert_eq!(cells(&mut figure), [RED, BLUE]);
    figure.draw();
    for held in [&[24.0, 8.0, 0.0][..], &[]] {
        figure.update(0.0, &[], held, &[], false);
    }
    assert!(figure.is_unsaved());
    figure
}

fn save(figure: &mut Figure) -> Vec<u8> {
    figure.press("Ctrl+S");
    let mut downloads = figure.take_downloads().unwrap();
    assert_eq!(Vec::from_iter(downloads.iter().map(|it| &it.name)), ["town.zip"]);
    downloads.remove(0).bytes
}

#[test]
fn edits_outlive_one_more_file_whether_saved_or_not() {
    for is_saved in [true, false] {
        let mut figure = painted();
        if is_saved {
            save(&mut figure);
        }
        figure.add_file("red/a.png".into(), image(0x00ff00));
        assert!(!figure.would_lose_edits());
        figure.open_files().unwrap();
        assert_eq!((cells(&mut figure), figure.is_unsaved()), ([0x00ff00; 2], !is_saved));
    }
}

#[test]
fn a_save_is_one_file_that_opens_again() {
    let zip = save(&mut painted());
    let files = Bundle::from_zip(&zip).unwrap().files;
    assert_eq!(files.len(), 5);
    assert_eq!(files["game/maps/town.tmx"], MAP.replace("1,2", "1,1").as_bytes());
    let mut figure = editor();
    assert_eq!(drop_on(&mut figure, vec![("town (1).zip", zip.clone())]), Ok(String::new()));
    assert_eq!(cells(&mut figure), [RED; 2]);

    let error = drop_on(&mut figure, vec![("cut.zip", zip[..zip.len() / 2].into())]).unwrap_err();
    assert!(error.starts_with("cut.zip"), "{error}");
}

#[test]
fn a_json_map_is_saved_as_json_and_only_another_map_or_its_tileset_loses_edits() {
    let map = r#"{"width":2, "height":1, "tilewidth":16, "tileheight":16, "tilesets":[
        {"firstgid":1, "source":"../red/set.json"}, {"firstgid":2, "source":"../blue/set.tsx"}],
        "layers":[{"type":"tilelayer", "data":[1,2]}]}"#;
    let set = r#"{"tilewidth":16, "tileheight":16, "image":"a.png"}"#;
    let mut files = folder();
    files.splice(..2, [("game/maps/town.json", map.into()), ("game/red/set.json", set.into())]);
    let mut figure = painted_in(files);
    for (name, text, loses) in
        [("new.json", map, true), ("set.json", set, true), ("new.json", set, false)]
    {
        figure.add_file(name.into(), text.into());
        assert_eq!(figure.would_lose_edits(), loses, "{name}");
        figure.refuse_files();
    }
    let saved = Bundle::from_zip(&save(&mut figure)).unwrap().files;
    assert_eq!(saved["game/maps/town.json"], map.replace("1,2", "1,1").as_bytes());

    drop_on(&mut figure, vec![("town.json", map.into())]).unwrap();
    assert_eq!(cells(&mut figure), [RED, BLUE]);
}

#[test]
fn a_keepsake_brings_back_the_readers_map_and_its_edits() {
    let mut figure = editor();
    figure.restore(&painted().keepsake().unwrap()).unwrap();
    assert_eq!((cells(&mut figure), figure.is_unsaved()), ([RED; 2], true));
}

#[test]
fn one_file_does_not_stand_for_two_of_its_name() {
    let flat = vec![("town.tmx", MAP.into()), ("set.tsx", TILESET.into()), ("a.png", image(RED))];
    let error = drop_on(&mut editor(), flat).unwrap_err();
    assert!(error.contains("set.tsx has the same name; drop the folder"), "{error}");
}

#[test]
fn a_browsers_numbered_copy_is_the_file_itself() {
    let map = MAP.replace("blue/", "red/");
    let mut figure = editor();
    let files =
        vec![("town.tmx", map.into()), ("set (1).tsx", TILESET.into()), ("a.png", image(RED))];
    drop_on(&mut figure, files).unwrap();
    drop_on(&mut figure, vec![("a (2).png", image(BLUE))]).unwrap();
    assert_eq!(cells(&mut figure), [BLUE; 2]);
}

#[test]
fn a_later_map_that_has_to_wait_does_not_get_the_edits() {
    let mut figure = painted();
    let later = MAP.replace("1,2", "2,1").replace("blue/set", "blue/new");
    assert!(drop_on(&mut figure, vec![("town.tmx", later.into())]).is_err());
    figure.add_file("game/blue/new.tsx".into(), TILESET.into());
    assert!(figure.would_lose_edits());
    figure.open_files().unwrap();
    assert_eq!(cells(&mut figure), [BLUE, RED]);
}
