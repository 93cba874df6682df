//! The editor, worked by mouse and keys, and judged by the files that it would save.

use ch06_overlays::demo::program;
use span_stage::{Input, Session};
use span_tmx::Map;
use std::path::Path;

/// The yard's layers, counted from 0.
const FLOWERS: usize = 3;
const BANNER: usize = 6;
const TREES: usize = 7;

struct Editor(Session);

impl Editor {
    /// The whole yard is in view, and a pixel of the frame is that pixel of the map.
    fn yard(flags: &str) -> Self {
        Self::open(&format!("--scene yard --edit --size 504x244 {flags}"))
    }

    fn open(flags: &str) -> Self {
        let request = span_stage::parse(&program(), flags.split_whitespace()).unwrap();
        let mut session = Session::open(&program(), &request, &|path| std::fs::read(path), &|_| {});
        session.as_mut().unwrap().draw();
        Self(session.unwrap())
    }

    fn drag(&mut self, path: &[[i32; 2]]) {
        for held in path.iter().map(|at| Some(at.map(f64::from))).chain([None]) {
            self.0.update(Input::default(), held, 0.0);
            self.0.draw();
        }
    }

    fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            assert!(self.0.press(key), "{key} does nothing");
            self.0.draw();
        }
    }

    fn walk(&mut self, arrows: [f64; 2], seconds: f64) {
        let mut input = Input::default();
        (input.arrows, input.seconds) = (arrows, 0.05);
        for _ in 0..(seconds / input.seconds) as usize {
            self.0.update(input, None, 0.0);
            self.0.draw();
        }
    }

    fn saved(&mut self) -> Map {
        let drafts = self.0.work().unwrap().drafts().unwrap();
        let fetch =
            |path: &Path| Ok(drafts.iter().find(|it| it.path == path).unwrap().bytes.clone());
        span_tmx::read(&drafts[0].path, &fetch).unwrap()
    }

    fn cells_with(&mut self, layer: usize, id: u32) -> Vec<[i32; 2]> {
        let cells = self.saved().layers[layer].cells().unwrap().clone();
        cells.iter().filter(|cell| cell.tile.id == id).map(|cell| cell.at).collect()
    }

    fn trees(&mut self) -> Vec<[f64; 2]> {
        let objects = self.saved().layers[TREES].objects().unwrap().clone();
        objects.by_id.values().map(|object| object.position).collect()
    }

    fn is_as_opened(&mut self) -> bool {
        let work = self.0.work().unwrap();
        let is_same = work.drafts().unwrap().iter().all(|draft| draft.bytes == draft.opened);
        assert_eq!(is_same, !work.is_unsaved());
        is_same
    }

    fn flag(&self, name: &str) -> String {
        self.0.settings().spelled(name).unwrap_or_default()
    }

    fn counter(&self, name: &str) -> usize {
        self.0.counters().iter().find(|(known, _)| *known == name).unwrap().1
    }
}

#[test]
fn a_fast_stroke_misses_no_cell_and_is_undone_as_one() {
    let mut editor = Editor::yard("--layer 4 --tile 1,177");
    let before = editor.0.frame().clone();
    editor.drag(&[[20, 20], [70, 20]]);
    assert_eq!(editor.cells_with(FLOWERS, 177), [[1, 1], [2, 1], [3, 1], [4, 1]]);
    editor.press("2");
    editor.drag(&[[40, 20]]);
    assert_eq!(editor.cells_with(FLOWERS, 177), [[1, 1], [3, 1], [4, 1]]);

    editor.press("Ctrl+Z Ctrl+Z");
    assert!(editor.is_as_opened());
    assert!((0..224).all(|y| editor.0.frame().row(y)[..240] == before.row(y)[..240]));
    editor.press("Ctrl+Y");
    assert_eq!(editor.cells_with(FLOWERS, 177).len(), 4);
    assert!(!editor.is_as_opened());
}

