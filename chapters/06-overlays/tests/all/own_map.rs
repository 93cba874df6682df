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

/// The top left corner of the whole map, with a letter for each pixel of tile 3.
fn letters(folder: &TempDir) -> String {
    let frame = draw(folder, "--whole-map");
    let grid = text_grid(&frame, |color| char::from_u32(color).filter(|&c| c > ' ').unwrap_or('.'));
    Vec::from_iter(grid.lines().take(4).map(|line| &line[..5])).join(" ")
}

fn backdrop(attributes: &str, file: &str) -> String {
    format!("<imagelayer {attributes}><image source='{file}'/></imagelayer>")
}

#[test]
fn an_image_layer_repeats_on_both_sides_of_its_offset() {
    for (repeats, expected) in [
        ("", "..... ...ab ...cd ....."),
        ("repeatx='1'", "..... babab dcdcd ....."),
        ("repeaty='1'", "...cd ...ab ...cd ...ab"),
        ("repeatx='1' repeaty='1'", "dcdcd babab dcdcd babab"),
    ] {
        let layer = backdrop(&format!("offsetx='3' offsety='1' {repeats}"), "letters.png");
        assert_eq!(letters(&folder(&layer)), expected);
    }
}

fn repeated_from(x: u32) -> String {
    backdrop(&format!("offsetx='{x}' offsety='{x}' repeatx='1' repeaty='1'"), "letters.png")
}

#[test]
fn a_repeating_image_has_no_seam_and_no_end_on_a_large_map() {
    let frame = draw(&folder(&repeated_from(601)), "--whole-map");
    assert_eq!((frame.width(), frame.height()), (649, 665));
    for y in 0..frame.height() {
        let expected = (0..frame.width()).map(|x| u32::from(b"dcba"[y % 2 * 2 + x % 2]));
        assert!(frame.row(y).iter().copied().eq(expected), "line {y}");
    }
}

#[test]
fn an_image_that_would_repeat_too_often_is_warned_of_as_a_process() {
    let (code, said) = run(&folder(&repeated_from(4_000_000)), "");
    assert!(code == 0 && said.contains("too large to repeat the image"), "{said}");
}

#[test]
fn an_image_is_found_in_any_case_and_format_and_is_not_turned() {
    use image::{ExtendedColorType::Rgb8, ImageEncoder, codecs};
    // A TIFF header, and one entry that asks for a quarter turn.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let pixels = b"\0\0a\0\0b\0\0c\0\0d\0\0e\0\0f";
    let (mut tga, mut webp) = (Vec::new(), Vec::new());
    codecs::tga::TgaEncoder::new(&mut tga).write_image(pixels, 3, 2, Rgb8).unwrap();
    let mut encoder = codecs::webp::WebPEncoder::new_lossless(&mut webp);
    encoder.set_exif_metadata(exif.into()).unwrap();
    encoder.write_image(pixels, 3, 2, Rgb8).unwrap();
    for (name, bytes) in [("a.tga", tga), ("a.webp", webp)] {
        let folder = folder(&backdrop("", &name.to_uppercase()));
        fs::write(folder.path().join(name), bytes).unwrap();
        assert_eq!(letters(&folder), "abc.. def.. ..... .....", "{name}");
    }
}

#[test]
fn a_walker_has_the_class_and_properties_of_its_tile_and_the_turn_of_its_object() {
    let tileset = format!(
        "<tileset firstgid='9'><tile id='0' type='walker'>{}</tile></tileset>",
        property("look", "5")
    );
    let seen = |attributes: &str, inside: &str| {
        let object = format!("<object x='12' y='30' {attributes}>{inside}</object>");
        let layers = format!("{tileset}<objectgroup visible='0'>{object}</objectgroup>");
        draw(&folder(&layers), "--player 40,60 --time 0.52").pixels().to_vec()
    };
    let walker = |inside: &str| seen("class='walker'", inside);
    assert!(seen("gid='9'", "") == walker(&property("look", "5")));
    assert!(seen("gid='9'", &property("Look", "2")) == walker(&property("look", "2")));
    assert!(seen("gid='9' class='statue'", "") == seen("", ""));
    assert!(seen("gid='9'", "") != walker(""));

    let [right, down] = ["20,0", "0,20"].map(|end| format!("<polyline points='0,0 {end}'/>"));
    assert!(seen("class='walker' rotation='90'", &right) == walker(&down));
    assert!(walker(&right) != walker(&down));
}

#[test]
fn a_backdrop_that_hides_the_map_is_warned_of_as_a_process() {
    let sky = |inside: &str| {
        format!(
            "<objectgroup name='Sky'>{inside}<object gid='3' y='64' width='48' height='64'/></objectgroup>"
        )
    };
    let ground = "<layer name='Soil'><data encoding='csv'>0,0,0,0,0,0,0,0,0,1,1,1</data></layer>";
    let (_, said) = run(&folder(&(sky("") + ground)), "");
    assert!(
        said.contains("most of layer \"Soil\"") && said.contains("use --order layers"),
        "{said}"
    );
    for (layers, flags) in [
        (sky("") + ground, "--order layers"),
        (sky("") + ground, "--role Sky=sorted"),
        (sky(&property("role", "flat")) + ground, ""),
        (ground.to_owned() + &sky(""), ""),
    ] {
        assert_eq!(run(&folder(&layers), flags), (0, String::new()), "{layers} {flags}");
    }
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
