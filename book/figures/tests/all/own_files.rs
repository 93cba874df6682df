//! Files dropped on a figure, in the orders in which readers drop them.

use serde_json::{Value, json};
use span_figures::Figure;
use span_stage::encode_png;

const OBJ: &str = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1";
const TMX: &str = "<map width='1' height='1' tilewidth='2' tileheight='2'>
    <tileset firstgid='1' source='../sets/a.tsx'/><layer><data encoding='csv'>1</data></layer></map>";
const JSON: &str = r#"{"width":1, "height":1, "tilewidth":2, "tileheight":2,
    "tilesets":[{"firstgid":1, "source":"set.json"}], "layers":[{"type":"tilelayer", "data":[1]},
    {"type":"objectgroup", "objects":[{"template":"thing.json"}]}]}"#;

fn contents(name: &str) -> Vec<u8> {
    match name.rsplit('/').next().unwrap() {
        "lost.obj" => "mtllib lost.mtl\nf 1 2 3".into(),
        "a.obj" => OBJ.into(),
        "a.mtl" => "newmtl m\nmap_Kd art/A.PNG".into(),
        "a.tmx" => TMX.into(),
        "a.tsx" => "<tileset tilewidth='2' tileheight='2'><image source='a.png'/></tileset>".into(),
        "a.tmj" | "map.json" => JSON.into(),
        "b.tmj" => JSON.replace("set.json", "a.tsj").replace("thing.json", "a.tj").into(),
        "set.json" | "a.tsj" => r#"{"tilewidth" : 2, "tileheight":2, "image":"a.png"}"#.into(),
        "thing.json" | "a.tj" => r#"{"object":{"visible":false}}"#.into(),
        "package.json" => r#"{"name":"layers"}"#.into(),
        "a.png" | "photo.png" => encode_png(&ch00_canvas::Frame::new(2, 2)),
        "game.wad" | "other.wad" => ch08_doom::demo::cloister(),
        "a.wad" | "b.wad" => {
            let game = span_wad::Wad::new([(name.into(), contents("game.wad"))]).unwrap();
            let mut writer = span_wad::Writer::default();
            writer.level(&game.level("MAP01").unwrap());
            writer.finish()
        }
        _ => "rubbish".into(),
    }
}

/// After each drop: the files in the command, and whether there was a warning or an error.
fn after(program: &str, drops: &[&str]) -> Vec<String> {
    let mut figure = Figure::new(&json!({"program": program, "flags": []}).to_string()).unwrap();
    let mut drop = |names: &&str| {
        names.split(' ').for_each(|name| figure.add_file(name.into(), contents(name)));
        let said =
            figure.open_files().map_or("error", |w| if w.is_empty() { "" } else { "warning" });
        let status: Value = serde_json::from_str(&figure.draw()).unwrap();
        let words = status["command"].as_str().unwrap().split(' ');
        let files: Vec<_> = words.filter(|word| word.contains('.')).collect();
        format!("{} {said}", files.join(" ")).trim().to_owned()
    };
    drops.iter().map(&mut drop).collect()
}

#[test]
fn files_may_come_in_any_order() {
    for (program, names) in [
        ("ch06-overlays", ["a.tmx", "a.tsx", "a.png"]),
        ("ch03-zbuffer", ["a.obj", "a.mtl", "a.png"]),
    ] {
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let order = order.map(|index| names[index]);
            assert_eq!(after(program, &order)[2], names[0], "{order:?}");
        }
    }
}

#[test]
fn a_folder_may_hold_other_files_too() {
    let folder =
        "x/README.md x/a.obj x/._a.obj x/a.mtl x/art/a.png x/a.tmx x/sets/a.tsx x/photo.png";
    assert_eq!(after("ch03-zbuffer", &[folder]), ["x/a.obj"]);
    assert_eq!(after("ch06-overlays", &[folder]), ["x/a.tmx"]);
    assert_eq!(after("ch08-doom", &["README.md game.wad"]), ["game.wad"]);
    assert_eq!(after("ch05-walls", &["README.md a.png"]), ["a.png"]);
}

#[test]
fn a_json_file_is_known_by_what_it_holds() {
    for names in [
        ["map.json", "set.json", "thing.json", "a.png"],
        ["a.tmj", "set.json", "thing.json", "a.png"],
        ["b.tmj", "a.tsj", "a.tj", "a.png"],
    ] {
        for first in 0..4 {
            let mut order = names;
            order.rotate_left(first);
            assert_eq!(after("ch06-overlays", &order)[3], names[0], "{order:?}");
        }
    }
    let folder = "package.json map.json set.json thing.json a.png";
    let seen = after("ch06-overlays", &[folder, "package.json", "a.tmj map.json"]);
    assert_eq!(seen, ["map.json", "map.json error", "a.tmj warning"]);
    assert_eq!(after("ch03-zbuffer", &[&format!("{folder} a.obj a.mtl")]), ["a.obj"]);
}

#[test]
fn a_pwad_waits_for_its_iwad_and_each_stays_when_the_other_changes() {
    let seen = after("ch08-doom", &["a.wad", "game.wad", "b.wad", "other.wad"]);
    assert_eq!(seen, ["error", "a.wad game.wad", "b.wad game.wad", "b.wad other.wad"]);
}

#[test]
fn a_pk3_is_refused_even_beside_an_iwad() {
    assert_eq!(after("ch08-doom", &["a.pk3", "game.wad a.pk3"]), ["error", "error"]);
}

#[test]
fn a_model_is_drawn_at_once_and_dressed_as_its_files_come() {
    let seen = after("ch03-zbuffer", &["a.obj", "a.mtl", "a.png"]);
    assert_eq!(seen, ["a.obj warning", "a.obj warning", "a.obj"]);
}

#[test]
fn an_image_that_nothing_names_is_drawn_all_the_same() {
    assert_eq!(after("ch03-zbuffer", &["a.obj a.mtl a.png", "photo.png"]), ["a.obj", "photo.png"]);
    assert_eq!(after("ch03-zbuffer", &["a.obj", "photo.png"])[1], "a.obj photo.png warning");
    assert_eq!(after("ch05-walls", &["a.png", "photo.png"]), ["a.png", "photo.png"]);
}

#[test]
fn a_bad_file_is_not_kept() {
    let seen = after("ch03-zbuffer", &["a.obj a.mtl", "bad.obj", "bad.txt", "a.png"]);
    assert_eq!(seen, ["a.obj warning", "a.obj error", "a.obj error", "a.obj"]);
    assert_eq!(after("ch03-zbuffer", &["lost.obj", "photo.png"]), ["error", "photo.png"]);
}