#[test]
fn a_fill_stops_at_other_tiles() {
    let mut editor = Editor::yard("--layer 7 --tile 1,8");
    editor.drag(&[[40, 0], [40, 40], [0, 40]]);
    editor.0.settings_mut().set("tile", "1,9").unwrap();
    editor.press("3");
    editor.drag(&[[5, 5]]);
    assert_eq!(editor.cells_with(BANNER, 9), [[0, 0], [1, 0], [0, 1], [1, 1]]);
}

#[test]
fn picking_finds_the_tile_that_shows() {
    let mut editor = Editor::yard("--tool pick");
    for (at, layer, tile) in [([120, 130], "7", "1,202"), ([70, 100], "8", "2,3")] {
        editor.drag(&[at]);
        assert_eq!([editor.flag("layer"), editor.flag("tile")], [layer, tile]);
    }
    assert!(editor.is_as_opened());
}

#[test]
fn a_fixture_is_placed_moved_and_deleted() {
    let mut editor = Editor::yard("--tool place --tile 2,0");
    let before = editor.trees();
    editor.drag(&[[10, 10], [120, 70]]);
    assert_eq!(editor.trees(), [&before[..], &[[96.0, 70.0]]].concat());
    editor.press("6");
    editor.drag(&[[120, 30], [125, 30], [190, 33]]);
    assert_eq!(editor.trees()[3], [166.0, 73.0]);
    editor.press("7");
    editor.drag(&[[70, 100]]);
    assert_eq!(editor.trees(), [before[1], before[2], [166.0, 73.0]]);
    editor.press("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(editor.is_as_opened());
}

#[test]
fn heights_and_roles_are_saved_as_properties() {
    let mut editor = Editor::yard("--layer 4 --tile 1,8");
    editor.press("K K J R R");
    let map = editor.saved();
    assert_eq!(map.tilesets[0].tiles[&8].properties["height"], "2");
    let properties = &map.layers[FLOWERS].properties;
    assert_eq!([&properties["height"], &properties["role"]], ["1", "above"]);
}

#[test]
fn the_panel_and_the_palette_take_clicks() {
    let mut editor = Editor::yard("");
    editor.drag(&[[320, 12], [100, 100]]);
    assert_eq!(editor.flag("tool"), "erase");
    editor.drag(&[[244 + 3 * 16 + 8, 180 + 16 + 8]]);
    assert_eq!(editor.flag("tile"), "1,19");
    assert!(editor.is_as_opened());
}

#[test]
fn the_player_walks_and_can_paint_a_trail() {
    let mut editor = Editor::yard("--layer 4 --tile 1,177 --player 24,40");
    editor.press("Enter");
    editor.walk([1.0, 0.0], 1.0);
    editor.press("Enter");
    let [x, _] = editor.0.settings().numbers("player").unwrap();
    editor.walk([1.0, 0.0], 1.0);
    assert!(x > 56.0);
    assert_eq!(
        editor.cells_with(FLOWERS, 177),
        Vec::from_iter((1..=x as i32 / 16).map(|n| [n, 2]))
    );
}

#[test]
fn a_tool_works_where_it_points_after_a_zoom_and_a_pan() {
    let mut editor = Editor::yard("--layer 4 --tile 1,177 --centre 120,112");
    editor.press("Z 8");
    editor.drag(&[[100, 100], [164, 68]]);
    editor.press("1");
    editor.drag(&[[120, 116]]);
    assert_eq!(editor.cells_with(FLOWERS, 177), [[(120 - 32) / 16, (114 + 16) / 16]]);
}

#[test]
fn the_card_is_sent_the_sprites_and_what_an_edit_touched() {
    const QUAD: usize = 6 * 20;
    let mut editor = Editor::open("--scene county --edit --backend gpu --size 504x244 --layer 1");
    assert!(editor.counter("bytes_uploaded") > editor.counter("ground_slots") * QUAD);
    editor.0.draw();
    let sprites = editor.counter("things_sorted") * QUAD;
    assert_eq!(editor.counter("bytes_uploaded"), sprites);

    editor.press("2");
    editor.0.update(Input::default(), Some([50.0, 50.0]), 0.0);
    editor.0.draw();
    assert_eq!(editor.counter("bytes_uploaded"), sprites + QUAD);
}

#[test]
fn time_changes_the_table_and_no_buffer() {
    let mut editor = Editor::open("--backend gpu --centre 600,60 --size 64x64");
    let before = editor.0.frame().clone();
    editor.0.settings_mut().set("time", "0.12").unwrap();
    editor.0.draw();
    assert!(*editor.0.frame() != before && editor.counter("things_sorted") == 0);
    // An entry of the table is 16 bytes.
    let sent = editor.counter("bytes_uploaded");
    assert!(sent.is_multiple_of(16) && (16..=30 * 16).contains(&sent), "{sent}");
}

/// The yard, in a folder of its own, with one change to its text.
fn changed_yard(from: &str, to: &str, flags: &str) -> Editor {
    let read = |path: &Path| {
        let bytes = ch06_overlays::samples::fetch(path)?;
        let is_map = path == "yard.tmx";
        Ok(if is_map { String::from_utf8_lossy(&bytes).replace(from, to).into() } else { bytes })
    };
    let flags = format!("yard.tmx --edit --size 504x244 {flags}");
    let request = span_stage::parse(&program(), flags.split_whitespace()).unwrap();
    let mut session = Session::open(&program(), &request, &read, &drop).unwrap();
    session.draw();
    Editor(session)
}

#[test]
fn a_locked_layer_stays_as_it_is() {
    let mut editor = changed_yard(" name=\"", " locked=\"1\" name=\"", "--layer 4 --tile 1,177");
    for key in ["1", "2", "3", "6", "7"] {
        editor.press(key);
        editor.drag(&[[70, 110], [90, 120]]);
    }
    editor.press("R J");
    assert!(editor.is_as_opened());
}

#[test]
fn a_tile_is_raised_from_the_height_that_its_layer_gives_it() {
    let raised = "name=\"Flowers\" width=\"15\" height=\"14\">";
    let property = "<properties><property name=\"height\" value=\"3\"/></properties>";
    for (key, height) in [("K", "4"), ("Shift+K", "2")] {
        let mut editor =
            changed_yard(raised, &format!("{raised}{property}"), "--layer 4 --tile 1,8");
        editor.press(key);
        assert_eq!(editor.saved().tilesets[0].tiles[&8].properties["height"], height);
    }
}

#[test]
fn a_deleted_fixture_leaves_its_wall_in_sight() {
    let mut editor = Editor::yard("--tool delete --layer 1");
    editor.drag(&[[70, 110]]);
    editor.press("9");
    assert_eq!(editor.trees().len(), 2);
    let [red, green, _] = ch00_canvas::color::channels(editor.0.frame().row(136)[70]);
    assert!(red > green, "the grass under the trunk is not marked");
}

#[test]
fn an_edit_past_a_limit_is_taken_back() {
    // The yard has ten layers. Locking its trees makes a fixture need one more.
    for (groups, is_taken_back) in [(4085, false), (4086, true)] {
        let trees = "<objectgroup id=\"8\"";
        let more = format!("{}{trees} locked=\"1\"", "<group/>".repeat(groups));
        let mut editor = changed_yard(trees, &more, "--tool place --tile 2,2");
        editor.drag(&[[120, 100]]);
        assert_eq!(editor.is_as_opened(), is_taken_back);
    }
}

#[test]
fn in_a_narrow_frame_the_panel_is_under_the_map() {
    let mut editor = Editor::open("--edit --size 330x650 --tile 1,177");
    editor.drag(&[[100, 340]]);
    assert_eq!(editor.flag("tool"), "erase");
    insta::assert_binary_snapshot!("upright.png", span_stage::encode_png(editor.0.frame()));
}
