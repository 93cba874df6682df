//! Maps on disk, as a reader would bring them.

use ch00_canvas::Frame;
use ch06_overlays::demo::program;
use span_stage::{encode_png, still, text_grid};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const BLUE: u32 = 0x0000ff;

/// A folder with `map.tmx`, three cells by four. Tiles 1 and 2 are blue, and 2 has the height 1.
/// Tile 3 is two pixels square: `ab` over `cd`.
fn folder(layers: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (mut blue, mut letters) = (Frame::new(32, 16), Frame::new(2, 2));
    blue.clear(BLUE);
    letters.pixels_mut().copy_from_slice(&['a', 'b', 'c', 'd'].map(u32::from));
    let map = format!(
        "<map orientation='orthogonal' width='3' height='4' tilewidth='16' tileheight='16'>
        <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='blue.png'/>
        <tile id='1'>{}</tile></tileset>
        <tileset firstgid='3' tilewidth='2' tileheight='2'><image source='letters.png'/></tileset>
        {layers}</map>",
        property("height", "1")
    );
    fs::write(folder.path().join("map.tmx"), map).unwrap();
    fs::write(folder.path().join("blue.png"), encode_png(&blue)).unwrap();
    fs::write(folder.path().join("letters.png"), encode_png(&letters)).unwrap();
    folder
}

fn property(name: &str, value: &str) -> String {
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

/// A layer with one tile, in column 1 of row 1.
fn layer(name: &str, properties: &str, tile: u32) -> String {
    let data = format!("<data encoding='csv'>0,0,0,0,{tile},0,0,0,0,0,0,0</data>");
    format!("<layer name='{name}'>{properties}{data}</layer>")
}

fn draw(folder: &TempDir, flags: &str) -> Frame {
    let map = folder.path().join("map.tmx");
    let arguments = [map.to_str().unwrap(), "--size=48x64"].into_iter();
    still(&program(), arguments.chain(flags.split_whitespace())).unwrap().frame
}

/// The exit code, and what went to standard error.
fn run(folder: &TempDir, flags: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ch06-overlays"));
    command.current_dir(folder).args(["map.tmx", "--png=out.png"]).args(flags.split_whitespace());
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn roles_and_heights_decide_where_a_tile_hides_the_player() {
    let object = "<objectgroup><object gid='1' x='16' y='32'/></objectgroup>";
    // In how many of rows 1, 2 and 3 someone who stands there is behind the tile.
    for (layers, flags, rows) in [
        (layer("Ground", "", 1), "", 0),
        (layer("Overworld", "", 1), "", 0),
        (layer("Fringe", &property("role", "flat"), 1), "", 0),
        (layer("Over", "", 1), "--order layers", 0),
        (layer("FRINGE", "", 1), "", 1),
        (layer("Ground", &property("role", "sorted"), 1), "", 1),
        (layer("Over", "", 1), "--role Over=sorted", 1),
        (layer("Fringe", &property("height", "0"), 1), "", 1),
        (object.into(), "", 1),
        (layer("Ground", "", 2), "", 2),
        (layer("Ground", &property("Height", "1"), 1), "", 2),
        (layer("Ground", &property("height", "5"), 2), "", 2),
        (layer("Ground", &property("height", "5"), 1), "", 3),
        (layer("Over2", "", 2), "", 3),
        (layer("Above player", "", 1), "", 3),
    ] {
        let folder = folder(&layers);
        let hidden = |y| draw(&folder, &format!("--player 24,{y} {flags}")).row(28)[22] == BLUE;
        assert_eq!([31, 47, 48].map(hidden), [0, 1, 2].map(|row| row < rows), "{layers} {flags}");
    }
}

#[test]
fn tiles_are_mirrored_stretched_and_turned() {
    let flipped = (0..8).map(|n| format!("<object gid='{}' x='{}' y='2'/>", n << 29 | 3u32, 3 * n));
    let objects = flipped.collect::<String>()
        + "<object gid='3' x='0' y='7' width='6' height='4'/>
           <object gid='3' x='8' y='3' width='4' height='4' rotation='90'/>";
    let frame = draw(&folder(&format!("<objectgroup>{objects}</objectgroup>")), "--whole-map");
    let grid = text_grid(&frame, |color| char::from_u32(color).filter(|&c| c > ' ').unwrap_or('.'));
    let corner: Vec<_> = grid.lines().take(7).map(|line| &line[..23]).collect();
    insta::assert_snapshot!(corner.join("\n"), @r"
    ab.ac.cd.bd.ba.ca.dc.db
    cd.bd.ab.ac.dc.db.ba.ca
    .......................
    aaabbb..ccaa...........
    aaabbb..ccaa...........
    cccddd..ddbb...........
    cccddd..ddbb...........
    ");
}

#[test]
fn what_cannot_be_drawn_is_named_as_a_process() {
    for (layers, flags, code, message) in [
        (layer("A", "", 9), "", 0, "map.tmx:5: tileset \"\" has no tile 6"),
        (layer("A", &property("role", "top"), 1), "", 0, "map.tmx:5: the role \"top\" should be"),
        (layer("A", &property("height", "1.5"), 1), "", 0, "map.tmx:5: the height \"1.5\" should"),
        ("<imagelayer><image source='x.png'/></imagelayer>".into(), "", 1, ":5: cannot read x.png"),
        (layer("A", "", 1), "--role B=flat", 2, "the map's layers are [\"A\"]"),
        (layer("A", "", 1), "--role A=top", 2, "should be flat, sorted or above"),
    ] {
        let (found, said) = run(&folder(&layers), flags);
        assert!(found == code && said.contains(message), "{found}: {said}");
    }
}
